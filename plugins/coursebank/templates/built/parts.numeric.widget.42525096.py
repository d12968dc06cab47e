from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/numeric/widget.html'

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
    parent_template = environment.get_template((undefined(name='frame') if l_0_frame is missing else l_0_frame), 'parts/numeric/widget.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    included_template = environment.get_template('parts/field.html', 'parts/numeric/widget.html')._get_default_module(context)
    l_0_attributes = getattr(included_template, 'attributes', missing)
    if l_0_attributes is missing:
        l_0_attributes = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'parts/numeric/widget.html') does not export the requested name 'attributes'", name='attributes')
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
    l_0_label = resolve('label')
    l_0_attributes = resolve('attributes')
    l_0_tolerance = resolve('tolerance')
    l_0_label_words = resolve('label_words')
    l_0_part = resolve('part')
    l_0_margin = resolve('margin')
    try:
        t_1 = environment.filters['in_own_direction']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'in_own_direction' found.")
    try:
        t_2 = environment.filters['labelled']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'labelled' found.")
    try:
        t_3 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<div class="cb-entry"><label for="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':f">'
    yield escape(((undefined(name='label') if l_0_label is missing else l_0_label) or t_3('Your answer')))
    yield '</label><span class="cb-measure"><span class="cb-typed"><input '
    yield escape(context.call((undefined(name='attributes') if l_0_attributes is missing else l_0_attributes), _block_vars=_block_vars))
    yield ' id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':f" size="14" dir="ltr" aria-describedby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':u '
    if (undefined(name='tolerance') if l_0_tolerance is missing else l_0_tolerance):
        pass
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':a '
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t"'
    if (undefined(name='label') if l_0_label is missing else l_0_label):
        pass
        yield ' aria-label="'
        yield escape(t_2(t_3('Your answer'), (undefined(name='label_words') if l_0_label_words is missing else l_0_label_words)))
        yield '"'
    yield '></span><span id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':u">'
    yield escape((t_3('(include the unit)') if environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'unit_penalty') else t_1(environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'unit'))))
    yield '</span></span>'
    if (undefined(name='tolerance') if l_0_tolerance is missing else l_0_tolerance):
        pass
        yield ' <span class="cb-quiet" id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':a">'
        t_4 = []
        pass
        t_4.extend((
            '<bdi dir="ltr">± ',
            escape((undefined(name='tolerance') if l_0_tolerance is missing else l_0_tolerance)),
            '</bdi>',
        ))
        l_0_margin = (Markup if context.eval_ctx.autoescape else identity)(concat(t_4))
        _block_vars['margin'] = l_0_margin
        yield escape(t_3('accepted: {tolerance}', tolerance=(undefined(name='margin') if l_0_margin is missing else l_0_margin)))
        yield '</span>'
    yield '</div>\n'

blocks = {'controls': block_controls}
debug_info = '1=14&2=17&3=25&5=59'
from coursebank.templates.escaping import escape
