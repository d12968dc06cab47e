from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'page/footer.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_lesson = resolve('lesson')
    l_0_traits = resolve('traits')
    l_0_notebook = resolve('notebook')
    l_0_downloads = resolve('downloads')
    l_0_credit = resolve('credit')
    l_0_figures = resolve('figures')
    l_0_button = l_0_facts = l_0_losses = l_0_offer = l_0_too_large = l_0_by_format = missing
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
        t_5 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    included_template = environment.get_template('page/parts.html', 'page/footer.html')._get_default_module(context)
    l_0_button = getattr(included_template, 'button', missing)
    if l_0_button is missing:
        l_0_button = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'page/footer.html') does not export the requested name 'button'", name='button')
    l_0_facts = getattr(included_template, 'facts', missing)
    if l_0_facts is missing:
        l_0_facts = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'page/footer.html') does not export the requested name 'facts'", name='facts')
    l_0_losses = getattr(included_template, 'losses', missing)
    if l_0_losses is missing:
        l_0_losses = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'page/footer.html') does not export the requested name 'losses'", name='losses')
    l_0_offer = getattr(included_template, 'offer', missing)
    if l_0_offer is missing:
        l_0_offer = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'page/footer.html') does not export the requested name 'offer'", name='offer')
    l_0_too_large = getattr(included_template, 'too_large', missing)
    if l_0_too_large is missing:
        l_0_too_large = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'page/footer.html') does not export the requested name 'too_large'", name='too_large')
    context.vars.update({'button': l_0_button, 'facts': l_0_facts, 'losses': l_0_losses, 'offer': l_0_offer, 'too_large': l_0_too_large})
    context.exported_vars.difference_update(('button', 'facts', 'losses', 'offer', 'too_large'))
    def macro(l_1_downloads):
        t_6 = []
        if l_1_downloads is missing:
            l_1_downloads = undefined("parameter 'downloads' was not provided", name='downloads')
        pass
        for l_2_download in l_1_downloads:
            _loop_vars = {}
            pass
            t_6.append(
                escape(context.call((undefined(name='offer') if l_0_offer is missing else l_0_offer), l_2_download, environment.getattr(l_2_download, 'format_name'), t_5('Download {format}', format=environment.getattr(l_2_download, 'format_name')), _loop_vars=_loop_vars)),
            )
        l_2_download = missing
        return concat(t_6)
    context.exported_vars.add('by_format')
    context.vars['by_format'] = l_0_by_format = Macro(environment, macro, 'by_format', ('downloads',), False, False, False, context.eval_ctx.autoescape)
    yield '<div class="cb-footer">\n'
    if (undefined(name='lesson') if l_0_lesson is missing else l_0_lesson):
        pass
        yield '<cb-lesson data-id="'
        yield escape(environment.getattr((undefined(name='lesson') if l_0_lesson is missing else l_0_lesson), 'id'))
        yield '" data-traits="'
        yield escape((undefined(name='traits') if l_0_traits is missing else l_0_traits))
        yield '"><button type="button" class="cb-button" aria-pressed="false">'
        yield escape(t_5('Mark as read'))
        yield '</button> <span class="cb-quiet" role="status"></span></cb-lesson>\n'
    if (undefined(name='notebook') if l_0_notebook is missing else l_0_notebook):
        pass
        yield '<p><a class="cb-button cb-download" href="'
        yield escape(t_1(environment.getattr((undefined(name='notebook') if l_0_notebook is missing else l_0_notebook), 'uri')))
        yield '" download>'
        yield escape(t_5('Download the notebook'))
        yield '</a></p>\n'
    if (((undefined(name='downloads') if l_0_downloads is missing else l_0_downloads) and (environment.getattr(environment.getitem((undefined(name='downloads') if l_0_downloads is missing else l_0_downloads), 0), 'format') == 'gift')) and (environment.getattr(environment.getitem((undefined(name='downloads') if l_0_downloads is missing else l_0_downloads), 0), 'is_of_lesson') or (t_4((undefined(name='downloads') if l_0_downloads is missing else l_0_downloads)) == 1))):
        pass
        yield '<div class="cb-offer"><div><strong>'
        yield escape(t_5('For teachers'))
        yield '</strong> <span class="cb-quiet">'
        yield escape(t_5('{contents}, ready to [import into Moodle]', contents=context.call((undefined(name='facts') if l_0_facts is missing else l_0_facts), environment.getitem((undefined(name='downloads') if l_0_downloads is missing else l_0_downloads), 0)), href=t_1('downloads/index.md')))
        yield '</span></div><span class="cb-actions">'
        yield escape(context.call((undefined(name='button') if l_0_button is missing else l_0_button), environment.getitem((undefined(name='downloads') if l_0_downloads is missing else l_0_downloads), 0)))
        yield escape(context.call((undefined(name='by_format') if l_0_by_format is missing else l_0_by_format), (undefined(name='downloads') if l_0_downloads is missing else l_0_downloads)[1:]))
        yield '</span></div>\n'
        yield escape(context.call((undefined(name='losses') if l_0_losses is missing else l_0_losses), environment.getitem((undefined(name='downloads') if l_0_downloads is missing else l_0_downloads), 0)))
        yield '\n'
    elif (undefined(name='downloads') if l_0_downloads is missing else l_0_downloads):
        pass
        yield '<div class="cb-offer"><div><strong>'
        yield escape(t_5('For teachers'))
        yield '</strong> <span class="cb-quiet">'
        yield escape(t_5('[Downloads] says what each file holds, what it leaves out and how to import it.', href=t_1('downloads/index.md')))
        yield '</span>\n<div class="cb-actions">'
        yield escape(context.call((undefined(name='by_format') if l_0_by_format is missing else l_0_by_format), (undefined(name='downloads') if l_0_downloads is missing else l_0_downloads)))
        yield '</div>'
        def t_7(fiter):
            for l_1_download in fiter:
                if environment.getattr(l_1_download, 'is_heavy'):
                    yield l_1_download
        for l_1_download in t_7((undefined(name='downloads') if l_0_downloads is missing else l_0_downloads)):
            _loop_vars = {}
            pass
            yield escape(context.call((undefined(name='too_large') if l_0_too_large is missing else l_0_too_large), l_1_download, _loop_vars=_loop_vars))
        l_1_download = missing
        yield '</div></div>\n'
    if (undefined(name='credit') if l_0_credit is missing else l_0_credit):
        pass
        yield '<p class="cb-credit">'
        yield escape(t_2((undefined(name='credit') if l_0_credit is missing else l_0_credit)))
        yield '</p>\n'
    for l_1_figure in (undefined(name='figures') if l_0_figures is missing else l_0_figures):
        _loop_vars = {}
        pass
        yield '<p class="cb-credit">'
        yield escape(t_3(environment.getattr(environment.getattr(l_1_figure, 'path'), 'name'), t_2(environment.getattr(l_1_figure, 'credit'))))
        yield '</p>\n'
    l_1_figure = missing
    yield '</div>'

blocks = {}
debug_info = '1=48&2=66&4=82&5=85&7=91&8=94&10=98&11=101&12=108&13=110&14=113&15=117&17=129&18=132&20=134&21=138'
from coursebank.templates.escaping import escape
