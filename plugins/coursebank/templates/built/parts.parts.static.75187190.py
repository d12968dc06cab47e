from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/parts/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_feedback = l_0_each = l_0_points = l_0_asked = l_0_response = l_0_answer = missing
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
    pass
    l_0_feedback = context.vars['feedback'] = environment.get_template('formats/writing/feedback.html', 'parts/parts/static.html')._get_default_module(context)
    context.exported_vars.discard('feedback')
    yield '\n'
    def macro(l_1_layout, l_1_caller):
        t_3 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        for (l_2_letter, l_2_part) in context.call(environment.getattr(environment.getitem(environment.getattr(environment.getattr(l_1_layout, 'form'), 'values'), 'parts'), 'items')):
            _loop_vars = {}
            pass
            t_3.extend((
                '<div class="part" data-type="',
                escape(environment.getattr(environment.getattr(l_2_part, 'part'), 'type')),
                '"><b>',
                escape(l_2_letter),
                '</b> <div>\n',
                escape(context.call(l_1_caller, l_2_part, _loop_vars=_loop_vars)),
                '</div></div>\n',
            ))
        l_2_letter = l_2_part = missing
        return concat(t_3)
    context.exported_vars.add('each')
    context.vars['each'] = l_0_each = Macro(environment, macro, 'each', ('layout',), False, False, True, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_part):
        t_4 = []
        if l_1_part is missing:
            l_1_part = undefined("parameter 'part' was not provided", name='part')
        pass
        t_4.extend((
            '<span class="points">',
            escape(t_2('{count} points', one='{count} point', count=t_1(environment.getattr(environment.getattr(l_1_part, 'question'), 'points')))),
            '</span>\n',
        ))
        return concat(t_4)
    context.exported_vars.add('points')
    context.vars['points'] = l_0_points = Macro(environment, macro, 'points', ('part',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_5 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        def macro(l_2_part):
            t_6 = []
            if l_2_part is missing:
                l_2_part = undefined("parameter 'part' was not provided", name='part')
            pass
            t_6.extend((
                escape(context.call(environment.getattr(l_2_part, 'stem_with_entry'))),
                '\n',
                escape(context.call(environment.getattr(l_2_part, 'optional'), 'givens')),
                escape(context.call(environment.getattr(l_2_part, 'optional'), 'asked')),
            ))
            return concat(t_6)
        caller = Macro(environment, macro, None, ('part',), False, False, False, context.eval_ctx.autoescape)
        t_5.append(context.call((undefined(name='each') if l_0_each is missing else l_0_each), l_1_layout, caller=caller))
        return concat(t_5)
    context.exported_vars.add('asked')
    context.vars['asked'] = l_0_asked = Macro(environment, macro, 'asked', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_7 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        def macro(l_2_part):
            t_8 = []
            if l_2_part is missing:
                l_2_part = undefined("parameter 'part' was not provided", name='part')
            pass
            t_8.extend((
                escape(context.call((undefined(name='points') if l_0_points is missing else l_0_points), l_2_part)),
                '<div class="stem">',
                escape(environment.getattr(l_2_part, 'stem')),
                '</div>\n',
                escape(context.call(environment.getattr(l_2_part, 'optional'), 'givens')),
                escape(context.call(environment.getattr(l_2_part, 'response'))),
            ))
            return concat(t_8)
        caller = Macro(environment, macro, None, ('part',), False, False, False, context.eval_ctx.autoescape)
        t_7.append(context.call((undefined(name='each') if l_0_each is missing else l_0_each), l_1_layout, caller=caller))
        return concat(t_7)
    context.exported_vars.add('response')
    context.vars['response'] = l_0_response = Macro(environment, macro, 'response', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout, l_1_letters):
        t_9 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        if l_1_letters is missing:
            l_1_letters = undefined("parameter 'letters' was not provided", name='letters')
        pass
        def macro(l_2_part):
            t_10 = []
            if l_2_part is missing:
                l_2_part = undefined("parameter 'part' was not provided", name='part')
            pass
            t_10.extend((
                escape(context.call(environment.getattr(l_2_part, 'answer'), l_1_letters)),
                escape(context.call(environment.getattr((undefined(name='feedback') if l_0_feedback is missing else l_0_feedback), 'afterwards'), l_2_part)),
            ))
            return concat(t_10)
        caller = Macro(environment, macro, None, ('part',), False, False, False, context.eval_ctx.autoescape)
        t_9.append(context.call((undefined(name='each') if l_0_each is missing else l_0_each), l_1_layout, caller=caller))
        return concat(t_9)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=24&3=27&4=32&5=37&6=41&11=49&12=56&15=63&16=68&17=74&18=76&16=81&22=86&23=91&24=97&25=99&26=101&23=106&30=111&31=118&32=124&31=129'
from coursebank.templates.escaping import escape
