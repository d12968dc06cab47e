from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'formats/print/print.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_language = resolve('language')
    l_0_feedback = l_0_direction = l_0_page = l_0_gap = l_0_elsewhere = l_0_in_points = l_0_version = l_0_key_title = l_0_sheets = l_0_at_a_glance = missing
    try:
        t_1 = environment.filters['credit']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'credit' found.")
    try:
        t_2 = environment.filters['css_string']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'css_string' found.")
    try:
        t_3 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_4 = environment.filters['labelled']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'labelled' found.")
    try:
        t_5 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_6 = environment.filters['number']
    except KeyError:
        @internalcode
        def t_6(*unused):
            raise TemplateRuntimeError("No filter named 'number' found.")
    try:
        t_7 = environment.filters['plain']
    except KeyError:
        @internalcode
        def t_7(*unused):
            raise TemplateRuntimeError("No filter named 'plain' found.")
    try:
        t_8 = environment.filters['rejectattr']
    except KeyError:
        @internalcode
        def t_8(*unused):
            raise TemplateRuntimeError("No filter named 'rejectattr' found.")
    try:
        t_9 = environment.filters['safe']
    except KeyError:
        @internalcode
        def t_9(*unused):
            raise TemplateRuntimeError("No filter named 'safe' found.")
    try:
        t_10 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_10(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_feedback = context.vars['feedback'] = environment.get_template('formats/writing/feedback.html', 'formats/print/print.html')._get_default_module(context)
    context.exported_vars.discard('feedback')
    l_0_direction = ('auto' if (environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'tag') == 'en') else environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'direction'))
    context.vars['direction'] = l_0_direction
    context.exported_vars.add('direction')
    yield '\n'
    def macro(l_1_title, l_1_styles, l_1_body):
        t_11 = []
        if l_1_title is missing:
            l_1_title = undefined("parameter 'title' was not provided", name='title')
        if l_1_styles is missing:
            l_1_styles = undefined("parameter 'styles' was not provided", name='styles')
        if l_1_body is missing:
            l_1_body = undefined("parameter 'body' was not provided", name='body')
        pass
        t_11.extend((
            '<!doctype html>\n<html lang="',
            escape(environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'tag')),
            '" dir="',
            escape(environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'direction')),
            '">\n<head>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; img-src data:; font-src data:; style-src \'unsafe-inline\'">\n<link rel="icon" href="data:,">\n<title>',
            escape(l_1_title),
            '</title>\n<style>\n',
            escape(l_1_styles),
            '\n</style>\n</head>\n<body>\n',
            escape(l_1_body),
            '\n</body>\n</html>\n',
        ))
        return concat(t_11)
    context.exported_vars.add('page')
    context.vars['page'] = l_0_page = Macro(environment, macro, 'page', ('title', 'styles', 'body'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_number):
        t_12 = []
        if l_1_number is missing:
            l_1_number = undefined("parameter 'number' was not provided", name='number')
        pass
        t_12.extend((
            '<span class="gap"><small>',
            escape(l_1_number),
            '</small></span>',
        ))
        return concat(t_12)
    context.exported_vars.add('gap')
    context.vars['gap'] = l_0_gap = Macro(environment, macro, 'gap', ('number',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_address, l_1_description):
        t_13 = []
        l_1_link = missing
        if l_1_address is missing:
            l_1_address = undefined("parameter 'address' was not provided", name='address')
        if l_1_description is missing:
            l_1_description = undefined("parameter 'description' was not provided", name='description')
        pass
        t_13.append(
            '<span class="elsewhere">[',
        )
        t_14 = []
        pass
        t_14.extend((
            '<a href="',
            escape(l_1_address),
            '">',
            escape(l_1_address),
            '</a>',
        ))
        l_1_link = (Markup if context.eval_ctx.autoescape else identity)(concat(t_14))
        t_13.extend((
            escape(t_4((l_1_description or t_10('See')), (undefined(name='link') if l_1_link is missing else l_1_link))),
            ']</span>',
        ))
        return concat(t_13)
    context.exported_vars.add('elsewhere')
    context.vars['elsewhere'] = l_0_elsewhere = Macro(environment, macro, 'elsewhere', ('address', 'description'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_points):
        t_15 = []
        if l_1_points is missing:
            l_1_points = undefined("parameter 'points' was not provided", name='points')
        pass
        t_15.append(
            escape(t_10('{count} points', one='{count} point', count=t_7(l_1_points))),
        )
        return concat(t_15)
    context.exported_vars.add('in_points')
    context.vars['in_points'] = l_0_in_points = Macro(environment, macro, 'in_points', ('points',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_name):
        t_16 = []
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        pass
        t_16.append(
            escape(t_10('Version {name}', name=l_1_name)),
        )
        return concat(t_16)
    context.exported_vars.add('version')
    context.vars['version'] = l_0_version = Macro(environment, macro, 'version', ('name',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_name, l_1_is_one):
        t_17 = []
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_is_one is missing:
            l_1_is_one = undefined("parameter 'is_one' was not provided", name='is_one')
        pass
        t_17.append(
            escape((t_10('Answer key') if l_1_is_one else t_10('Answer key, version {name}', name=l_1_name))),
        )
        return concat(t_17)
    context.exported_vars.add('key_title')
    context.vars['key_title'] = l_0_key_title = Macro(environment, macro, 'key_title', ('name', 'is_one'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_title, l_1_versions, l_1_points, l_1_credit):
        t_18 = []
        l_1_is_one = missing
        if l_1_title is missing:
            l_1_title = undefined("parameter 'title' was not provided", name='title')
        if l_1_versions is missing:
            l_1_versions = undefined("parameter 'versions' was not provided", name='versions')
        if l_1_points is missing:
            l_1_points = undefined("parameter 'points' was not provided", name='points')
        if l_1_credit is missing:
            l_1_credit = undefined("parameter 'credit' was not provided", name='credit')
        pass
        l_1_is_one = (t_5(l_1_versions) == 1)
        t_18.append(
            '<style>\n',
        )
        for l_2_name in l_1_versions:
            _loop_vars = {}
            pass
            t_18.extend((
                '@page exam-',
                escape(l_2_name),
                ' { @bottom-left { content: ',
                escape((t_9('""') if (undefined(name='is_one') if l_1_is_one is missing else l_1_is_one) else t_2(context.call((undefined(name='version') if l_0_version is missing else l_0_version), l_2_name, _loop_vars=_loop_vars)))),
                '; } }\n@page key-',
                escape(l_2_name),
                ' { @bottom-left { content: ',
                escape(t_2(context.call((undefined(name='key_title') if l_0_key_title is missing else l_0_key_title), l_2_name, (undefined(name='is_one') if l_1_is_one is missing else l_1_is_one), _loop_vars=_loop_vars))),
                '; } }\n',
            ))
        l_2_name = missing
        t_18.extend((
            '</style>\n<nav aria-label="',
            escape(t_10('Contents')),
            '">\n<p>',
            escape(t_10('Print this page, or save it as a PDF. The answers come last, and each part starts on a new page.')),
            '</p>\n<p>\n',
        ))
        for l_2_name in l_1_versions:
            _loop_vars = {}
            pass
            t_18.extend((
                '<a href="#exam-',
                escape(l_2_name),
                '">',
                escape((t_10('Exam') if (undefined(name='is_one') if l_1_is_one is missing else l_1_is_one) else context.call((undefined(name='version') if l_0_version is missing else l_0_version), l_2_name, _loop_vars=_loop_vars))),
                '</a>\n',
            ))
        l_2_name = missing
        for l_2_name in l_1_versions:
            _loop_vars = {}
            pass
            t_18.extend((
                '<a href="#key-',
                escape(l_2_name),
                '">',
                escape((t_10('Answer key') if (undefined(name='is_one') if l_1_is_one is missing else l_1_is_one) else t_10('Key {name}', name=l_2_name))),
                '</a>\n',
            ))
        l_2_name = missing
        t_18.append(
            '</p>\n</nav>\n<main>\n',
        )
        for (l_2_name, l_2_layouts) in context.call(environment.getattr(l_1_versions, 'items')):
            l_2_namespace = resolve('namespace')
            l_2_count = missing
            _loop_vars = {}
            pass
            t_18.extend((
                '<section class="sheet exam" id="exam-',
                escape(l_2_name),
                '" style="page: exam-',
                escape(l_2_name),
                '">\n<header>\n<h1 dir="auto">',
                escape(l_1_title),
            ))
            if (not (undefined(name='is_one') if l_1_is_one is missing else l_1_is_one)):
                pass
                t_18.extend((
                    ' <span class="version">',
                    escape(context.call((undefined(name='version') if l_0_version is missing else l_0_version), l_2_name, _loop_vars=_loop_vars)),
                    '</span>',
                ))
            t_18.extend((
                '</h1>\n<p class="fields"><span class="wide">',
                escape(t_10('Name')),
                '</span> <span>',
                escape(t_10('Date')),
                '</span> <span class="score">',
                escape(t_10('Score')),
                ' <span>/ ',
                escape(t_6(t_7(l_1_points))),
                '</span></span></p>\n',
                escape((t_1(l_1_credit) if l_1_credit else cond_expr_undefined("the inline if-expression on line 60 in 'formats/print/print.html' evaluated to false and no else section was defined."))),
                '\n</header>\n',
            ))
            l_2_count = context.call((undefined(name='namespace') if l_2_namespace is missing else l_2_namespace), asked=0, _loop_vars=_loop_vars)
            _loop_vars['count'] = l_2_count
            for l_3_layout in l_2_layouts:
                l_3_question = missing
                _loop_vars = {}
                pass
                l_3_question = environment.getattr(l_3_layout, 'question')
                _loop_vars['question'] = l_3_question
                if not isinstance(l_2_count, Namespace):
                    raise TemplateRuntimeError("cannot assign attribute on non-namespace object")
                l_2_count['asked'] = (environment.getattr((undefined(name='count') if l_2_count is missing else l_2_count), 'asked') + (environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'type') != 'note'))
                t_18.extend((
                    '<article class="question" data-type="',
                    escape(environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'type')),
                    '">\n',
                ))
                if (environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'type') != 'note'):
                    pass
                    t_18.extend((
                        '<h2>',
                        escape(environment.getattr((undefined(name='count') if l_2_count is missing else l_2_count), 'asked')),
                        '</h2>\n',
                    ))
                t_18.extend((
                    '<div dir="',
                    escape((undefined(name='direction') if l_0_direction is missing else l_0_direction)),
                    '">\n',
                ))
                if (environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'type') != 'note'):
                    pass
                    t_18.extend((
                        '<span class="points">',
                        escape(context.call((undefined(name='in_points') if l_0_in_points is missing else l_0_in_points), environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'points'), _loop_vars=_loop_vars)),
                        '</span>\n',
                    ))
                if (environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'title') and (not environment.getattr(environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'text'), 'imported'))):
                    pass
                    t_18.extend((
                        '<p><b>',
                        escape(context.call(environment.getattr(l_3_layout, 'literal'), environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'title'), _loop_vars=_loop_vars)),
                        '</b></p>\n',
                    ))
                t_18.extend((
                    '<div class="stem">',
                    escape(environment.getattr(l_3_layout, 'stem')),
                    '</div>\n',
                    escape(context.call(environment.getattr(l_3_layout, 'optional'), 'givens', _loop_vars=_loop_vars)),
                    escape((context.call(environment.getattr(l_3_layout, 'response'), _loop_vars=_loop_vars) if environment.getattr(l_3_layout, 'part') else context.call(environment.getattr((undefined(name='feedback') if l_0_feedback is missing else l_0_feedback), 'afterwards'), l_3_layout, _loop_vars=_loop_vars))),
                    '\n',
                    escape((t_1(environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'credit')) if (environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'credit') and (not l_1_credit)) else cond_expr_undefined("the inline if-expression on line 79 in 'formats/print/print.html' evaluated to false and no else section was defined."))),
                    '\n</div>\n</article>\n',
                ))
            l_3_layout = l_3_question = missing
            t_18.append(
                '</section>\n',
            )
        l_2_name = l_2_layouts = l_2_namespace = l_2_count = missing
        l_2_loop = missing
        for (l_2_name, l_2_layouts), l_2_loop in LoopContext(context.call(environment.getattr(l_1_versions, 'items')), undefined):
            _loop_vars = {}
            pass
            t_18.extend((
                '<section class="sheet answers" id="key-',
                escape(l_2_name),
                '" style="page: key-',
                escape(l_2_name),
                '">\n<header>\n<h1 dir="auto">',
                escape(l_1_title),
                ' <span class="version">',
                escape(context.call((undefined(name='key_title') if l_0_key_title is missing else l_0_key_title), l_2_name, (undefined(name='is_one') if l_1_is_one is missing else l_1_is_one), _loop_vars=_loop_vars)),
                '</span></h1>\n',
                escape((t_1(l_1_credit) if l_1_credit else cond_expr_undefined("the inline if-expression on line 89 in 'formats/print/print.html' evaluated to false and no else section was defined."))),
                '\n</header>\n',
                escape(context.call((undefined(name='at_a_glance') if l_0_at_a_glance is missing else l_0_at_a_glance), t_8(context, l_2_layouts, 'question.type', 'eq', 'note'), _loop_vars=_loop_vars)),
                '\n',
            ))
            def t_19(fiter):
                for l_3_layout in fiter:
                    if (environment.getattr(environment.getattr(l_3_layout, 'question'), 'type') != 'note'):
                        yield l_3_layout
            l_3_loop = missing
            for l_3_layout, l_3_loop in LoopContext(t_19(l_2_layouts), undefined):
                l_3_question = missing
                _loop_vars = {}
                pass
                l_3_question = environment.getattr(l_3_layout, 'question')
                _loop_vars['question'] = l_3_question
                t_18.extend((
                    '<article class="question" data-type="',
                    escape(environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'type')),
                    '">\n<h2>',
                    escape(environment.getattr(l_3_loop, 'index')),
                    '</h2>\n<div dir="',
                    escape((undefined(name='direction') if l_0_direction is missing else l_0_direction)),
                    '">\n<span class="points">',
                    escape(context.call((undefined(name='in_points') if l_0_in_points is missing else l_0_in_points), environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'points'), _loop_vars=_loop_vars)),
                    '</span>\n',
                    escape(context.call(environment.getattr(l_3_layout, 'answer'), _loop_vars=_loop_vars)),
                ))
                if ((environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'type') == 'explain') and (not (environment.getattr(environment.getattr(l_3_layout, 'part'), 'rubric') or environment.getattr(environment.getattr(l_3_layout, 'part'), 'model_answer')))):
                    pass
                    t_18.extend((
                        '<p class="instruction">',
                        escape(t_10('Marked by the teacher.')),
                        '</p>\n',
                    ))
                t_18.append(
                    escape(context.call(environment.getattr((undefined(name='feedback') if l_0_feedback is missing else l_0_feedback), 'afterwards'), l_3_layout, _loop_vars=_loop_vars)),
                )
                for l_4_hint in context.call(environment.getattr(l_3_layout, 'hints'), _loop_vars=_loop_vars):
                    _loop_vars = {}
                    pass
                    t_18.append(
                        escape(context.call(environment.getattr((undefined(name='feedback') if l_0_feedback is missing else l_0_feedback), 'remark'), t_10('Hint:'), l_4_hint, _loop_vars=_loop_vars)),
                    )
                l_4_hint = missing
                t_18.extend((
                    escape((context.call(environment.getattr((undefined(name='feedback') if l_0_feedback is missing else l_0_feedback), 'remark'), t_10('Name:'), environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'title'), _loop_vars=_loop_vars) if environment.getattr(environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'text'), 'imported') else cond_expr_undefined("the inline if-expression on line 106 in 'formats/print/print.html' evaluated to false and no else section was defined."))),
                    escape(context.call(environment.getattr((undefined(name='feedback') if l_0_feedback is missing else l_0_feedback), 'remark'), t_10('Tags:'), t_3(context.eval_ctx, environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'tags'), ', '), _loop_vars=_loop_vars)),
                    escape((t_1(environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'credit')) if (environment.getattr((undefined(name='question') if l_3_question is missing else l_3_question), 'credit') and (not l_1_credit)) else cond_expr_undefined("the inline if-expression on line 108 in 'formats/print/print.html' evaluated to false and no else section was defined."))),
                    '\n</div>\n</article>\n',
                ))
            l_3_loop = l_3_layout = l_3_question = missing
            t_18.append(
                '</section>\n',
            )
        l_2_loop = l_2_name = l_2_layouts = missing
        t_18.append(
            '</main>\n',
        )
        return concat(t_18)
    context.exported_vars.add('sheets')
    context.vars['sheets'] = l_0_sheets = Macro(environment, macro, 'sheets', ('title', 'versions', 'points', 'credit'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layouts):
        t_20 = []
        l_1_marks = missing
        if l_1_layouts is missing:
            l_1_layouts = undefined("parameter 'layouts' was not provided", name='layouts')
        pass
        t_21 = []
        pass
        l_3_loop = missing
        for l_3_layout, l_3_loop in LoopContext(l_1_layouts, undefined):
            l_3_mark = missing
            _loop_vars = {}
            pass
            l_3_mark = context.call(environment.getattr(l_3_layout, 'optional'), 'glance', _loop_vars=_loop_vars)
            _loop_vars['mark'] = l_3_mark
            if (undefined(name='mark') if l_3_mark is missing else l_3_mark):
                pass
                t_21.extend((
                    '<li><span>',
                    escape(environment.getattr(l_3_loop, 'index')),
                    '</span> <b>',
                    escape((undefined(name='mark') if l_3_mark is missing else l_3_mark)),
                    '</b></li>\n',
                ))
        l_3_loop = l_3_layout = l_3_mark = missing
        l_1_marks = (Markup if context.eval_ctx.autoescape else identity)(concat(t_21))
        if (undefined(name='marks') if l_1_marks is missing else l_1_marks):
            pass
            t_20.extend((
                '<ul class="glance" aria-label="',
                escape(t_10('Answers at a glance')),
                '">\n',
                escape((undefined(name='marks') if l_1_marks is missing else l_1_marks)),
                '\n</ul>\n',
            ))
        return concat(t_20)
    context.exported_vars.add('at_a_glance')
    context.vars['at_a_glance'] = l_0_at_a_glance = Macro(environment, macro, 'at_a_glance', ('layouts',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=73&4=75&6=79&8=90&14=94&16=96&20=98&25=105&27=119&29=148&31=160&33=172&35=186&36=198&38=202&39=207&40=211&43=219&44=221&46=224&47=229&49=235&50=240&55=249&56=256&58=260&59=271&60=279&62=282&63=284&64=288&65=292&66=295&67=298&68=302&70=307&71=310&72=314&74=317&75=321&77=326&78=328&79=331&85=340&86=345&88=349&89=353&91=355&92=358&93=367&94=371&95=373&96=375&97=377&98=379&99=381&100=385&102=389&103=391&104=395&106=399&107=400&108=401&117=416&119=425&120=429&121=431&122=435&118=441&126=442&127=446&128=448'
from coursebank.templates.escaping import escape
