from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/explain/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_shared = l_0_givens = l_0_response = l_0_answer = missing
    try:
        t_1 = environment.filters['min']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'min' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_shared = context.vars['shared'] = environment.get_template('parts/static.html', 'parts/explain/static.html')._get_default_module(context)
    context.exported_vars.discard('shared')
    yield '\n'
    def macro(l_1_layout):
        t_3 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        if environment.getattr(environment.getattr(l_1_layout, 'part'), 'max_chars'):
            pass
            t_3.extend((
                '<p class="instruction">',
                escape(t_2('Write at most {count} characters.', one='Write at most {count} character.', count=environment.getattr(environment.getattr(l_1_layout, 'part'), 'max_chars'))),
                '</p>\n',
            ))
        return concat(t_3)
    context.exported_vars.add('givens')
    context.vars['givens'] = l_0_givens = Macro(environment, macro, 'givens', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_4 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_4.extend((
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'lines'), t_1(environment, [(((environment.getattr(environment.getattr(l_1_layout, 'part'), 'max_chars') or 400) // 55) + 1), 24]))),
            '\n',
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
        if environment.getattr(environment.getattr(l_1_layout, 'part'), 'model_answer'):
            pass
            t_5.extend((
                '<div>',
                escape(context.call(environment.getattr(l_1_layout, 'html'), environment.getattr(environment.getattr(l_1_layout, 'part'), 'model_answer'), False)),
                '</div>\n',
            ))
        if environment.getattr(environment.getattr(l_1_layout, 'part'), 'rubric'):
            pass
            t_5.extend((
                '<p><i>',
                escape(t_2('Marked on')),
                '</i></p>\n<ul>\n',
            ))
            for l_2_point in environment.getattr(environment.getattr(l_1_layout, 'part'), 'rubric'):
                _loop_vars = {}
                pass
                t_5.extend((
                    '<li>',
                    escape(context.call(environment.getattr(l_1_layout, 'html'), l_2_point, _loop_vars=_loop_vars)),
                    '</li>\n',
                ))
            l_2_point = missing
            t_5.append(
                '</ul>\n',
            )
        return concat(t_5)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=24&3=27&4=32&5=36&9=43&11=49&14=56&15=63&16=67&18=70&19=74&21=77&22=82'
from coursebank.templates.escaping import escape
