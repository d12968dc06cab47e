from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'question/note.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_anchor = resolve('anchor')
    l_0_title = resolve('title')
    l_0_texts = resolve('texts')
    l_0_credit = resolve('credit')
    try:
        t_1 = environment.filters['credit']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'credit' found.")
    try:
        t_2 = environment.filters['in_own_direction']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'in_own_direction' found.")
    pass
    yield '<cb-question id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield '" data-type="note" data-state="unanswered">\n'
    if (undefined(name='title') if l_0_title is missing else l_0_title):
        pass
        yield '<div class="cb-head"><span class="cb-title">'
        yield escape(t_2((undefined(name='title') if l_0_title is missing else l_0_title)))
        yield '</span></div>\n'
    for l_1_text in (undefined(name='texts') if l_0_texts is missing else l_0_texts):
        _loop_vars = {}
        pass
        yield '<div class="cb-stem">'
        yield escape(l_1_text)
        yield '</div>\n'
    l_1_text = missing
    if (undefined(name='credit') if l_0_credit is missing else l_0_credit):
        pass
        yield '<p class="cb-credit">'
        yield escape(t_1((undefined(name='credit') if l_0_credit is missing else l_0_credit)))
        yield '</p>\n'
    yield '</cb-question>'

blocks = {}
debug_info = '1=28&2=30&3=33&5=35&6=39&8=42&9=45'
from coursebank.templates.escaping import escape
