from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'study/card.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_anchor = resolve('anchor')
    l_0_identity = resolve('identity')
    l_0_front = resolve('front')
    l_0_back = resolve('back')
    l_0_credit = resolve('credit')
    try:
        t_1 = environment.filters['credit']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'credit' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<cb-card id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield '" data-key="'
    yield escape(environment.getattr((undefined(name='identity') if l_0_identity is missing else l_0_identity), 'key'))
    yield '" data-traits="'
    yield escape(environment.getattr((undefined(name='identity') if l_0_identity is missing else l_0_identity), 'traits'))
    yield '">\n<div aria-live="polite"><div class="cb-stem">'
    yield escape((undefined(name='front') if l_0_front is missing else l_0_front))
    yield '</div>\n'
    for l_1_part in (undefined(name='back') if l_0_back is missing else l_0_back):
        _loop_vars = {}
        pass
        yield '<div class="cb-side cb-wording cb-hidden">'
        yield escape(l_1_part)
        yield '</div>\n'
    l_1_part = missing
    yield '</div>\n<div class="cb-actions"><button type="button" class="cb-button" data-flip>'
    yield escape(t_2('Show answer'))
    yield '</button></div>\n'
    if (undefined(name='credit') if l_0_credit is missing else l_0_credit):
        pass
        yield '<p class="cb-credit">'
        yield escape(t_1((undefined(name='credit') if l_0_credit is missing else l_0_credit)))
        yield '</p>\n'
    yield '</cb-card>'

blocks = {}
debug_info = '1=29&2=35&3=37&4=41&7=45&8=47&9=50'
from coursebank.templates.escaping import escape
