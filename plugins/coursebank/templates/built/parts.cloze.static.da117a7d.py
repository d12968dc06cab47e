from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/cloze/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_shared = l_0_asked = l_0_about = l_0_response = l_0_answer = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    try:
        t_2 = environment.filters['trim']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'trim' found.")
    pass
    l_0_shared = context.vars['shared'] = environment.get_template('parts/static.html', 'parts/cloze/static.html')._get_default_module(context)
    context.exported_vars.discard('shared')
    yield '\n'
    def macro(l_1_layout):
        t_3 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        l_2_loop = missing
        for l_2_gap, l_2_loop in LoopContext(environment.getattr(l_1_layout, 'gaps'), undefined):
            l_2_notes = missing
            _loop_vars = {}
            pass
            l_2_notes = (t_2(context.call((undefined(name='about') if l_0_about is missing else l_0_about), l_2_gap, _loop_vars=_loop_vars)) if l_2_gap else cond_expr_undefined("the inline if-expression on line 5 in 'parts/cloze/static.html' evaluated to false and no else section was defined."))
            _loop_vars['notes'] = l_2_notes
            if (undefined(name='notes') if l_2_notes is missing else l_2_notes):
                pass
                t_3.extend((
                    '<div class="part"><span class="instruction">',
                    escape(t_1('Blank {number}', number=environment.getattr(l_2_loop, 'index'))),
                    '</span> <div>',
                    escape((undefined(name='notes') if l_2_notes is missing else l_2_notes)),
                    '</div></div>\n',
                ))
        l_2_loop = l_2_gap = l_2_notes = missing
        return concat(t_3)
    context.exported_vars.add('asked')
    context.vars['asked'] = l_0_asked = Macro(environment, macro, 'asked', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_gap):
        t_4 = []
        if l_1_gap is missing:
            l_1_gap = undefined("parameter 'gap' was not provided", name='gap')
        pass
        if environment.getattr(environment.getattr(l_1_gap, 'form'), 'options'):
            pass
            if (environment.getattr(environment.getattr(l_1_gap, 'part'), 'type') == 'multiple'):
                pass
                t_4.extend((
                    '<span class="instruction">',
                    escape(t_1('Choose all that apply.')),
                    '</span> ',
                ))
            for l_2_option in environment.getattr(environment.getattr(l_1_gap, 'form'), 'options'):
                _loop_vars = {}
                pass
                t_4.append(
                    '<span class="pick">',
                )
                if (not environment.getattr(environment.getattr(l_1_gap, 'form'), 'has_own_letters')):
                    pass
                    t_4.extend((
                        escape(environment.getattr(l_2_option, 'mark')),
                        '. ',
                    ))
                t_4.extend((
                    escape(environment.getattr(l_2_option, 'html')),
                    '</span>\n',
                ))
            l_2_option = missing
        t_4.extend((
            escape(context.call(environment.getattr(l_1_gap, 'optional'), 'margin')),
            escape(context.call(environment.getattr(l_1_gap, 'optional'), 'givens')),
            '\n',
        ))
        return concat(t_4)
    context.exported_vars.add('about')
    context.vars['about'] = l_0_about = Macro(environment, macro, 'about', ('gap',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_5 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_5.append(
            escape(context.call((undefined(name='asked') if l_0_asked is missing else l_0_asked), l_1_layout)),
        )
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
        t_6.append(
            '<ol>\n',
        )
        l_2_loop = missing
        for l_2_spellings, l_2_loop in LoopContext(environment.getattr(l_1_layout, 'blanks'), undefined):
            l_2_gap = missing
            _loop_vars = {}
            pass
            l_2_gap = environment.getitem(environment.getattr(l_1_layout, 'gaps'), environment.getattr(l_2_loop, 'index0'))
            _loop_vars['gap'] = l_2_gap
            t_6.append(
                '<li>',
            )
            if (undefined(name='gap') if l_2_gap is missing else l_2_gap):
                pass
                t_6.append(
                    escape(context.call(environment.getattr((undefined(name='gap') if l_2_gap is missing else l_2_gap), 'answer'), l_1_letters, _loop_vars=_loop_vars)),
                )
            else:
                pass
                l_3_loop = missing
                for l_3_spelling, l_3_loop in LoopContext(l_2_spellings, undefined):
                    _loop_vars = {}
                    pass
                    if (not environment.getattr(l_3_loop, 'first')):
                        pass
                        t_6.extend((
                            ' ',
                            escape(t_1('or')),
                            ' ',
                        ))
                    t_6.extend((
                        '<b>',
                        escape(l_3_spelling),
                        '</b>',
                    ))
                l_3_loop = l_3_spelling = missing
            t_6.append(
                '</li>\n',
            )
        l_2_loop = l_2_spellings = l_2_gap = missing
        t_6.append(
            '</ol>\n',
        )
        if (None in environment.getattr(l_1_layout, 'gaps')):
            pass
            t_6.append(
                escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'capitals'), l_1_layout)),
            )
        return concat(t_6)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=24&3=27&4=33&5=37&6=39&7=43&12=53&13=58&14=60&15=67&16=73&19=85&22=93&23=99&26=105&28=116&29=120&30=125&33=156&34=159'
from coursebank.templates.escaping import escape
