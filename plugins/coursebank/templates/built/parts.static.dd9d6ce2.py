from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/static.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_lettered = l_0_code = l_0_weighted = l_0_lines = l_0_typed = l_0_capitals = l_0_listed = l_0_in_columns = l_0_marks = missing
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
        t_3 = environment.filters['percent']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'percent' found.")
    try:
        t_4 = environment.filters['plain']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'plain' found.")
    try:
        t_5 = environment.filters['round']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 'round' found.")
    try:
        t_6 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_6(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '\n'
    def macro(l_1_layout):
        t_7 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_7.extend((
            '<ol class="options',
            escape((' own-letters' if environment.getattr(environment.getattr(l_1_layout, 'form'), 'has_own_letters') else cond_expr_undefined("the inline if-expression on line 10 in 'parts/static.html' evaluated to false and no else section was defined."))),
            '" type="A">\n',
        ))
        for l_2_option in environment.getattr(environment.getattr(l_1_layout, 'form'), 'options'):
            _loop_vars = {}
            pass
            t_7.extend((
                '<li>',
                escape(environment.getattr(l_2_option, 'html')),
                '</li>\n',
            ))
        l_2_option = missing
        t_7.append(
            '</ol>\n',
        )
        return concat(t_7)
    context.exported_vars.add('lettered')
    context.vars['lettered'] = l_0_lettered = Macro(environment, macro, 'lettered', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_source):
        t_8 = []
        l_1_language = resolve('language')
        if l_1_source is missing:
            l_1_source = undefined("parameter 'source' was not provided", name='source')
        pass
        t_8.append(
            '<pre',
        )
        if (environment.getattr((undefined(name='language') if l_1_language is missing else l_1_language), 'direction') == 'rtl'):
            pass
            t_8.append(
                ' dir="ltr"',
            )
        t_8.extend((
            '><code>',
            escape(context.call(environment.getattr(l_1_source, 'strip'), '\n')),
            '</code></pre>',
        ))
        return concat(t_8)
    context.exported_vars.add('code')
    context.vars['code'] = l_0_code = Macro(environment, macro, 'code', ('source',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_entry, l_1_is_plain):
        t_9 = []
        if l_1_entry is missing:
            l_1_entry = undefined("parameter 'entry' was not provided", name='entry')
        if l_1_is_plain is missing:
            l_1_is_plain = undefined("parameter 'is_plain' was not provided", name='is_plain')
        pass
        if (environment.getattr(l_1_entry, 'weight') > 0):
            pass
            t_9.extend((
                '<b>',
                escape(environment.getattr(l_1_entry, 'html')),
                '</b>',
            ))
        elif (environment.getattr(l_1_entry, 'html') == '…'):
            pass
            t_9.append(
                escape(t_6('Any other answer')),
            )
        else:
            pass
            t_9.append(
                escape(environment.getattr(l_1_entry, 'html')),
            )
        if (not l_1_is_plain):
            pass
            t_9.extend((
                ' <span class="weight">(',
                escape(t_3(t_4(t_5(environment.getattr(l_1_entry, 'weight'), 2)))),
                ')</span>',
            ))
        if environment.getattr(l_1_entry, 'feedback'):
            pass
            t_9.extend((
                '<div class="remark">',
                escape(environment.getattr(l_1_entry, 'feedback')),
                '</div>',
            ))
        return concat(t_9)
    context.exported_vars.add('weighted')
    context.vars['weighted'] = l_0_weighted = Macro(environment, macro, 'weighted', ('entry', 'is_plain'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_count):
        t_10 = []
        l_1_range = resolve('range')
        if l_1_count is missing:
            l_1_count = undefined("parameter 'count' was not provided", name='count')
        pass
        t_10.append(
            '<div class="lines">',
        )
        for l_2__ in context.call((undefined(name='range') if l_1_range is missing else l_1_range), l_1_count):
            _loop_vars = {}
            pass
            t_10.append(
                '<div></div>',
            )
        l_2__ = missing
        t_10.append(
            '</div>',
        )
        return concat(t_10)
    context.exported_vars.add('lines')
    context.vars['lines'] = l_0_lines = Macro(environment, macro, 'lines', ('count',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_11 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_11.append(
            '<ul class="key">\n',
        )
        for l_2_entry in environment.getattr(environment.getattr(l_1_layout, 'form'), 'answers'):
            _loop_vars = {}
            pass
            t_11.extend((
                '<li><span class="verdict">',
                escape(('✓' if (environment.getattr(l_2_entry, 'weight') > 0) else '✗')),
                '</span> <div>',
                escape(context.call((undefined(name='weighted') if l_0_weighted is missing else l_0_weighted), l_2_entry, (environment.getattr(l_2_entry, 'weight') in (0, 100)), _loop_vars=_loop_vars)),
                '</div></li>\n',
            ))
        l_2_entry = missing
        t_11.append(
            '</ul>\n',
        )
        return concat(t_11)
    context.exported_vars.add('typed')
    context.vars['typed'] = l_0_typed = Macro(environment, macro, 'typed', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_12 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        if environment.getattr(environment.getattr(l_1_layout, 'part'), 'case_sensitive'):
            pass
            t_12.extend((
                '<p><i>',
                escape(t_6('Capital letters count.')),
                '</i></p>\n',
            ))
        return concat(t_12)
    context.exported_vars.add('capitals')
    context.vars['capitals'] = l_0_capitals = Macro(environment, macro, 'capitals', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_13 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_13.append(
            '<ul>\n',
        )
        for l_2_row in environment.getattr(environment.getattr(l_1_layout, 'form'), 'rows'):
            _loop_vars = {}
            pass
            t_13.extend((
                '<li>',
                escape(environment.getattr(l_2_row, 'html')),
                '</li>\n',
            ))
        l_2_row = missing
        t_13.append(
            '</ul>\n',
        )
        return concat(t_13)
    context.exported_vars.add('listed')
    context.vars['listed'] = l_0_listed = Macro(environment, macro, 'listed', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_14 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_14.append(
            '<div class="columns">\n<ul class="rows">\n',
        )
        for l_2_row in environment.getattr(environment.getattr(l_1_layout, 'form'), 'rows'):
            _loop_vars = {}
            pass
            t_14.extend((
                '<li><span class="box"></span><div>',
                escape(environment.getattr(l_2_row, 'html')),
                '</div></li>\n',
            ))
        l_2_row = missing
        t_14.extend((
            '</ul>\n',
            escape((context.call((undefined(name='lettered') if l_0_lettered is missing else l_0_lettered), l_1_layout) if environment.getattr(environment.getattr(l_1_layout, 'form'), 'options') else cond_expr_undefined("the inline if-expression on line 58 in 'parts/static.html' evaluated to false and no else section was defined."))),
            '\n</div>\n',
        ))
        return concat(t_14)
    context.exported_vars.add('in_columns')
    context.vars['in_columns'] = l_0_in_columns = Macro(environment, macro, 'in_columns', ('layout',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_15 = []
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        t_15.append(
            escape(t_1(context.eval_ctx, t_2(context, environment.getattr(environment.getattr(l_1_layout, 'form'), 'rows'), attribute='mark'), ', ')),
        )
        return concat(t_15)
    context.exported_vars.add('marks')
    context.vars['marks'] = l_0_marks = Macro(environment, macro, 'marks', ('layout',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '9=49&10=56&11=59&12=64&17=75&18=84&21=98&22=105&23=122&24=129&27=140&29=163&31=171&32=176&37=189&38=194&39=198&43=205&45=213&46=218&51=229&54=237&55=242&58=248&62=255'
from coursebank.templates.escaping import escape
