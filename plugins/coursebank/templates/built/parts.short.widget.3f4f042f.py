from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/short/widget.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_frame = resolve('frame')
    l_0_attributes = missing
    pass
    parent_template = environment.get_template((undefined(name='frame') if l_0_frame is missing else l_0_frame), 'parts/short/widget.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    included_template = environment.get_template('parts/field.html', 'parts/short/widget.html')._get_default_module(context)
    l_0_attributes = getattr(included_template, 'attributes', missing)
    if l_0_attributes is missing:
        l_0_attributes = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'parts/short/widget.html') does not export the requested name 'attributes'", name='attributes')
    context.vars['attributes'] = l_0_attributes
    context.exported_vars.discard('attributes')
    yield from parent_template.root_render_func(context)

def block_controls(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_anchor = resolve('anchor')
    l_0_attributes = resolve('attributes')
    l_0_part = resolve('part')
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<div class="cb-entry"><label for="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':f">'
    yield escape(t_1('Your answer'))
    yield '</label><span class="cb-typed"><input '
    yield escape(context.call((undefined(name='attributes') if l_0_attributes is missing else l_0_attributes), _block_vars=_block_vars))
    yield ' id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':f" size="28" dir="auto" aria-describedby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t"></span>'
    if environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'case_sensitive'):
        pass
        yield '<span class="cb-quiet">'
        yield escape(t_1('Capitals count.'))
        yield '</span>'
    yield '</div>\n'

blocks = {'controls': block_controls}
debug_info = '1=14&2=17&3=25&4=43'
from coursebank.templates.escaping import escape
