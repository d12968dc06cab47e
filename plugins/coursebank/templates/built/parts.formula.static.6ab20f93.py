from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/formula/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_givens = l_0_response = l_0_answer = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    def macro(l_1_layout):
        t_2 = []
        l_1_joiner = resolve('joiner')
        l_1_comma = resolve('comma')
        l_1_symbols = resolve('symbols')
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        if environment.getattr(environment.getattr(l_1_layout, 'part'), 'symbols'):
            pass
            l_1_comma = context.call((undefined(name='joiner') if l_1_joiner is missing else l_1_joiner), ', ')
            t_3 = []
            pass
            for l_3_symbol in environment.getattr(environment.getattr(l_1_layout, 'part'), 'symbols'):
                _loop_vars = {}
                pass
                t_3.extend((
                    escape(context.call((undefined(name='comma') if l_1_comma is missing else l_1_comma), _loop_vars=_loop_vars)),
                    escape(context.call(environment.getattr(l_1_layout, 'html'), context.call(environment.getattr(environment.getattr(l_1_layout, 'part'), 'as_math'), l_3_symbol, _loop_vars=_loop_vars), _loop_vars=_loop_vars)),
                ))
            l_3_symbol = missing
            l_1_symbols = (Markup if context.eval_ctx.autoescape else identity)(concat(t_3))
            t_2.extend((
                '<p class="instruction">',
                escape(t_1('Answer in terms of {symbols}.', symbols=(undefined(name='symbols') if l_1_symbols is missing else l_1_symbols))),
                '</p>\n',
            ))
        return concat(t_2)
    context.exported_vars.add('givens')
    context.vars['givens'] = l_0_givens = Macro(environment, macro, 'givens', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_4 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_4.extend((
            '<p class="entry working">',
            escape(t_1('Answer')),
            ' <span class="gap long"></span></p>\n',
        ))
        return concat(t_4)
    context.exported_vars.add('response')
    context.vars['response'] = l_0_response = Macro(environment, macro, 'response', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout, l_1_letters):
        t_5 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        if l_1_letters is missing:
            l_1_letters = undefined("parameter 'letters' was not provided", name='letters')
        pass
        t_5.extend((
            '<p>',
            escape(t_1('{formula} or an equivalent expression', formula=context.call(environment.getattr(l_1_layout, 'html'), environment.getattr(environment.getattr(l_1_layout, 'part'), 'answer_as_math')))),
            '</p>\n',
        ))
        return concat(t_5)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&2=26&3=28&4=31&5=42&9=49&10=56&13=63&14=72'
from coursebank.templates.escaping import escape
