from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'page/head.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_styles = resolve('styles')
    l_0_scripts = resolve('scripts')
    l_0_site_id = resolve('site_id')
    l_0_index_uri = resolve('index_uri')
    try:
        t_1 = environment.filters['address']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'address' found.")
    try:
        t_2 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_3 = environment.filters['safe']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'safe' found.")
    pass
    for l_1_uri in (undefined(name='styles') if l_0_styles is missing else l_0_styles):
        _loop_vars = {}
        pass
        yield '<link rel="stylesheet" href="'
        yield escape(t_1(l_1_uri))
        yield '">'
    l_1_uri = missing
    for l_1_uri in (undefined(name='scripts') if l_0_scripts is missing else l_0_scripts):
        _loop_vars = {}
        pass
        yield '<script defer src="'
        yield escape(t_1(l_1_uri))
        yield '"></script>'
    l_1_uri = missing
    yield '<cb-page data-site="'
    yield escape((undefined(name='site_id') if l_0_site_id is missing else l_0_site_id))
    yield '" data-course="'
    yield escape((undefined(name='index_uri') if l_0_index_uri is missing else l_0_index_uri))
    yield '" hidden>'
    yield escape((t_3('<pre class="mermaid">graph TD;A</pre>') if ('/diagram.' in t_2(context.eval_ctx, (undefined(name='scripts') if l_0_scripts is missing else l_0_scripts))) else ''))
    yield '</cb-page>'

blocks = {}
debug_info = '1=33&2=40&3=48&5=52'
from coursebank.templates.escaping import escape
