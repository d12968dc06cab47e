from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'downloads/downloads.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_course = resolve('course')
    l_0_parts = resolve('parts')
    l_0_has_basket = resolve('has_basket')
    l_0_credits_in = resolve('credits_in')
    l_0_placed = resolve('placed')
    l_0_credit_numbers = resolve('credit_numbers')
    l_0_DESTINATIONS = l_0_holdings = l_0_button = l_0_losses = l_0_contents = l_0_terms = l_0_facts = l_0_tile = l_0_formats = l_0_heading = missing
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
        t_3 = environment.filters['labelled']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'labelled' found.")
    try:
        t_4 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_5 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_6 = environment.filters['select']
    except KeyError:
        @internalcode
        def t_6(*unused):
            raise TemplateRuntimeError("No filter named 'select' found.")
    try:
        t_7 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_7(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    try:
        t_8 = environment.filters['truncate']
    except KeyError:
        @internalcode
        def t_8(*unused):
            raise TemplateRuntimeError("No filter named 'truncate' found.")
    try:
        t_9 = environment.filters['with_semicolons']
    except KeyError:
        @internalcode
        def t_9(*unused):
            raise TemplateRuntimeError("No filter named 'with_semicolons' found.")
    pass
    included_template = environment.get_template('downloads/destinations.html', 'downloads/downloads.html')._get_default_module(context)
    l_0_DESTINATIONS = getattr(included_template, 'DESTINATIONS', missing)
    if l_0_DESTINATIONS is missing:
        l_0_DESTINATIONS = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'downloads/downloads.html') does not export the requested name 'DESTINATIONS'", name='DESTINATIONS')
    context.vars['DESTINATIONS'] = l_0_DESTINATIONS
    context.exported_vars.discard('DESTINATIONS')
    included_template = environment.get_template('page/counts.html', 'downloads/downloads.html')._get_default_module(context)
    l_0_holdings = getattr(included_template, 'holdings', missing)
    if l_0_holdings is missing:
        l_0_holdings = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'downloads/downloads.html') does not export the requested name 'holdings'", name='holdings')
    context.vars['holdings'] = l_0_holdings
    context.exported_vars.discard('holdings')
    included_template = environment.get_template('page/parts.html', 'downloads/downloads.html')._get_default_module(context)
    l_0_button = getattr(included_template, 'button', missing)
    if l_0_button is missing:
        l_0_button = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'downloads/downloads.html') does not export the requested name 'button'", name='button')
    l_0_losses = getattr(included_template, 'losses', missing)
    if l_0_losses is missing:
        l_0_losses = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'downloads/downloads.html') does not export the requested name 'losses'", name='losses')
    context.vars.update({'button': l_0_button, 'losses': l_0_losses})
    context.exported_vars.difference_update(('button', 'losses'))
    def macro(l_1_download):
        t_10 = []
        if l_1_download is missing:
            l_1_download = undefined("parameter 'download' was not provided", name='download')
        pass
        t_10.append(
            escape((context.call((undefined(name='holdings') if l_0_holdings is missing else l_0_holdings), environment.getattr(l_1_download, 'bundle'), ' · ') or t_7('No questions'))),
        )
        return concat(t_10)
    context.exported_vars.add('contents')
    context.vars['contents'] = l_0_contents = Macro(environment, macro, 'contents', ('download',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_credits):
        t_11 = []
        l_1_links = l_1_more = missing
        if l_1_credits is missing:
            l_1_credits = undefined("parameter 'credits' was not provided", name='credits')
        pass
        l_1_links = []
        for l_2_credit in l_1_credits[:3]:
            l_2_link = l_2__ = missing
            _loop_vars = {}
            pass
            t_12 = []
            pass
            if l_2_credit:
                pass
                t_12.extend((
                    '<a href="#terms-',
                    escape(environment.getitem((undefined(name='credit_numbers') if l_0_credit_numbers is missing else l_0_credit_numbers), l_2_credit)),
                    '">',
                    escape(t_8(environment, ((((environment.getattr(l_2_credit, 'licence') or environment.getattr(l_2_credit, 'author')) or environment.getattr(l_2_credit, 'notice')) or environment.getattr(l_2_credit, 'terms')) or environment.getattr(l_2_credit, 'source')), 36, leeway=4, end='…')),
                    '</a>',
                ))
            else:
                pass
                t_12.extend((
                    '<span>',
                    escape(t_7('none stated')),
                    '</span>',
                ))
            l_2_link = (Markup if context.eval_ctx.autoescape else identity)(concat(t_12))
            _loop_vars['link'] = l_2_link
            l_2__ = context.call(environment.getattr((undefined(name='links') if l_1_links is missing else l_1_links), 'append'), (undefined(name='link') if l_2_link is missing else l_2_link), _loop_vars=_loop_vars)
            _loop_vars['_'] = l_2__
        l_2_credit = l_2_link = l_2__ = missing
        t_13 = []
        pass
        t_13.extend((
            '<a href="#terms">',
            escape(t_7('and {count} more', count=(t_4(l_1_credits) - 3))),
            '</a>',
        ))
        l_1_more = (Markup if context.eval_ctx.autoescape else identity)(concat(t_13))
        t_11.extend((
            '<span class="cb-terms">',
            escape(t_3(t_7('Terms'), t_9(((undefined(name='links') if l_1_links is missing else l_1_links) + ([(undefined(name='more') if l_1_more is missing else l_1_more)] * (t_4(l_1_credits) > 3)))))),
            '</span>',
        ))
        return concat(t_11)
    context.exported_vars.add('terms')
    context.vars['terms'] = l_0_terms = Macro(environment, macro, 'terms', ('credits',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_download):
        t_14 = []
        if l_1_download is missing:
            l_1_download = undefined("parameter 'download' was not provided", name='download')
        pass
        t_14.extend((
            '<span class="cb-quiet">',
            escape(context.call((undefined(name='contents') if l_0_contents is missing else l_0_contents), l_1_download)),
            ' · ',
            escape(environment.getattr(l_1_download, 'size')),
            '</span>',
        ))
        return concat(t_14)
    context.exported_vars.add('facts')
    context.vars['facts'] = l_0_facts = Macro(environment, macro, 'facts', ('download',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_title, l_1_purpose, l_1_names):
        t_15 = []
        l_1_format_names = resolve('format_names')
        if l_1_title is missing:
            l_1_title = undefined("parameter 'title' was not provided", name='title')
        if l_1_purpose is missing:
            l_1_purpose = undefined("parameter 'purpose' was not provided", name='purpose')
        if l_1_names is missing:
            l_1_names = undefined("parameter 'names' was not provided", name='names')
        pass
        l_1_names = t_5(context.eval_ctx, t_6(context, l_1_names, 'in', (undefined(name='format_names') if l_1_format_names is missing else l_1_format_names)))
        if l_1_names:
            pass
            t_15.extend((
                '<section class="cb-bundle cb-destination">\n<h3>',
                escape(l_1_title),
                '</h3>\n<p class="cb-quiet">',
                escape(l_1_purpose),
                '</p>\n',
            ))
            for l_2_name in l_1_names:
                _loop_vars = {}
                pass
                t_15.append(
                    '<div class="cb-format">\n',
                )
                def t_16(fiter):
                    for l_3_download in fiter:
                        if (environment.getattr(l_3_download, 'format') == l_2_name):
                            yield l_3_download
                t_17 = 1
                for l_3_download in t_16(environment.getattr((undefined(name='course') if l_0_course is missing else l_0_course), 'downloads')):
                    _loop_vars = {}
                    pass
                    t_15.extend((
                        escape(context.call((undefined(name='button') if l_0_button is missing else l_0_button), l_3_download, t_7('The whole course'), _loop_vars=_loop_vars)),
                        escape(context.call((undefined(name='facts') if l_0_facts is missing else l_0_facts), l_3_download, _loop_vars=_loop_vars)),
                        escape(context.call((undefined(name='losses') if l_0_losses is missing else l_0_losses), l_3_download, _loop_vars=_loop_vars)),
                        '\n',
                    ))
                    t_17 = 0
                l_3_download = missing
                if t_17:
                    pass
                    t_15.extend((
                        '<a class="cb-button" href="#parts">',
                        escape(t_7('Choose a lesson')),
                        '</a>\n',
                    ))
                t_15.append(
                    '<details class="cb-fold cb-losses">\n',
                )
                template = environment.select_template([markup_join(('formats/', context.call(environment.getattr(l_2_name, 'replace'), '-', '_', _loop_vars=_loop_vars), '/steps.html', )), markup_join(('standalone/', l_2_name, '-steps.html', ))], 'downloads/downloads.html')
                gen = template.root_render_func(template.new_context(context.get_all(), True, {'name': l_2_name, 'names': l_1_names, 'purpose': l_1_purpose, 'title': l_1_title, 'DESTINATIONS': l_0_DESTINATIONS, 'button': l_0_button, 'contents': l_0_contents, 'facts': l_0_facts, 'formats': l_0_formats, 'heading': l_0_heading, 'holdings': l_0_holdings, 'losses': l_0_losses, 'placed': l_0_placed, 'terms': l_0_terms, 'tile': l_0_tile}))
                try:
                    for event in gen:
                        t_15.append(event)
                finally: gen.close()
                t_15.append(
                    '</details>\n</div>\n',
                )
            l_2_name = missing
            t_15.append(
                '</section>\n',
            )
        return concat(t_15)
    context.exported_vars.add('tile')
    context.vars['tile'] = l_0_tile = Macro(environment, macro, 'tile', ('title', 'purpose', 'names'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_entry):
        t_18 = []
        if l_1_entry is missing:
            l_1_entry = undefined("parameter 'entry' was not provided", name='entry')
        pass
        if environment.getattr(l_1_entry, 'downloads'):
            pass
            t_18.append(
                '<div class="cb-formats">',
            )
            for l_2_download in environment.getattr(l_1_entry, 'downloads'):
                _loop_vars = {}
                pass
                t_18.append(
                    escape(context.call((undefined(name='button') if l_0_button is missing else l_0_button), l_2_download, environment.getattr(l_1_entry, 'title'), _loop_vars=_loop_vars)),
                )
            l_2_download = missing
            t_18.extend((
                '</div>\n<div class="cb-more"><details class="cb-fold cb-losses"><summary>',
                escape(t_7('What each file holds')),
                '</summary>\n',
            ))
            for l_2_download in environment.getattr(l_1_entry, 'downloads'):
                _loop_vars = {}
                pass
                t_18.extend((
                    '<div><b>',
                    escape(environment.getattr(l_2_download, 'format_name')),
                    '</b> ',
                    escape(context.call((undefined(name='facts') if l_0_facts is missing else l_0_facts), l_2_download, _loop_vars=_loop_vars)),
                    escape(context.call((undefined(name='losses') if l_0_losses is missing else l_0_losses), l_2_download, _loop_vars=_loop_vars)),
                    '</div>\n',
                ))
            l_2_download = missing
            t_18.append(
                '</details>\n',
            )
            def t_19(fiter):
                for l_2_download in fiter:
                    if ((environment.getattr(l_2_download, 'format') == 'html') and (not environment.getattr(l_2_download, 'is_heavy'))):
                        yield l_2_download
            for l_2_download in t_19(environment.getattr(l_1_entry, 'downloads')):
                _loop_vars = {}
                pass
                t_18.extend((
                    '<details class="cb-fold cb-losses cb-embed"><summary>',
                    escape(t_7('Embed it')),
                    '</summary><code dir="ltr">',
                    escape(environment.getattr(l_2_download, 'embedding')),
                    '</code></details>\n',
                ))
            l_2_download = missing
            t_18.append(
                '</div>\n',
            )
        return concat(t_18)
    context.exported_vars.add('formats')
    context.vars['formats'] = l_0_formats = Macro(environment, macro, 'formats', ('entry',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_entry, l_1_title):
        t_20 = []
        if l_1_entry is missing:
            l_1_entry = undefined("parameter 'entry' was not provided", name='entry')
        if l_1_title is missing:
            l_1_title = undefined("parameter 'title' was not provided", name='title')
        pass
        t_20.extend((
            '<div class="cb-bundle-title"><a href="',
            escape(t_1(environment.getattr(l_1_entry, 'uri'))),
            '">',
            escape(l_1_title),
            '</a> ',
            escape((context.call((undefined(name='terms') if l_0_terms is missing else l_0_terms), context.call((undefined(name='credits_in') if l_0_credits_in is missing else l_0_credits_in), environment.getattr(l_1_entry, 'downloads'))) if environment.getattr(l_1_entry, 'downloads') else cond_expr_undefined("the inline if-expression on line 60 in 'downloads/downloads.html' evaluated to false and no else section was defined."))),
            '</div>\n',
        ))
        return concat(t_20)
    context.exported_vars.add('heading')
    context.vars['heading'] = l_0_heading = Macro(environment, macro, 'heading', ('entry', 'title'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    if (environment.getattr((undefined(name='course') if l_0_course is missing else l_0_course), 'downloads') or (undefined(name='parts') if l_0_parts is missing else l_0_parts)):
        pass
        yield '<div class="cb-downloads">\n<p>'
        yield escape(t_7('Each bundle holds its questions with their answers, math, images and credit.'))
        if (undefined(name='has_basket') if l_0_has_basket is missing else l_0_has_basket):
            pass
            yield ' '
            yield escape(t_7('To choose your own set, tick questions in the [question bank].', href=t_1('bank/index.md')))
        yield '</p>\n<h2 id="import">'
        yield escape(t_7('The whole course'))
        yield '</h2>\n'
        if environment.getattr((undefined(name='course') if l_0_course is missing else l_0_course), 'downloads'):
            pass
            yield '<p>'
            yield escape(context.call((undefined(name='terms') if l_0_terms is missing else l_0_terms), context.call((undefined(name='credits_in') if l_0_credits_in is missing else l_0_credits_in), environment.getattr((undefined(name='course') if l_0_course is missing else l_0_course), 'downloads'))))
            yield '</p>\n'
        yield '<div class="cb-destinations">\n'
        l_0_placed = []
        context.vars['placed'] = l_0_placed
        context.exported_vars.add('placed')
        for (l_1_title, l_1_purpose, l_1_names) in (undefined(name='DESTINATIONS') if l_0_DESTINATIONS is missing else l_0_DESTINATIONS):
            l_1__ = missing
            _loop_vars = {}
            pass
            l_1__ = context.call(environment.getattr((undefined(name='placed') if l_0_placed is missing else l_0_placed), 'extend'), l_1_names, _loop_vars=_loop_vars)
            _loop_vars['_'] = l_1__
            yield escape(context.call((undefined(name='tile') if l_0_tile is missing else l_0_tile), l_1_title, l_1_purpose, l_1_names, _loop_vars=_loop_vars))
            yield '\n'
        l_1_title = l_1_purpose = l_1_names = l_1__ = missing
        def t_21(fiter):
            for l_1_download in fiter:
                if (environment.getattr(l_1_download, 'format') not in (undefined(name='placed') if l_0_placed is missing else l_0_placed)):
                    yield l_1_download
        for l_1_download in t_21(environment.getattr((undefined(name='course') if l_0_course is missing else l_0_course), 'downloads')):
            _loop_vars = {}
            pass
            yield escape(context.call((undefined(name='tile') if l_0_tile is missing else l_0_tile), environment.getattr(l_1_download, 'format_name'), '', [environment.getattr(l_1_download, 'format')], _loop_vars=_loop_vars))
            yield '\n'
        l_1_download = missing
        yield '</div>\n'
        if (undefined(name='parts') if l_0_parts is missing else l_0_parts):
            pass
            yield '<h2 id="parts">'
            yield escape(t_7('Sections and lessons'))
            yield '</h2>\n<div role="list">\n'
            def loop(reciter, loop_render_func, depth=0):
                t_22 = []
                l_1_loop = missing
                for l_1_entry, l_1_loop in LoopContext(reciter, undefined, loop_render_func, depth):
                    _loop_vars = {}
                    pass
                    t_22.extend((
                        '<div role="listitem" class="',
                        escape(('cb-bundle' if (environment.getattr(l_1_loop, 'depth') == 1) else 'cb-inner-bundle')),
                        '">',
                        escape(context.call((undefined(name='heading') if l_0_heading is missing else l_0_heading), l_1_entry, environment.getattr(l_1_entry, 'title'), _loop_vars=_loop_vars)),
                        escape(context.call((undefined(name='formats') if l_0_formats is missing else l_0_formats), l_1_entry, _loop_vars=_loop_vars)),
                        '\n',
                    ))
                    if environment.getattr(l_1_entry, 'children'):
                        pass
                        t_22.extend((
                            '<details class="cb-fold cb-below"><summary>',
                            escape(t_7('Its parts, one by one')),
                            ' (',
                            escape(t_4(environment.getattr(l_1_entry, 'children'))),
                            ')</summary><div role="list">',
                            escape(context.call(l_1_loop, environment.getattr(l_1_entry, 'children'), _loop_vars=_loop_vars)),
                            '</div></details>\n',
                        ))
                    t_22.append(
                        '</div>\n',
                    )
                return Markup(concat(t_22))
            yield loop((undefined(name='parts') if l_0_parts is missing else l_0_parts), loop)
            yield '</div>\n'
        yield '<h2 id="terms">'
        yield escape(t_7('Terms of reuse'))
        yield '</h2>\n'
        if (undefined(name='credit_numbers') if l_0_credit_numbers is missing else l_0_credit_numbers):
            pass
            yield '<p>'
            yield escape(t_7('Every question takes its credit with it. [Credits] says which work is whose.', href=t_1('credits/index.md')))
            yield '</p>\n<ul>\n'
            for (l_1_credit, l_1_number) in context.call(environment.getattr((undefined(name='credit_numbers') if l_0_credit_numbers is missing else l_0_credit_numbers), 'items')):
                _loop_vars = {}
                pass
                yield '<li id="terms-'
                yield escape(l_1_number)
                yield '">'
                yield escape(t_2(l_1_credit))
                yield '</li>\n'
            l_1_credit = l_1_number = missing
            yield '</ul>\n'
        else:
            pass
            yield '<p>'
            yield escape(t_7('This course states no terms. Ask its authors before you reuse it.'))
            yield '</p>\n'
        yield '</div>\n'
    else:
        pass
        yield '<p>'
        yield escape(t_7('This course has no questions to download.'))
        yield '</p>\n'

blocks = {}
debug_info = '1=72&2=78&3=84&4=93&5=99&8=105&9=111&10=112&11=118&12=136&14=143&15=149&18=156&19=163&22=172&23=182&24=183&26=187&27=189&28=192&30=198&31=207&33=218&36=224&44=241&45=246&46=251&47=260&48=263&49=268&52=278&53=287&59=300&60=309&63=320&65=323&66=329&67=331&68=334&71=337&72=340&73=344&74=346&76=349&77=356&80=360&81=363&83=365&84=373&85=379&86=383&83=394&92=397&93=399&94=402&96=404&97=408&101=417&105=423'
from coursebank.templates.escaping import escape
