from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/match/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_shared = l_0_asked = l_0_response = l_0_answer = l_0_glance = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_shared = context.vars['shared'] = environment.get_template('parts/static.html', 'parts/match/static.html')._get_default_module(context)
    context.exported_vars.discard('shared')
    yield '\n'
    def macro(l_1_layout):
        t_2 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_2.extend((
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'listed'), l_1_layout)),
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'lettered'), l_1_layout)),
        ))
        return concat(t_2)
    context.exported_vars.add('asked')
    context.vars['asked'] = l_0_asked = Macro(environment, macro, 'asked', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_3 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_3.extend((
            '<p class="instruction">',
            escape(t_1('Write the letter of each partner.')),
            '</p>\n',
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'in_columns'), l_1_layout)),
        ))
        return concat(t_3)
    context.exported_vars.add('response')
    context.vars['response'] = l_0_response = Macro(environment, macro, 'response', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout, l_1_letters):
        t_4 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        if l_1_letters is missing:
            l_1_letters = undefined("parameter 'letters' was not provided", name='letters')
        pass
        t_4.append(
            '<ul class="key">\n',
        )
        l_2_loop = missing
        for l_2_row, l_2_loop in LoopContext(environment.getattr(environment.getattr(l_1_layout, 'form'), 'rows'), undefined):
            l_2_language = resolve('language')
            _loop_vars = {}
            pass
            t_4.append(
                '<li>',
            )
            if l_1_letters:
                pass
                t_4.extend((
                    '<span class="verdict">',
                    escape(environment.getattr(l_2_row, 'mark')),
                    '</span> ',
                ))
            t_4.extend((
                '<div>',
                escape(environment.getattr(l_2_row, 'html')),
                ' ',
                escape(('←' if (environment.getattr((undefined(name='language') if l_2_language is missing else l_2_language), 'direction') == 'rtl') else '→')),
                ' <b>',
                escape(context.call(environment.getattr(l_1_layout, 'html'), environment.getattr(environment.getitem(environment.getattr(environment.getattr(l_1_layout, 'part'), 'pairs'), environment.getattr(l_2_loop, 'index0')), 'right'), _loop_vars=_loop_vars)),
                '</b></div></li>\n',
            ))
        l_2_loop = l_2_row = l_2_language = missing
        t_4.append(
            '</ul>\n',
        )
        return concat(t_4)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_5 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_5.append(
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'marks'), l_1_layout)),
        )
        return concat(t_5)
    context.exported_vars.add('glance')
    context.vars['glance'] = l_0_glance = Macro(environment, macro, 'glance', ('layout',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&3=21&4=27&5=28&8=34&9=41&10=43&13=49&15=60&16=67&21=91&22=97'
from coursebank.templates.escaping import escape
