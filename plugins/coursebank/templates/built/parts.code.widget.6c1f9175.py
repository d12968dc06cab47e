from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/code/widget.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_frame = resolve('frame')
    pass
    parent_template = environment.get_template((undefined(name='frame') if l_0_frame is missing else l_0_frame), 'parts/code/widget.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    yield from parent_template.root_render_func(context)

def block_controls(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_part = resolve('part')
    l_0_anchor = resolve('anchor')
    l_0_host = resolve('host')
    try:
        t_1 = environment.filters['max']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'max' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<div class="cb-editor" dir="ltr"><div class="cb-gutter" aria-hidden="true"></div><textarea class="cb-field" rows="'
    yield escape(t_1(environment, [(context.call(environment.getattr(environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'starter'), 'count'), '\n', _block_vars=_block_vars) + 1), 5]))
    yield '" wrap="off" aria-label="'
    yield escape(t_2('Your Python code'))
    yield '" aria-describedby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t '
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':h" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" maxlength="20000">\n'
    yield escape(environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'starter'))
    yield '</textarea></div>\n<p class="cb-quiet cb-editor-help" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':h">'
    yield escape(t_2('Tab indents. To leave the editor, press Escape and then Tab.'))
    if (undefined(name='host') if l_0_host is missing else l_0_host):
        pass
        yield ' <span class="cb-host">'
        yield escape(t_2('Run and Check first download Python, about 6 MB, from {host}.', host=(undefined(name='host') if l_0_host is missing else l_0_host)))
        yield '</span>'
    yield '</p>\n<div class="cb-actions"><button type="button" class="cb-button" data-code="run">'
    yield escape(t_2('Run'))
    yield '</button><button type="button" class="cb-button" data-code="stop" aria-disabled="true">'
    yield escape(t_2('Stop'))
    yield '</button><button type="button" class="cb-button" data-code="reset">'
    yield escape(t_2('Reset'))
    yield '</button><button type="button" class="cb-button" data-code="save" hidden>'
    yield escape(t_2('Download as a .py file'))
    yield '</button></div>\n<div class="cb-console" aria-live="polite"><pre dir="ltr" tabindex="0" role="group" aria-label="'
    yield escape(t_2('Output'))
    yield '" hidden></pre><p class="cb-quiet"></p></div>\n'

blocks = {'controls': block_controls}
debug_info = '1=13&2=18&3=42&4=50&5=52&6=61&7=69'
from coursebank.templates.escaping import escape
