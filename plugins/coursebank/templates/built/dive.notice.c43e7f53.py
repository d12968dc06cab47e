from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'dive/notice.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_is_dive = resolve('is_dive')
    l_0_lesson = resolve('lesson')
    l_0_traits = resolve('traits')
    l_0_required = resolve('required')
    l_0_confirmation = missing
    try:
        t_1 = environment.filters['address']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'address' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    included_template = environment.get_template('confirm/confirm.html', 'dive/notice.html')._get_default_module(context)
    l_0_confirmation = getattr(included_template, 'confirmation', missing)
    if l_0_confirmation is missing:
        l_0_confirmation = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'dive/notice.html') does not export the requested name 'confirmation'", name='confirmation')
    context.vars['confirmation'] = l_0_confirmation
    context.exported_vars.discard('confirmation')
    yield '<cb-dive class="cb-block'
    yield escape((' cb-staged' if (undefined(name='is_dive') if l_0_is_dive is missing else l_0_is_dive) else cond_expr_undefined("the inline if-expression on line 2 in 'dive/notice.html' evaluated to false and no else section was defined.")))
    yield '" data-id="'
    yield escape(environment.getattr((undefined(name='lesson') if l_0_lesson is missing else l_0_lesson), 'id'))
    yield '" data-traits="'
    yield escape((undefined(name='traits') if l_0_traits is missing else l_0_traits))
    yield '">\n<div>\n'
    if (undefined(name='is_dive') if l_0_is_dive is missing else l_0_is_dive):
        pass
        yield '<p><span class="cb-kind">'
        yield escape(t_2('Optional deep dive'))
        yield '</span> '
        yield escape(t_2('Nothing else in the course waits for it.'))
        yield '</p>\n'
    for l_1_page in (undefined(name='required') if l_0_required is missing else l_0_required):
        l_1_link = missing
        _loop_vars = {}
        pass
        yield '<p class="cb-required" data-id="'
        yield escape(environment.getattr(l_1_page, 'id'))
        yield '">'
        l_2_titles = resolve('titles')
        t_3 = []
        pass
        t_3.extend((
            '<a href="',
            escape(t_1(environment.getattr(l_1_page, 'uri'))),
            '">',
            escape(environment.getitem((undefined(name='titles') if l_2_titles is missing else l_2_titles), l_1_page)),
            '</a>',
        ))
        l_1_link = (Markup if context.eval_ctx.autoescape else identity)(concat(t_3))
        _loop_vars['link'] = l_1_link
        l_2_titles = missing
        yield escape(t_2('It builds on {lesson}.', lesson=(undefined(name='link') if l_1_link is missing else l_1_link)))
        yield ' <span class="cb-quiet">'
        yield escape(t_2('Not done yet, but you may go ahead.'))
        yield '</span></p>\n'
    l_1_page = l_1_link = missing
    yield '</div>\n'
    if environment.getattr((undefined(name='lesson') if l_0_lesson is missing else l_0_lesson), 'blocks'):
        pass
        yield '<button type="button" class="cb-button" data-ask>'
        yield escape(t_2('Restart'))
        yield '</button>\n'
        yield escape(context.call((undefined(name='confirmation') if l_0_confirmation is missing else l_0_confirmation), t_2('Start again?'), t_2('Your prediction, your runs and your answers on this page will be cleared. You keep your takeaway and your XP.'), t_2('Clear and restart'), 'cb-dive'))
        yield '\n'
    yield '</cb-dive>'

blocks = {}
debug_info = '1=28&2=35&4=41&5=44&7=48&8=53&11=74&12=77&13=79'
from coursebank.templates.escaping import escape
