from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'page/counts.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_questions = l_0_cards = l_0_holdings = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    def macro(l_1_count):
        t_2 = []
        if l_1_count is missing:
            l_1_count = undefined("parameter 'count' was not provided", name='count')
        pass
        t_2.append(
            escape(t_1('{count} questions', one='{count} question', count=l_1_count)),
        )
        return concat(t_2)
    context.exported_vars.add('questions')
    context.vars['questions'] = l_0_questions = Macro(environment, macro, 'questions', ('count',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_count):
        t_3 = []
        if l_1_count is missing:
            l_1_count = undefined("parameter 'count' was not provided", name='count')
        pass
        t_3.append(
            escape(t_1('{count} cards', one='{count} card', count=l_1_count)),
        )
        return concat(t_3)
    context.exported_vars.add('cards')
    context.vars['cards'] = l_0_cards = Macro(environment, macro, 'cards', ('count',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_holder, l_1_separator):
        t_4 = []
        if l_1_holder is missing:
            l_1_holder = undefined("parameter 'holder' was not provided", name='holder')
        if l_1_separator is missing:
            l_1_separator = undefined("parameter 'separator' was not provided", name='separator')
        pass
        t_4.extend((
            escape((context.call((undefined(name='questions') if l_0_questions is missing else l_0_questions), environment.getattr(l_1_holder, 'question_count')) if environment.getattr(l_1_holder, 'question_count') else cond_expr_undefined("the inline if-expression on line 6 in 'page/counts.html' evaluated to false and no else section was defined."))),
            escape((l_1_separator if (environment.getattr(l_1_holder, 'question_count') and environment.getattr(l_1_holder, 'card_count')) else cond_expr_undefined("the inline if-expression on line 6 in 'page/counts.html' evaluated to false and no else section was defined."))),
            escape((context.call((undefined(name='cards') if l_0_cards is missing else l_0_cards), environment.getattr(l_1_holder, 'card_count')) if environment.getattr(l_1_holder, 'card_count') else cond_expr_undefined("the inline if-expression on line 6 in 'page/counts.html' evaluated to false and no else section was defined."))),
        ))
        return concat(t_4)
    context.exported_vars.add('holdings')
    context.vars['holdings'] = l_0_holdings = Macro(environment, macro, 'holdings', ('holder', 'separator'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&3=30&5=42&6=50'
from coursebank.templates.escaping import escape
