from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'page/parts.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_questions = l_0_offer = l_0_button = l_0_too_large = l_0_facts = l_0_losses = missing
    try:
        t_1 = environment.filters['address']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'address' found.")
    try:
        t_2 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_3 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_4 = environment.filters['number']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'number' found.")
    try:
        t_5 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    try:
        t_6 = environment.filters['urlencode']
    except KeyError:
        @internalcode
        def t_6(*unused):
            raise TemplateRuntimeError("No filter named 'urlencode' found.")
    pass
    included_template = environment.get_template('page/counts.html', 'page/parts.html')._get_default_module(context)
    l_0_questions = getattr(included_template, 'questions', missing)
    if l_0_questions is missing:
        l_0_questions = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'page/parts.html') does not export the requested name 'questions'", name='questions')
    context.vars['questions'] = l_0_questions
    context.exported_vars.discard('questions')
    def macro(l_1_download, l_1_words, l_1_label):
        t_7 = []
        l_1_named = missing
        if l_1_download is missing:
            l_1_download = undefined("parameter 'download' was not provided", name='download')
        if l_1_words is missing:
            l_1_words = undefined("parameter 'words' was not provided", name='words')
        if l_1_label is missing:
            l_1_label = ''
        pass
        t_8 = []
        pass
        if l_1_label:
            pass
            t_8.extend((
                ' aria-label="',
                escape(l_1_label),
                '"',
            ))
        l_1_named = (Markup if context.eval_ctx.autoescape else identity)(concat(t_8))
        if environment.getattr(l_1_download, 'is_heavy'):
            pass
            t_7.extend((
                '<button type="button" class="cb-button cb-download" data-outline="',
                escape(t_6(environment.getattr(l_1_download, 'outline_uri'))),
                '" data-file="',
                escape(environment.getattr(l_1_download, 'file_name')),
                '"',
                escape((undefined(name='named') if l_1_named is missing else l_1_named)),
                '>',
                escape(l_1_words),
                '</button>',
            ))
        else:
            pass
            t_7.extend((
                '<a class="cb-button cb-download" href="',
                escape(t_1(environment.getattr(l_1_download, 'uri'))),
                '" download',
                escape((undefined(name='named') if l_1_named is missing else l_1_named)),
                '>',
                escape(l_1_words),
                '</a>',
            ))
        return concat(t_7)
    context.exported_vars.add('offer')
    context.vars['offer'] = l_0_offer = Macro(environment, macro, 'offer', ('download', 'words', 'label'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_download, l_1_title):
        t_9 = []
        if l_1_download is missing:
            l_1_download = undefined("parameter 'download' was not provided", name='download')
        if l_1_title is missing:
            l_1_title = ''
        pass
        t_9.append(
            escape((context.call((undefined(name='offer') if l_0_offer is missing else l_0_offer), l_1_download, environment.getattr(l_1_download, 'format_name'), t_5('Download {format}: {title}', format=environment.getattr(l_1_download, 'format_name'), title=l_1_title)) if l_1_title else context.call((undefined(name='offer') if l_0_offer is missing else l_0_offer), l_1_download, t_5('Download {format}', format=environment.getattr(l_1_download, 'format_name'))))),
        )
        return concat(t_9)
    context.exported_vars.add('button')
    context.vars['button'] = l_0_button = Macro(environment, macro, 'button', ('download', 'title'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_download):
        t_10 = []
        l_1_parts = resolve('parts')
        l_1_outside = resolve('outside')
        if l_1_download is missing:
            l_1_download = undefined("parameter 'download' was not provided", name='download')
        pass
        if environment.getattr(l_1_download, 'is_too_large'):
            pass
            l_1_parts = t_3(context.eval_ctx, context.call(environment.getattr(l_1_download, 'smaller_parts')))
            t_10.extend((
                '<div class="cb-too-large"><p class="cb-quiet">',
                escape(t_5('At {size}, the {format} file is more than many Moodle sites let you upload.', size=environment.getattr(l_1_download, 'size'), format=environment.getattr(l_1_download, 'format_name'))),
                ' ',
                escape((t_5('If yours refuses it, import its parts one by one.') if (undefined(name='parts') if l_1_parts is missing else l_1_parts) else t_5('If yours refuses it, ask its administrator to raise the limit.'))),
                '</p>\n',
            ))
            if (undefined(name='parts') if l_1_parts is missing else l_1_parts):
                pass
                t_10.extend((
                    '<details class="cb-fold"><summary>',
                    escape(t_5('Its parts, one by one')),
                    ' (',
                    escape(t_4(t_2((undefined(name='parts') if l_1_parts is missing else l_1_parts)))),
                    ')</summary><div class="cb-actions">',
                ))
                for l_2_part in (undefined(name='parts') if l_1_parts is missing else l_1_parts):
                    l_2_words = missing
                    _loop_vars = {}
                    pass
                    l_2_words = markup_join((environment.getattr(l_2_part, 'title'), ' · ', environment.getattr(l_2_part, 'size'), ))
                    _loop_vars['words'] = l_2_words
                    t_10.append(
                        escape(context.call((undefined(name='offer') if l_0_offer is missing else l_0_offer), l_2_part, (undefined(name='words') if l_2_words is missing else l_2_words), t_5('Download {format}: {title}', format=environment.getattr(l_2_part, 'format_name'), title=(undefined(name='words') if l_2_words is missing else l_2_words)), _loop_vars=_loop_vars)),
                    )
                l_2_part = l_2_words = missing
                t_10.append(
                    '</div>\n',
                )
                l_1_outside = context.call(environment.getattr(l_1_download, 'count_outside'), (undefined(name='parts') if l_1_parts is missing else l_1_parts))
                if (undefined(name='outside') if l_1_outside is missing else l_1_outside):
                    pass
                    t_10.extend((
                        '<p class="cb-quiet">',
                        escape(t_5('Questions that are in no part: {count}. Pick them in the [question bank].', count=(undefined(name='outside') if l_1_outside is missing else l_1_outside), href=t_1('bank/index.md'))),
                        '</p>',
                    ))
                t_10.append(
                    '</details>\n',
                )
            t_10.append(
                '</div>\n',
            )
        return concat(t_10)
    context.exported_vars.add('too_large')
    context.vars['too_large'] = l_0_too_large = Macro(environment, macro, 'too_large', ('download',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_download):
        t_11 = []
        if l_1_download is missing:
            l_1_download = undefined("parameter 'download' was not provided", name='download')
        pass
        t_11.extend((
            escape(context.call((undefined(name='questions') if l_0_questions is missing else l_0_questions), environment.getattr(environment.getattr(l_1_download, 'bundle'), 'question_count'))),
            ' · ',
            escape(environment.getattr(l_1_download, 'size')),
        ))
        return concat(t_11)
    context.exported_vars.add('facts')
    context.vars['facts'] = l_0_facts = Macro(environment, macro, 'facts', ('download',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_download):
        t_12 = []
        if l_1_download is missing:
            l_1_download = undefined("parameter 'download' was not provided", name='download')
        pass
        t_12.append(
            escape(context.call((undefined(name='too_large') if l_0_too_large is missing else l_0_too_large), l_1_download)),
        )
        if environment.getattr(l_1_download, 'lost'):
            pass
            t_12.extend((
                '<details class="cb-fold cb-losses"><summary>',
                escape(t_5('What {format} cannot carry', format=environment.getattr(l_1_download, 'format_name'))),
                ' (',
                escape(t_4(t_2(environment.getattr(l_1_download, 'lost')))),
                ')</summary>\n<ul>',
            ))
            for (l_2_what, l_2_count) in context.call(environment.getattr(environment.getattr(l_1_download, 'lost'), 'items')):
                _loop_vars = {}
                pass
                t_12.extend((
                    '<li>',
                    escape(t_5(l_2_what)),
                    ' (',
                    escape(t_4(l_2_count)),
                    ')</li>',
                ))
            l_2_what = l_2_count = missing
            t_12.append(
                '</ul>\n</details>\n',
            )
        return concat(t_12)
    context.exported_vars.add('losses')
    context.vars['losses'] = l_0_losses = Macro(environment, macro, 'losses', ('download',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=48&2=54&3=66&4=74&5=78&7=91&11=102&12=110&15=116&16=123&17=125&18=128&19=133&20=137&21=155&22=156&29=173&30=179&33=187&34=193&35=195&36=199&37=204'
from coursebank.templates.escaping import escape
