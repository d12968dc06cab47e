from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'bank/bank.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_catalogue_uri = resolve('catalogue_uri')
    l_0_sections = resolve('sections')
    l_0_tags = resolve('tags')
    l_0_basket = resolve('basket')
    l_0_menu = l_0_page_options = l_0_hand_in = l_0_confirmation = missing
    try:
        t_1 = environment.filters['dir_attribute']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'dir_attribute' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    def macro(l_1_name, l_1_label, l_1_any, l_1_caller):
        t_3 = []
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_label is missing:
            l_1_label = undefined("parameter 'label' was not provided", name='label')
        if l_1_any is missing:
            l_1_any = undefined("parameter 'any' was not provided", name='any')
        pass
        t_3.extend((
            '<label data-unset="',
            escape(l_1_any),
            '">',
            escape(l_1_label),
            '<select class="cb-field" name="',
            escape(l_1_name),
            '"><option value="">',
            escape(l_1_any),
            '</option>',
            escape(context.call(l_1_caller)),
            '</select></label>\n',
        ))
        return concat(t_3)
    context.exported_vars.add('menu')
    context.vars['menu'] = l_0_menu = Macro(environment, macro, 'menu', ('name', 'label', 'any'), False, False, True, context.eval_ctx.autoescape)
    def macro(l_1_pages):
        t_4 = []
        if l_1_pages is missing:
            l_1_pages = undefined("parameter 'pages' was not provided", name='pages')
        pass
        for l_2_page in l_1_pages:
            l_2_titles = resolve('titles')
            l_2_places = resolve('places')
            _loop_vars = {}
            pass
            t_4.extend((
                '<option value="',
                escape(environment.getattr(l_2_page, 'id')),
                '"',
                escape(t_1(environment.getitem((undefined(name='titles') if l_2_titles is missing else l_2_titles), l_2_page))),
                '>',
                escape((environment.getattr(environment.getitem((undefined(name='places') if l_2_places is missing else l_2_places), l_2_page), 'number') if (l_2_page in (undefined(name='places') if l_2_places is missing else l_2_places)) else cond_expr_undefined("the inline if-expression on line 5 in 'bank/bank.html' evaluated to false and no else section was defined."))),
                ' ',
                escape(environment.getitem((undefined(name='titles') if l_2_titles is missing else l_2_titles), l_2_page)),
                '</option>',
            ))
        l_2_page = l_2_titles = l_2_places = missing
        return concat(t_4)
    context.exported_vars.add('page_options')
    context.vars['page_options'] = l_0_page_options = Macro(environment, macro, 'page_options', ('pages',), False, False, False, context.eval_ctx.autoescape)
    yield '<cb-bank data-catalogue="'
    yield escape((undefined(name='catalogue_uri') if l_0_catalogue_uri is missing else l_0_catalogue_uri))
    yield '">\n<noscript><p>'
    yield escape(t_2('This page needs JavaScript. Every question is also in its lesson.'))
    yield '</p></noscript>\n<div class="cb-browse"><div class="cb-bank-layout">\n<form class="cb-filters cb-search" role="search" aria-label="'
    yield escape(t_2('Questions'))
    yield '" autocomplete="off">\n<label class="cb-wide">'
    yield escape(t_2('Search the questions'))
    yield '<input class="cb-field" type="search" name="text" dir="auto"></label>\n'
    if (undefined(name='sections') if l_0_sections is missing else l_0_sections):
        pass
        def macro():
            t_5 = []
            pass
            t_5.append(
                escape(context.call((undefined(name='page_options') if l_0_page_options is missing else l_0_page_options), (undefined(name='sections') if l_0_sections is missing else l_0_sections))),
            )
            return concat(t_5)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        yield context.call((undefined(name='menu') if l_0_menu is missing else l_0_menu), 'section', t_2('Section'), t_2('Any section'), caller=caller)
    def macro():
        t_6 = []
        l_1_lessons = resolve('lessons')
        pass
        t_6.append(
            escape(context.call((undefined(name='page_options') if l_0_page_options is missing else l_0_page_options), (undefined(name='lessons') if l_1_lessons is missing else l_1_lessons))),
        )
        return concat(t_6)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='menu') if l_0_menu is missing else l_0_menu), 'lesson', t_2('Lesson'), t_2('Any lesson'), caller=caller)
    def macro():
        t_7 = []
        l_1_types = resolve('types')
        pass
        for (l_2_name, l_2_label) in context.call(environment.getattr((undefined(name='types') if l_1_types is missing else l_1_types), 'items')):
            _loop_vars = {}
            pass
            t_7.extend((
                '<option value="',
                escape(l_2_name),
                '">',
                escape(t_2(l_2_label)),
                '</option>',
            ))
        l_2_name = l_2_label = missing
        return concat(t_7)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='menu') if l_0_menu is missing else l_0_menu), 'type', t_2('Type'), t_2('Any type'), caller=caller)
    if (undefined(name='tags') if l_0_tags is missing else l_0_tags):
        pass
        def macro():
            t_8 = []
            pass
            for l_2_tag in (undefined(name='tags') if l_0_tags is missing else l_0_tags):
                _loop_vars = {}
                pass
                t_8.extend((
                    '<option value="',
                    escape(l_2_tag),
                    '"',
                    escape(t_1(l_2_tag)),
                    '>',
                    escape(l_2_tag),
                    '</option>',
                ))
            l_2_tag = missing
            return concat(t_8)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        yield context.call((undefined(name='menu') if l_0_menu is missing else l_0_menu), 'tag', t_2('Tag'), t_2('Any tag'), caller=caller)
    def macro():
        t_9 = []
        pass
        t_9.extend((
            '<option value="unseen">',
            escape(t_2('Unseen')),
            '</option><option value="wrong">',
            escape(t_2('Wrong')),
            '</option><option value="right">',
            escape(t_2('Right')),
            '</option>',
        ))
        return concat(t_9)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='menu') if l_0_menu is missing else l_0_menu), 'state', t_2('Your answer'), t_2('Any'), caller=caller)
    yield '</form>\n<form class="cb-filters cb-exam-form" aria-label="'
    yield escape(t_2('Practice exam'))
    yield '" autocomplete="off">\n<p class="cb-wide"><strong>'
    yield escape(t_2('Practice exam'))
    yield '</strong> <span class="cb-quiet">'
    yield escape(t_2('from the questions that match, with feedback at the end'))
    yield '</span></p>\n<label>'
    yield escape(t_2('Questions'))
    yield '<input class="cb-field" type="number" name="count" min="1" max="100" value="10" required></label>\n<label data-unset="'
    yield escape(t_2('No limit'))
    yield '">'
    yield escape(t_2('Minutes'))
    yield '<input class="cb-field" type="number" name="minutes" min="1" max="600" placeholder="'
    yield escape(t_2('No limit'))
    yield '"></label>\n<button class="cb-button cb-main">'
    yield escape(t_2('Start exam'))
    yield '</button>\n<p class="cb-wide cb-exam-note"></p>\n</form>\n<div class="cb-found-list">\n<div class="cb-found-line"><p class="cb-found" role="status">&nbsp;</p><button type="button" class="cb-button" data-clear hidden>'
    yield escape(t_2('Clear'))
    yield '</button>'
    if (undefined(name='basket') if l_0_basket is missing else l_0_basket):
        pass
        yield '<button type="button" class="cb-button" data-add-all hidden></button>'
    yield '</div>\n<div class="cb-results"></div>\n<button type="button" class="cb-button" data-more hidden>'
    yield escape(t_2('Show more'))
    yield '</button>\n'
    if (undefined(name='basket') if l_0_basket is missing else l_0_basket):
        pass
        yield '<span class="cb-unseen" aria-live="polite" data-basket-news></span>\n<section class="cb-basket" aria-label="'
        yield escape(t_2('Basket'))
        yield '" tabindex="-1" data-index="'
        yield escape(environment.getattr(environment.getattr((undefined(name='basket') if l_0_basket is missing else l_0_basket), 'script'), 'uri'))
        yield '" data-withheld="'
        yield escape(environment.getattr((undefined(name='basket') if l_0_basket is missing else l_0_basket), 'withheld'))
        yield '" hidden>\n<div><strong class="cb-basket-count"></strong><button type="button" class="cb-button" data-only aria-pressed="false">'
        yield escape(t_2('Only these'))
        yield '</button><button type="button" class="cb-button" data-empty>'
        yield escape(t_2('Empty'))
        yield '</button></div>\n<div>'
        for l_1_download in environment.getattr((undefined(name='basket') if l_0_basket is missing else l_0_basket), 'downloads'):
            _loop_vars = {}
            pass
            yield '<button type="button" class="cb-button cb-main cb-download" data-format="'
            yield escape(environment.getattr(l_1_download, 'format'))
            yield '" aria-label="'
            yield escape(t_2('Download the basket as {format}', format=environment.getattr(l_1_download, 'format_name')))
            yield '">'
            yield escape(environment.getattr(l_1_download, 'format_name'))
            yield '</button>'
        l_1_download = missing
        yield '</div>\n<p class="cb-quiet" role="status"></p>\n</section>\n'
    yield '</div></div></div>\n<div class="cb-exam" hidden>\n<h2 tabindex="-1" id="exam">'
    yield escape(t_2('Practice exam'))
    yield '</h2>\n<p class="cb-exam-facts"></p>\n<div class="cb-actions"><button type="button" class="cb-button cb-main" data-begin="timed">'
    yield escape(t_2('Start'))
    yield '</button><button type="button" class="cb-button" data-begin="">'
    yield escape(t_2('Start without the timer'))
    yield '</button><button type="button" class="cb-button" data-retake>'
    yield escape(t_2('Take it again'))
    yield '</button><button type="button" class="cb-button" data-results>'
    yield escape(t_2('Back to your results'))
    yield '</button><button type="button" class="cb-button" data-copy>'
    yield escape(t_2('Copy link'))
    yield '</button><button type="button" class="cb-button" data-leave>'
    yield escape(t_2('Back to the bank'))
    yield '</button></div>\n<p class="cb-exam-status cb-quiet" role="status"></p>\n<div class="cb-report" hidden><table class="cb-by-section"><thead><tr><th scope="col">'
    yield escape(t_2('Section'))
    yield '</th><th scope="col">'
    yield escape(t_2('Score'))
    yield '</th><th scope="col">'
    yield escape(t_2('To reread'))
    yield '</th></tr></thead><tbody></tbody></table></div>\n'
    included_template = environment.get_template('hand-in/hand-in.html', 'bank/bank.html')._get_default_module(context)
    l_0_hand_in = getattr(included_template, 'hand_in', missing)
    if l_0_hand_in is missing:
        l_0_hand_in = undefined(f"the template {included_template.__name__!r} (imported on line 44 in 'bank/bank.html') does not export the requested name 'hand_in'", name='hand_in')
    context.vars['hand_in'] = l_0_hand_in
    context.exported_vars.discard('hand_in')
    yield escape(context.call((undefined(name='hand_in') if l_0_hand_in is missing else l_0_hand_in)))
    yield '\n<div class="cb-paper"></div>\n<div class="cb-exam-bar"><span class="cb-exam-count"></span><span role="timer" aria-label="'
    yield escape(t_2('Time left'))
    yield '"></span><button type="button" class="cb-button cb-main" data-ask>'
    yield escape(t_2('Finish'))
    yield '</button></div>\n'
    included_template = environment.get_template('confirm/confirm.html', 'bank/bank.html')._get_default_module(context)
    l_0_confirmation = getattr(included_template, 'confirmation', missing)
    if l_0_confirmation is missing:
        l_0_confirmation = undefined(f"the template {included_template.__name__!r} (imported on line 48 in 'bank/bank.html') does not export the requested name 'confirmation'", name='confirmation')
    context.vars['confirmation'] = l_0_confirmation
    context.exported_vars.discard('confirmation')
    yield escape(context.call((undefined(name='confirmation') if l_0_confirmation is missing else l_0_confirmation), t_2('Finish the exam?'), '', t_2('Finish and see results')))
    yield '\n</div>\n</cb-bank>'

blocks = {}
debug_info = '1=28&2=39&4=53&5=58&7=79&8=81&10=83&11=85&12=87&13=98&14=108&15=126&16=147&18=163&19=165&20=169&21=171&22=177&26=179&28=185&29=187&31=190&32=196&33=200&39=213&41=215&43=227&44=233&45=239&47=241&48=245&49=251'
from coursebank.templates.escaping import escape
