from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'study/deck.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_count = resolve('count')
    l_0_session = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    included_template = environment.get_template('study/session.html', 'study/deck.html')._get_default_module(context)
    l_0_session = getattr(included_template, 'session', missing)
    if l_0_session is missing:
        l_0_session = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'study/deck.html') does not export the requested name 'session'", name='session')
    context.vars['session'] = l_0_session
    context.exported_vars.discard('session')
    yield '<cb-deck>\n<p class="cb-none-due" hidden>'
    yield escape(t_1('No card is due.'))
    yield '</p>\n<div class="cb-actions"><button type="button" class="cb-button cb-main" data-study>'
    yield escape(t_1('Study {count} cards', one='Study {count} card', count=(undefined(name='count') if l_0_count is missing else l_0_count)))
    yield '</button><button type="button" class="cb-button" data-ahead hidden>'
    yield escape(t_1('Study them all anyway'))
    yield '</button><button type="button" class="cb-button" data-list hidden>'
    yield escape(t_1('Back to the list'))
    yield '</button><button type="button" class="cb-button" data-all aria-pressed="false">'
    yield escape(t_1('Show every answer'))
    yield '</button></div>\n'
    yield escape(context.call((undefined(name='session') if l_0_session is missing else l_0_session)))
    yield '\n</cb-deck>'

blocks = {}
debug_info = '1=19&3=26&4=28&5=36'
from coursebank.templates.escaping import escape
