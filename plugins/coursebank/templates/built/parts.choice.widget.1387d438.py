from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/choice/widget.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_frame = resolve('frame')
    pass
    parent_template = environment.get_template((undefined(name='frame') if l_0_frame is missing else l_0_frame), 'parts/choice/widget.html')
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
    l_0_shuffle = resolve('shuffle')
    l_0_options = resolve('options')
    l_0_several = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_several = (environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'type') == 'multiple')
    _block_vars['several'] = l_0_several
    if (undefined(name='several') if l_0_several is missing else l_0_several):
        pass
        yield '<p class="cb-quiet">'
        yield escape(t_1('Pick all that apply.'))
        yield '</p>\n'
    yield '<div class="cb-rows" role="'
    if (not (undefined(name='several') if l_0_several is missing else l_0_several)):
        pass
        yield 'radio'
    yield 'group" aria-labelledby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t"'
    if (undefined(name='shuffle') if l_0_shuffle is missing else l_0_shuffle):
        pass
        yield ' data-shuffle'
    yield '>\n'
    for l_1_option in (undefined(name='options') if l_0_options is missing else l_0_options):
        _loop_vars = {}
        pass
        yield '<label class="cb-row cb-option"><input type="'
        if (undefined(name='several') if l_0_several is missing else l_0_several):
            pass
            yield 'checkbox'
        else:
            pass
            yield 'radio'
        yield '" name="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield '" value="'
        yield escape(environment.getattr(l_1_option, 'key'))
        yield '" autocomplete="off"'
        if environment.getattr(l_1_option, 'name'):
            pass
            yield ' aria-label="'
            yield escape((markup_join((environment.getattr(l_1_option, 'letter'), '. ', )) if environment.getattr(l_1_option, 'letter') else cond_expr_undefined("the inline if-expression on line 9 in 'parts/choice/widget.html' evaluated to false and no else section was defined.")))
            yield escape(environment.getattr(l_1_option, 'name'))
            yield '"'
        yield '>'
        if environment.getattr(l_1_option, 'letter'):
            pass
            yield '<b class="cb-letter">'
            yield escape(environment.getattr(l_1_option, 'letter'))
            yield '.</b> '
        yield '<div class="cb-wording">'
        yield escape(environment.getattr(l_1_option, 'html'))
        yield '</div></label>\n'
    l_1_option = missing
    yield '</div>\n'

blocks = {'controls': block_controls}
debug_info = '1=13&2=18&3=37&4=39&5=42&7=45&8=55&9=59'
from coursebank.templates.escaping import escape
