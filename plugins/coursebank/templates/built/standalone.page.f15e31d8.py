from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'standalone/page.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_language = resolve('language')
    l_0_title = resolve('title')
    l_0_head = resolve('head')
    l_0_lms = resolve('lms')
    l_0_name = resolve('name')
    l_0_markup = resolve('markup')
    l_0_others = resolve('others')
    l_0_scripts = resolve('scripts')
    l_0_licences = resolve('licences')
    try:
        t_1 = environment.filters['labelled']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'labelled' found.")
    try:
        t_2 = environment.filters['safe']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'safe' found.")
    try:
        t_3 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<!doctype html>\n<html lang="'
    yield escape(environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'tag'))
    yield '" dir="'
    yield escape(environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'direction'))
    yield '">\n<head>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>'
    yield escape((undefined(name='title') if l_0_title is missing else l_0_title))
    yield '</title>\n<link rel="icon" href="data:,">\n'
    for l_1_part in (undefined(name='head') if l_0_head is missing else l_0_head):
        _loop_vars = {}
        pass
        yield escape(l_1_part)
        yield '\n'
    l_1_part = missing
    yield '</head>\n<body>\n<main class="md-typeset'
    yield escape((' cb-unscored' if ((undefined(name='lms') if l_0_lms is missing else l_0_lms) and (not environment.getattr((undefined(name='lms') if l_0_lms is missing else l_0_lms), 'is_scored'))) else cond_expr_undefined("the inline if-expression on line 13 in 'standalone/page.html' evaluated to false and no else section was defined.")))
    yield '"><cb-page data-site="'
    yield escape((undefined(name='name') if l_0_name is missing else l_0_name))
    yield '" hidden></cb-page>\n'
    yield escape((undefined(name='markup') if l_0_markup is missing else l_0_markup))
    yield '\n</main>\n'
    for (l_1_article, l_1_markup) in (undefined(name='others') if l_0_others is missing else l_0_others):
        l_1_home = resolve('home')
        _loop_vars = {}
        pass
        yield '<template data-page="'
        yield escape(environment.getattr(environment.getattr(l_1_article, 'lesson'), 'path'))
        yield '" data-title="'
        yield escape(environment.getattr(environment.getattr(l_1_article, 'page'), 'title'))
        yield '"><p class="cb-home"><a href="'
        yield escape((undefined(name='home') if l_1_home is missing else l_1_home))
        yield '">'
        yield escape((undefined(name='title') if l_0_title is missing else l_0_title))
        yield '</a></p>\n'
        yield escape(l_1_markup)
        yield '\n</template>\n'
    l_1_article = l_1_markup = l_1_home = missing
    if (undefined(name='lms') if l_0_lms is missing else l_0_lms):
        pass
        yield '<aside class="cb-lms" hidden>\n'
        if environment.getattr((undefined(name='lms') if l_0_lms is missing else l_0_lms), 'is_scored'):
            pass
            yield '<p><strong>'
            yield escape(t_1(t_3('Score'), t_2('<span data-lms="score">0</span> / 100')))
            yield '</strong> <span class="cb-quiet">'
            yield escape(t_3('Your first answer to each question counts.'))
            yield '</span></p>\n'
        yield '<div role="status">\n<p data-lms="failed" hidden>'
        yield escape(t_3('Your work is not being saved. Check your connection, or open this lesson again from your course.'))
        yield '</p>\n<p data-lms="full" class="cb-quiet" hidden>'
        yield escape(t_3('Your scores are saved, but not all of your work fits. Copy any long answer that you want to keep.'))
        yield '</p>\n</div>\n</aside>\n'
    for l_1_script in (undefined(name='scripts') if l_0_scripts is missing else l_0_scripts):
        _loop_vars = {}
        pass
        yield escape(l_1_script)
        yield '\n'
    l_1_script = missing
    for l_1_licence in (undefined(name='licences') if l_0_licences is missing else l_0_licences):
        _loop_vars = {}
        pass
        yield '<script type="text/plain">'
        yield escape(t_2(l_1_licence))
        yield '</script>\n'
    l_1_licence = missing
    yield '</body>\n</html>'

blocks = {}
debug_info = '2=39&6=43&8=45&9=48&13=52&14=56&16=58&17=63&18=71&21=74&23=77&24=80&27=85&28=87&32=89&33=92&35=95&36=99'
from coursebank.templates.escaping import escape
