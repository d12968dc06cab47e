from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/label/widget.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    pass
    parent_template = environment.get_template('parts/match/widget.html', 'parts/label/widget.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    yield from parent_template.root_render_func(context)

def block_controls(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_super = context.super('controls', block_controls)
    _block_vars = {}
    l_0_picture = resolve('picture')
    l_0_part = resolve('part')
    pass
    yield '<div class="cb-labelled">\n<div class="cb-pinned">'
    yield escape((undefined(name='picture') if l_0_picture is missing else l_0_picture))
    l_1_loop = missing
    for l_1_pin, l_1_loop in LoopContext(environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'labels'), undefined):
        _loop_vars = {}
        pass
        yield '<span class="cb-pin" style="'
        yield escape(environment.getattr(l_1_pin, 'style'))
        yield '" aria-hidden="true">'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield '</span>'
    l_1_loop = l_1_pin = missing
    yield '</div>\n'
    yield escape(context.call(l_0_super, _block_vars=_block_vars))
    yield '\n</div>\n'

blocks = {'controls': block_controls}
debug_info = '1=12&2=17&4=29&5=31&7=41'
from coursebank.templates.escaping import escape
