from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'credits/credits.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_covered = resolve('covered')
    l_0_cards = l_0_questions = missing
    try:
        t_1 = environment.filters['address']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'address' found.")
    try:
        t_2 = environment.filters['credit']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'credit' found.")
    try:
        t_3 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    included_template = environment.get_template('page/counts.html', 'credits/credits.html')._get_default_module(context)
    l_0_cards = getattr(included_template, 'cards', missing)
    if l_0_cards is missing:
        l_0_cards = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'credits/credits.html') does not export the requested name 'cards'", name='cards')
    l_0_questions = getattr(included_template, 'questions', missing)
    if l_0_questions is missing:
        l_0_questions = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'credits/credits.html') does not export the requested name 'questions'", name='questions')
    context.vars.update({'cards': l_0_cards, 'questions': l_0_questions})
    context.exported_vars.difference_update(('cards', 'questions'))
    l_1_loop = missing
    t_4 = 1
    for (l_1_credit, l_1_work), l_1_loop in LoopContext(context.call(environment.getattr((undefined(name='covered') if l_0_covered is missing else l_0_covered), 'items')), undefined):
        _loop_vars = {}
        pass
        yield '<div class="cb-credited">\n<p>'
        yield escape(t_2(l_1_credit))
        yield '</p>\n'
        if (environment.getattr(l_1_work, 'pages') or environment.getattr(l_1_work, 'files')):
            pass
            yield '<ul>\n'
            l_2_loop = missing
            for (l_2_lesson, l_2_counts), l_2_loop in LoopContext(context.call(environment.getattr(environment.getattr(l_1_work, 'pages'), 'items'), _loop_vars=_loop_vars), undefined):
                l_2_titles = resolve('titles')
                _loop_vars = {}
                pass
                yield '<li><a href="'
                yield escape(t_1(environment.getattr(l_2_lesson, 'uri')))
                yield '">'
                yield escape(environment.getitem((undefined(name='titles') if l_2_titles is missing else l_2_titles), l_2_lesson))
                yield '</a> <span class="cb-quiet">'
                l_3_loop = missing
                for (l_3_what, l_3_count), l_3_loop in LoopContext(context.call(environment.getattr(l_2_counts, 'items'), _loop_vars=_loop_vars), undefined):
                    _loop_vars = {}
                    pass
                    yield escape((t_3('text') if (l_3_what == 'text') else (context.call((undefined(name='cards') if l_0_cards is missing else l_0_cards), l_3_count, _loop_vars=_loop_vars) if (l_3_what == 'card') else context.call((undefined(name='questions') if l_0_questions is missing else l_0_questions), l_3_count, _loop_vars=_loop_vars))))
                    yield escape((', ' if (not environment.getattr(l_3_loop, 'last')) else cond_expr_undefined("the inline if-expression on line 8 in 'credits/credits.html' evaluated to false and no else section was defined.")))
                l_3_loop = l_3_what = l_3_count = missing
                yield '</span></li>\n'
            l_2_loop = l_2_lesson = l_2_counts = l_2_titles = missing
            for l_2_uri in environment.getattr(l_1_work, 'files'):
                _loop_vars = {}
                pass
                yield '<li><a href="'
                yield escape(t_1(l_2_uri))
                yield '">'
                yield escape(l_2_uri)
                yield '</a></li>\n'
            l_2_uri = missing
            yield '</ul>\n'
        yield '</div>\n'
        t_4 = 0
    l_1_loop = l_1_credit = l_1_work = missing
    if t_4:
        pass
        yield '<p>'
        yield escape(t_3('This course names no authors or sources.'))
        yield '</p>\n'

blocks = {}
debug_info = '1=31&2=42&4=46&5=48&7=52&8=57&10=70&11=74&17=86'
from coursebank.templates.escaping import escape
