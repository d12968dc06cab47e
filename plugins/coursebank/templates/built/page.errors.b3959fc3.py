from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'page/errors.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_errors = resolve('errors')
    try:
        t_1 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<div class="cb-errors" role="alert">\n<p><strong>'
    yield escape(t_2('The site has {count} errors, and will not build until they are mended.', one='The site has {count} error, and will not build until it is mended.', count=t_1((undefined(name='errors') if l_0_errors is missing else l_0_errors))))
    yield '</strong></p>\n<ul lang="en" dir="ltr">\n'
    for l_1_error in (undefined(name='errors') if l_0_errors is missing else l_0_errors)[:50]:
        _loop_vars = {}
        pass
        yield '<li>'
        yield escape(l_1_error)
        yield '</li>\n'
    l_1_error = missing
    yield '</ul>\n</div>'

blocks = {}
debug_info = '2=25&4=27&5=31'
from coursebank.templates.escaping import escape
