from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'study/review.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_catalogue_uri = resolve('catalogue_uri')
    l_0_has_cards = resolve('has_cards')
    l_0_session = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    included_template = environment.get_template('study/session.html', 'study/review.html')._get_default_module(context)
    l_0_session = getattr(included_template, 'session', missing)
    if l_0_session is missing:
        l_0_session = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'study/review.html') does not export the requested name 'session'", name='session')
    context.vars['session'] = l_0_session
    context.exported_vars.discard('session')
    yield '<cb-review data-catalogue="'
    yield escape((undefined(name='catalogue_uri') if l_0_catalogue_uri is missing else l_0_catalogue_uri))
    yield '">\n<p>'
    yield escape((t_1('Cards, and questions that you got wrong, come back here just as you are about to forget them.') if (undefined(name='has_cards') if l_0_has_cards is missing else l_0_has_cards) else t_1('Questions that you got wrong come back here just as you are about to forget them.')))
    yield '</p>\n<noscript><p>'
    yield escape(t_1('This page needs JavaScript.'))
    yield '</p></noscript>\n'
    yield escape(context.call((undefined(name='session') if l_0_session is missing else l_0_session)))
    yield '\n<h2 id="coming-due">'
    yield escape(t_1('Coming due'))
    yield '</h2>\n<div class="cb-forecast" role="list" aria-labelledby="coming-due"></div>\n'
    if (undefined(name='has_cards') if l_0_has_cards is missing else l_0_has_cards):
        pass
        yield '<p class="cb-limit"><label for="cb-new-cards">'
        yield escape(t_1('New cards a day'))
        yield '</label> <input id="cb-new-cards" class="cb-field" type="number" min="0" max="999" value="20" autocomplete="off"></p>\n'
    yield '</cb-review>'

blocks = {}
debug_info = '1=20&2=27&3=29&4=31&5=33&6=35&8=37&9=40'
from coursebank.templates.escaping import escape
