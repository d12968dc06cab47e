from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'dive/takeaway.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_anchor = resolve('anchor')
    l_0_key = resolve('key')
    l_0_traits = resolve('traits')
    l_0_words = resolve('words')
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<cb-takeaway class="cb-block" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield '" data-key="'
    yield escape((undefined(name='key') if l_0_key is missing else l_0_key))
    yield '" data-traits="'
    yield escape((undefined(name='traits') if l_0_traits is missing else l_0_traits))
    yield '">\n<div class="cb-head"><label class="cb-number" for="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':f">'
    yield escape(t_1('Your takeaway'))
    yield '</label></div>\n<textarea class="cb-field" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':f" rows="3" maxlength="5000" autocomplete="off" dir="auto" aria-describedby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':s">'
    yield escape((undefined(name='words') if l_0_words is missing else l_0_words))
    yield '</textarea>\n<div class="cb-actions"><button type="button" class="cb-button cb-main">'
    yield escape(t_1('Keep'))
    yield '</button><span class="cb-quiet cb-said" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':s" role="status">'
    yield escape(t_1('Put it in your own words, or keep it as it is.'))
    yield '</span></div>\n</cb-takeaway>'

blocks = {}
debug_info = '1=22&2=28&3=32&4=38'
from coursebank.templates.escaping import escape
