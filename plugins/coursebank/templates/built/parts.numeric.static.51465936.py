from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/numeric/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_shared = l_0_margin = l_0_response = l_0_answer = missing
    try:
        t_1 = environment.filters['number']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'number' found.")
    try:
        t_2 = environment.filters['percent']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'percent' found.")
    try:
        t_3 = environment.filters['plain']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'plain' found.")
    try:
        t_4 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_shared = context.vars['shared'] = environment.get_template('parts/static.html', 'parts/numeric/static.html')._get_default_module(context)
    context.exported_vars.discard('shared')
    yield '\n'
    def macro(l_1_layout):
        t_5 = []
        l_1_tolerance = missing
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        l_1_tolerance = environment.getattr(environment.getattr(environment.getattr(l_1_layout, 'part'), 'best'), 'tolerance')
        if (environment.getattr((undefined(name='tolerance') if l_1_tolerance is missing else l_1_tolerance), 'amount') and (not environment.getitem(environment.getattr(environment.getattr(l_1_layout, 'form'), 'values'), 'is_fraction'))):
            pass
            t_5.extend((
                '<span class="instruction">',
                escape(t_4('(to within {tolerance})', tolerance=(t_2(t_3(environment.getattr((undefined(name='tolerance') if l_1_tolerance is missing else l_1_tolerance), 'amount'))) if environment.getattr((undefined(name='tolerance') if l_1_tolerance is missing else l_1_tolerance), 'percent') else t_1(t_3(environment.getattr((undefined(name='tolerance') if l_1_tolerance is missing else l_1_tolerance), 'amount')))))),
                '</span>',
            ))
        return concat(t_5)
    context.exported_vars.add('margin')
    context.vars['margin'] = l_0_margin = Macro(environment, macro, 'margin', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_6 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_6.extend((
            '<p class="entry working">',
            escape((context.call(environment.getattr(l_1_layout, 'html'), environment.getattr(environment.getattr(l_1_layout, 'part'), 'label')) or t_4('Answer'))),
            ' <span class="gap"></span> ',
            escape((t_4('(include the unit)') if environment.getattr(environment.getattr(l_1_layout, 'part'), 'unit_penalty') else context.call(environment.getattr(l_1_layout, 'literal'), environment.getattr(environment.getattr(l_1_layout, 'part'), 'unit')))),
            '\n',
            escape(context.call((undefined(name='margin') if l_0_margin is missing else l_0_margin), l_1_layout)),
            '</p>\n',
        ))
        return concat(t_6)
    context.exported_vars.add('response')
    context.vars['response'] = l_0_response = Macro(environment, macro, 'response', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout, l_1_letters):
        t_7 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        if l_1_letters is missing:
            l_1_letters = undefined("parameter 'letters' was not provided", name='letters')
        pass
        t_7.append(
            escape(context.call(environment.getattr((undefined(name='shared') if l_0_shared is missing else l_0_shared), 'typed'), l_1_layout)),
        )
        return concat(t_7)
    context.exported_vars.add('answer')
    context.vars['answer'] = l_0_answer = Macro(environment, macro, 'answer', ('layout', 'letters'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=36&3=39&4=45&5=46&8=57&9=64&10=68&13=75&14=83'
from coursebank.templates.escaping import escape
