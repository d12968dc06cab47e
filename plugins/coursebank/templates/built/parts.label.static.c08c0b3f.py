from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/label/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_shared = l_0_givens = l_0_asked = l_0_response = l_0_answer = l_0_glance = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_shared = context.vars['shared'] = environment.get_template('parts/static.html', 'parts/label/static.html')._get_default_module(context)
    context.exported_vars.discard('shared')
    yield '\n'
    def macro(l_1_layout):
        t_2 = []
        l_1_picture = missing
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        l_1_picture = environment.getitem(environment.getattr(environment.getattr(l_1_layout, 'form'), 'values'), 'picture')
        t_2.extend((
            '<div style="position:relative;max-width:26em;margin:0.5em 0">',
            escape(environment.getattr((undefined(name='picture') if l_1_picture is missing else l_1_picture), 'image')),
        ))
        l_2_loop = missing
        for l_2_pin, l_2_loop in LoopContext(environment.getattr(environment.getattr(l_1_layout, 'part'), 'labels'), undefined):
            l_2_language = resolve('language')
            _loop_vars = {}
            pass
            t_2.extend((
                '<span title="',
                escape(context.call(environment.getattr(l_2_pin, 'place_in_words'), (undefined(name='language') if l_2_language is missing else l_2_language), _loop_vars=_loop_vars)),
                '" style="position:absolute;width:1.5em;height:1.5em;border:1px solid #000;border-radius:50%;',
                escape(environment.getattr(l_2_pin, 'style')),
                ';background:#fff;color:#000;font-weight:bold;line-height:1.5em;text-align:center;print-color-adjust:exact">',
                escape(environment.getattr(l_2_loop, 'index')),
                '</span>',
            ))
        l_2_loop = l_2_pin = l_2_language = missing
        t_2.extend((
            '</div>\n',
            escape(environment.getattr((undefined(name='picture') if l_1_picture is missing else l_1_picture), 'below')),
            '\n',
        ))
        return concat(t_2)
    context.exported_vars.add('givens')
    context.vars['givens'] = l_0_givens = Macro(environment, macro, 'givens', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_3 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_3.append(
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'lettered'), l_1_layout)),
        )
        return concat(t_3)
    context.exported_vars.add('asked')
    context.vars['asked'] = l_0_asked = Macro(environment, macro, 'asked', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_4 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_4.extend((
            '<p class="instruction">',
            escape(t_1('Write the letter of the label for each number.')),
            '</p>\n',
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'in_columns'), l_1_layout)),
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
        t_5.append(
            '<ol>\n',
        )
        l_2_loop = missing
        for l_2_pin, l_2_loop in LoopContext(environment.getattr(environment.getattr(l_1_layout, 'part'), 'labels'), undefined):
            _loop_vars = {}
            pass
            t_5.append(
                '<li>',
            )
            if l_1_letters:
                pass
                t_5.extend((
                    escape(environment.getattr(environment.getitem(environment.getattr(environment.getattr(l_1_layout, 'form'), 'rows'), environment.getattr(l_2_loop, 'index0')), 'mark')),
                    '. ',
                ))
            t_5.extend((
                '<b>',
                escape(context.call(environment.getattr(l_1_layout, 'html'), environment.getattr(l_2_pin, 'text'), _loop_vars=_loop_vars)),
                '</b>',
            ))
            if environment.getattr(l_2_pin, 'feedback'):
                pass
                t_5.extend((
                    '<div class="remark">',
                    escape(context.call(environment.getattr(l_1_layout, 'html'), environment.getattr(l_2_pin, 'feedback'), _loop_vars=_loop_vars)),
                    '</div>',
                ))
            t_5.append(
                '</li>\n',
            )
        l_2_loop = l_2_pin = missing
        t_5.append(
            '</ol>\n',
        )
        return concat(t_5)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_6 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_6.append(
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'marks'), l_1_layout)),
        )
        return concat(t_6)
    context.exported_vars.add('glance')
    context.vars['glance'] = l_0_glance = Macro(environment, macro, 'glance', ('layout',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&4=21&5=27&6=30&7=33&9=49&12=56&13=62&16=68&17=75&18=77&21=83&23=94&24=100&29=129&30=135'
from coursebank.templates.escaping import escape
