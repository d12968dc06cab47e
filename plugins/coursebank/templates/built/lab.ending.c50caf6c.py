from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'lab/ending.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_tasks = resolve('tasks')
    try:
        t_1 = environment.filters['labelled']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'labelled' found.")
    try:
        t_2 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_3 = environment.filters['safe']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'safe' found.")
    try:
        t_4 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<p class="cb-lab-ending"><span><strong>'
    yield escape(t_1(t_4('Lab score'), t_3('<span data-lab="score">0</span> / 100')))
    yield '</strong> · <span data-lab="answered">'
    yield escape(t_4('{answered} / {count} answered', answered=0, count=t_2((undefined(name='tasks') if l_0_tasks is missing else l_0_tasks))))
    yield '</span></span> <a class="cb-button" href="#lab">'
    yield escape(t_4('See all tasks'))
    yield '</a></p>'

blocks = {}
debug_info = '1=37'
from coursebank.templates.escaping import escape
