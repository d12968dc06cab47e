from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'dive/predict.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_anchor = resolve('anchor')
    l_0_block = resolve('block')
    l_0_stem = resolve('stem')
    l_0_attributes = missing
    try:
        t_1 = environment.filters['plain']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'plain' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    try:
        t_3 = environment.tests['none']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No test named 'none' found.")
    pass
    included_template = environment.get_template('parts/field.html', 'dive/predict.html')._get_default_module(context)
    l_0_attributes = getattr(included_template, 'attributes', missing)
    if l_0_attributes is missing:
        l_0_attributes = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'dive/predict.html') does not export the requested name 'attributes'", name='attributes')
    context.vars['attributes'] = l_0_attributes
    context.exported_vars.discard('attributes')
    yield '<cb-predict class="cb-block" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield '" data-id="'
    yield escape(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'id'))
    yield '"'
    if (not t_3(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'min'))):
        pass
        yield ' data-min="'
        yield escape(t_1(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'min')))
        yield '"'
    if (not t_3(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'max'))):
        pass
        yield ' data-max="'
        yield escape(t_1(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'max')))
        yield '"'
    yield ' role="group" aria-labelledby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':n">\n<div class="cb-head"><span class="cb-number" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':n">'
    yield escape(t_2('Before anything runs'))
    yield '</span></div>\n<div class="cb-stem" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t">'
    yield escape((undefined(name='stem') if l_0_stem is missing else l_0_stem))
    yield '</div>\n<div class="cb-inline"><label for="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':f">'
    yield escape(t_2('Your prediction'))
    yield '</label><input '
    yield escape(context.call((undefined(name='attributes') if l_0_attributes is missing else l_0_attributes)))
    yield ' id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':f" size="8" dir="ltr" aria-describedby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t '
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':s"><button type="button" class="cb-button cb-main">'
    yield escape(t_2('Commit'))
    yield '</button></div>\n<p class="cb-quiet cb-said" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':s" role="status"></p>\n</cb-predict>'

blocks = {}
debug_info = '1=33&2=40&3=57&4=61&5=65&6=79'
from coursebank.templates.escaping import escape
