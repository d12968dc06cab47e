from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/explain/widget.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_frame = resolve('frame')
    pass
    parent_template = environment.get_template((undefined(name='frame') if l_0_frame is missing else l_0_frame), 'parts/explain/widget.html')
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
    l_0_rubric = resolve('rubric')
    l_0_anchor = resolve('anchor')
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    if environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'rubric'):
        pass
        yield '<div class="cb-rubric"><p class="cb-part-title">'
        yield escape(t_1('Marked on'))
        yield '</p><ul>'
        for l_1_point in (undefined(name='rubric') if l_0_rubric is missing else l_0_rubric):
            _loop_vars = {}
            pass
            yield '<li>'
            yield escape(environment.getattr(l_1_point, 'html'))
            yield '</li>'
        l_1_point = missing
        yield '</ul></div>\n'
    yield '<textarea class="cb-field cb-essay" rows="4" dir="auto" aria-label="'
    yield escape(t_1('Your answer'))
    yield '" aria-describedby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t '
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':c" autocomplete="off" maxlength="'
    yield escape((environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'max_chars') or 20000))
    yield '"></textarea>\n<p class="cb-quiet cb-essay-facts" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':c"><span>'
    yield escape(t_1('Self-marked'))
    yield '</span> <span class="cb-count"'
    if environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'max_chars'):
        pass
        yield ' data-limit="'
        yield escape(environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'max_chars'))
        yield '"'
    yield '></span></p>\n<p class="cb-preview" hidden>'
    yield escape(t_1('Preview:'))
    yield ' <span></span></p>\n'

def block_after(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_anchor = resolve('anchor')
    l_0_rubric = resolve('rubric')
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<div class="cb-own-mark" role="group" aria-labelledby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':r" hidden>\n<p id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':r">'
    yield escape(t_1('Tick what your answer does.'))
    yield '</p>\n<div class="cb-rows">\n'
    for l_1_point in (undefined(name='rubric') if l_0_rubric is missing else l_0_rubric):
        _loop_vars = {}
        pass
        yield '<label class="cb-row cb-option"><input type="checkbox" value="'
        yield escape(environment.getattr(l_1_point, 'key'))
        yield '" autocomplete="off"'
        if environment.getattr(l_1_point, 'name'):
            pass
            yield ' aria-label="'
            yield escape(environment.getattr(l_1_point, 'name'))
            yield '"'
        yield '><div class="cb-wording">'
        yield escape(environment.getattr(l_1_point, 'html'))
        yield '</div></label>\n'
    l_1_point = missing
    yield '</div>\n<div class="cb-actions"><button type="button" class="cb-button cb-main" data-action="check">'
    yield escape(t_1('Save my mark'))
    yield '</button></div>\n</div>\n'

blocks = {'controls': block_controls, 'after': block_after}
debug_info = '1=13&2=18&3=35&4=38&6=49&7=57&8=67&10=70&11=87&12=89&14=93&15=97&18=109'
from coursebank.templates.escaping import escape
