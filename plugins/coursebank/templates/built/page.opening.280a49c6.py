from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'page/opening.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_toolbar = resolve('toolbar')
    l_0_place = resolve('place')
    l_0_presenter = resolve('presenter')
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_2 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_3 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield escape((undefined(name='toolbar') if l_0_toolbar is missing else l_0_toolbar))
    yield '\n'
    if ((undefined(name='place') if l_0_place is missing else l_0_place) or (undefined(name='presenter') if l_0_presenter is missing else l_0_presenter)):
        pass
        yield '<p class="cb-place">'
        if (undefined(name='place') if l_0_place is missing else l_0_place):
            pass
            if (t_2(environment.getattr((undefined(name='place') if l_0_place is missing else l_0_place), 'steps')) > 1):
                pass
                yield '<b>'
                yield escape(environment.getattr((undefined(name='place') if l_0_place is missing else l_0_place), 'number'))
                yield '</b> '
            yield escape(t_1(context.eval_ctx, environment.getattr((undefined(name='place') if l_0_place is missing else l_0_place), 'steps'), ' · '))
        if (undefined(name='presenter') if l_0_presenter is missing else l_0_presenter):
            pass
            yield '<span>'
            yield escape(t_3('Presented by {name}', name=(undefined(name='presenter') if l_0_presenter is missing else l_0_presenter)))
            yield '</span>'
        yield '</p>\n'

blocks = {}
debug_info = '1=32&2=34&3=37'
from coursebank.templates.escaping import escape
