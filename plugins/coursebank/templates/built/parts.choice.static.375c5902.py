from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/choice/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_shared = l_0_asked = l_0_response = l_0_answer = l_0_glance = missing
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_2 = environment.filters['map']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'map' found.")
    try:
        t_3 = environment.filters['selectattr']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'selectattr' found.")
    try:
        t_4 = environment.filters['sort']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'sort' found.")
    try:
        t_5 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_shared = context.vars['shared'] = environment.get_template('parts/static.html', 'parts/choice/static.html')._get_default_module(context)
    context.exported_vars.discard('shared')
    yield '\n'
    def macro(l_1_layout):
        t_6 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        if (environment.getattr(environment.getattr(l_1_layout, 'part'), 'type') == 'true-false'):
            pass
            t_6.extend((
                '<p class="instruction">',
                escape(t_5('True or false?')),
                '</p>\n',
            ))
        else:
            pass
            t_6.append(
                escape(context.call((undefined(name='response') if l_0_response is missing else l_0_response), l_1_layout)),
            )
        return concat(t_6)
    context.exported_vars.add('asked')
    context.vars['asked'] = l_0_asked = Macro(environment, macro, 'asked', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_7 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        if (environment.getattr(environment.getattr(l_1_layout, 'part'), 'type') == 'true-false'):
            pass
            t_7.extend((
                '<ul class="options either"><li>',
                escape(t_5('True')),
                '</li><li>',
                escape(t_5('False')),
                '</li></ul>\n',
            ))
        else:
            pass
            if (environment.getattr(environment.getattr(l_1_layout, 'part'), 'type') == 'multiple'):
                pass
                t_7.extend((
                    '<p class="instruction">',
                    escape(t_5('Choose all that apply.')),
                    '</p>\n',
                ))
            t_7.append(
                escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'lettered'), l_1_layout)),
            )
        return concat(t_7)
    context.exported_vars.add('response')
    context.vars['response'] = l_0_response = Macro(environment, macro, 'response', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout, l_1_letters):
        t_8 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        if l_1_letters is missing:
            l_1_letters = undefined("parameter 'letters' was not provided", name='letters')
        pass
        if (environment.getattr(environment.getattr(l_1_layout, 'part'), 'type') == 'true-false'):
            pass
            t_8.extend((
                '<p><b>',
                escape((t_5('True') if environment.getattr(environment.getattr(l_1_layout, 'part'), 'answer') else t_5('False'))),
                '</b></p>\n',
            ))
        else:
            pass
            t_8.append(
                '<ul class="key">\n',
            )
            def t_9(fiter):
                for l_2_option in fiter:
                    if (environment.getattr(l_2_option, 'weight') or environment.getattr(l_2_option, 'feedback')):
                        yield l_2_option
            for l_2_option in t_9(t_4(environment, environment.getattr(environment.getattr(l_1_layout, 'form'), 'options'), attribute='weight', reverse=True)):
                _loop_vars = {}
                pass
                t_8.extend((
                    '<li><span class="verdict">',
                    escape(('✓' if (environment.getattr(l_2_option, 'weight') > 0) else '✗')),
                ))
                if (l_1_letters and (not environment.getattr(environment.getattr(l_1_layout, 'form'), 'has_own_letters'))):
                    pass
                    t_8.extend((
                        ' ',
                        escape(environment.getattr(l_2_option, 'mark')),
                        '.',
                    ))
                t_8.extend((
                    '</span> <div>',
                    escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'weighted'), l_2_option, (environment.getattr(l_2_option, 'weight') in (0, 100)), _loop_vars=_loop_vars)),
                    '</div></li>\n',
                ))
            l_2_option = missing
            t_8.append(
                '</ul>\n',
            )
        return concat(t_8)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_10 = []
        l_1_least = resolve('least')
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        if (environment.getattr(environment.getattr(l_1_layout, 'part'), 'type') == 'true-false'):
            pass
            t_10.append(
                escape((t_5('True') if environment.getattr(environment.getattr(l_1_layout, 'part'), 'answer') else t_5('False'))),
            )
        else:
            pass
            l_1_least = (100 if (environment.getattr(environment.getattr(l_1_layout, 'part'), 'type') == 'choice') else 0.001)
            t_10.append(
                escape(t_1(context.eval_ctx, t_2(context, t_3(context, environment.getattr(environment.getattr(l_1_layout, 'form'), 'options'), 'weight', 'ge', (undefined(name='least') if l_1_least is missing else l_1_least)), attribute='mark'), (markup_join((' ', t_5('or'), ' ', )) if ((undefined(name='least') if l_1_least is missing else l_1_least) == 100) else ' + '))),
            )
        return concat(t_10)
    context.exported_vars.add('glance')
    context.vars['glance'] = l_0_glance = Macro(environment, macro, 'glance', ('layout',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=42&3=45&4=50&5=54&7=60&11=66&12=71&13=75&15=82&16=86&18=90&22=96&23=103&24=107&27=115&28=124&34=146&35=152&36=155&38=159&39=161'
from coursebank.templates.escaping import escape
