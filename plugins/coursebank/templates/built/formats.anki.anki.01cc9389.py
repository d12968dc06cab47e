from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'formats/anki/anki.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_feedback = l_0_front = l_0_back = missing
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
        t_3 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_4 = environment.filters['select']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'select' found.")
    try:
        t_5 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_feedback = context.vars['feedback'] = environment.get_template('formats/writing/feedback.html', 'formats/anki/anki.html')._get_default_module(context)
    context.exported_vars.discard('feedback')
    yield '\n'
    def macro(l_1_layout, l_1_title, l_1_passages):
        t_6 = []
        l_1_question = missing
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        if l_1_title is missing:
            l_1_title = undefined("parameter 'title' was not provided", name='title')
        if l_1_passages is missing:
            l_1_passages = undefined("parameter 'passages' was not provided", name='passages')
        pass
        l_1_question = environment.getattr(l_1_layout, 'question')
        for l_2_passage in l_1_passages:
            _loop_vars = {}
            pass
            t_6.extend((
                '<div>',
                escape(l_2_passage),
                '</div>\n<hr>\n',
            ))
        l_2_passage = missing
        if l_1_title:
            pass
            t_6.extend((
                '<p class="title">',
                escape(context.call(environment.getattr(l_1_layout, 'literal'), l_1_title)),
                '</p>\n',
            ))
        t_6.extend((
            '<div>',
            escape(context.call(environment.getattr(l_1_layout, 'stem_with_entry'))),
            '</div>\n',
            escape(context.call(environment.getattr(l_1_layout, 'optional'), 'givens')),
            escape(context.call(environment.getattr(l_1_layout, 'optional'), 'asked')),
        ))
        l_2_loop = missing
        for l_2_hint, l_2_loop in LoopContext(context.call(environment.getattr(l_1_layout, 'hints')), undefined):
            _loop_vars = {}
            pass
            t_6.extend((
                '<details><summary>',
                escape((t_5('Hint {number}', number=environment.getattr(l_2_loop, 'index')) if (environment.getattr(l_2_loop, 'length') > 1) else t_5('Hint'))),
                '</summary>',
                escape(l_2_hint),
                '</details>\n',
            ))
        l_2_loop = l_2_hint = missing
        return concat(t_6)
    context.exported_vars.add('front')
    context.vars['front'] = l_0_front = Macro(environment, macro, 'front', ('layout', 'title', 'passages'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_7 = []
        l_1_question = l_1_shows_key = missing
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        l_1_question = environment.getattr(l_1_layout, 'question')
        if (environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'type') == 'card'):
            pass
            if (t_2(environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'back')) > 1):
                pass
                t_7.append(
                    '<ol>\n',
                )
                for l_2_part in environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'back'):
                    _loop_vars = {}
                    pass
                    t_7.extend((
                        '<li>',
                        escape(context.call(environment.getattr(l_1_layout, 'html'), l_2_part, _loop_vars=_loop_vars)),
                        '</li>\n',
                    ))
                l_2_part = missing
                t_7.append(
                    '</ol>\n',
                )
            elif environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'back'):
                pass
                t_7.extend((
                    '<div>',
                    escape(context.call(environment.getattr(l_1_layout, 'html'), environment.getitem(environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'back'), 0))),
                    '</div>\n',
                ))
        l_1_shows_key = (environment.getattr(l_1_layout, 'part') and ((not environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'has_blanks')) or t_3(context.eval_ctx, t_4(context, environment.getattr(l_1_layout, 'gaps')))))
        if (undefined(name='shows_key') if l_1_shows_key is missing else l_1_shows_key):
            pass
            t_7.append(
                escape(context.call(environment.getattr(l_1_layout, 'answer'))),
            )
        def t_8(fiter):
            for l_2_spellings in fiter:
                if (l_2_spellings[1:] and (not (undefined(name='shows_key') if l_1_shows_key is missing else l_1_shows_key))):
                    yield l_2_spellings
        for l_2_spellings in t_8(environment.getattr(l_1_layout, 'blanks')):
            _loop_vars = {}
            pass
            t_7.extend((
                '<div class="remark">',
                escape(t_5('{answer}: also {others}', answer=environment.getitem(l_2_spellings, 0), others=t_1(context.eval_ctx, l_2_spellings[1:], ', '))),
                '</div>\n',
            ))
        l_2_spellings = missing
        t_7.extend((
            escape((context.call(environment.getattr((undefined(name='feedback') if l_0_feedback is missing else l_0_feedback), 'afterwards'), l_1_layout) if (environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'type') != 'card') else cond_expr_undefined("the inline if-expression on line 41 in 'formats/anki/anki.html' evaluated to false and no else section was defined."))),
            escape((context.call(environment.getattr((undefined(name='feedback') if l_0_feedback is missing else l_0_feedback), 'remark'), t_5('Name:'), context.call(environment.getattr(l_1_layout, 'literal'), environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'title'))) if environment.getattr(environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'text'), 'imported') else cond_expr_undefined("the inline if-expression on line 42 in 'formats/anki/anki.html' evaluated to false and no else section was defined."))),
        ))
        return concat(t_7)
    context.exported_vars.add('back')
    context.vars['back'] = l_0_back = Macro(environment, macro, 'back', ('layout',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=42&4=45&5=55&6=56&7=61&10=65&11=69&13=74&14=76&15=77&16=80&17=85&21=95&22=101&23=102&24=104&26=109&27=114&30=121&31=125&34=128&35=129&36=132&38=134&39=143&41=148&42=149'
from coursebank.templates.escaping import escape
