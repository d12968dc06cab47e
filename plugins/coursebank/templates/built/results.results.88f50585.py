from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'results/results.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_count = resolve('count')
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<cb-results><dl class="cb-totals">\n<div><dt>'
    yield escape(t_1('Answered'))
    yield '</dt><dd><span data-tried>0</span> / '
    yield escape((undefined(name='count') if l_0_count is missing else l_0_count))
    yield '</dd></div>\n<div><dt>'
    yield escape(t_1('Correct'))
    yield '</dt><dd><span data-right>0</span> / '
    yield escape((undefined(name='count') if l_0_count is missing else l_0_count))
    yield '</dd></div>\n</dl></cb-results>'

blocks = {}
debug_info = '2=19&3=23'
from coursebank.templates.escaping import escape
