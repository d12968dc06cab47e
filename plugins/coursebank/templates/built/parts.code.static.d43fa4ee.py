from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/code/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_shared = l_0_givens = l_0_response = l_0_answer = missing
    try:
        t_1 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_2 = environment.filters['min']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'min' found.")
    try:
        t_3 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_shared = context.vars['shared'] = environment.get_template('parts/static.html', 'parts/code/static.html')._get_default_module(context)
    context.exported_vars.discard('shared')
    yield '\n'
    def macro(l_1_layout):
        t_4 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        if context.call(environment.getattr(environment.getattr(environment.getattr(l_1_layout, 'part'), 'starter'), 'strip')):
            pass
            t_4.extend((
                escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'code'), environment.getattr(environment.getattr(l_1_layout, 'part'), 'starter'))),
                '\n',
            ))
        return concat(t_4)
    context.exported_vars.add('givens')
    context.vars['givens'] = l_0_givens = Macro(environment, macro, 'givens', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_5 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_5.extend((
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'lines'), t_2(environment, [(t_1(context.call(environment.getattr(environment.getattr(environment.getattr(l_1_layout, 'part'), 'solution'), 'splitlines'))) + 4), 30]))),
            '\n',
        ))
        return concat(t_5)
    context.exported_vars.add('response')
    context.vars['response'] = l_0_response = Macro(environment, macro, 'response', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout, l_1_letters):
        t_6 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        if l_1_letters is missing:
            l_1_letters = undefined("parameter 'letters' was not provided", name='letters')
        pass
        t_6.extend((
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'code'), environment.getattr(environment.getattr(l_1_layout, 'part'), 'solution'))),
            '\n<p><i>',
            escape(t_3('It must pass these tests.')),
            '</i></p>\n',
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'code'), environment.getattr(environment.getattr(l_1_layout, 'part'), 'tests'))),
            '\n',
        ))
        return concat(t_6)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=30&3=33&4=38&5=41&9=48&10=54&13=61&14=69&15=71&16=73'
from coursebank.templates.escaping import escape
