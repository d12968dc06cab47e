from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'dive/gate.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_anchor = resolve('anchor')
    l_0_stem = resolve('stem')
    l_0_needs = resolve('needs')
    l_0_settings = resolve('settings')
    l_0_block = resolve('block')
    l_0_condition = resolve('condition')
    l_0_explanation = resolve('explanation')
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
    yield '<cb-gate class="cb-block" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield '" data-state="unmet" role="group" aria-labelledby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':n">\n<div class="cb-head"><span class="cb-number" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':n">'
    yield escape(t_2('Your target'))
    yield '</span><span class="cb-badge" role="status">'
    yield escape(t_2('Not met yet'))
    yield '</span></div>\n<div class="cb-stem">'
    yield escape((undefined(name='stem') if l_0_stem is missing else l_0_stem))
    yield '</div>\n<div class="cb-rows" role="list">\n'
    l_1_loop = missing
    for l_1_need, l_1_loop in LoopContext((undefined(name='needs') if l_0_needs is missing else l_0_needs), undefined):
        _loop_vars = {}
        pass
        yield '<div class="cb-row cb-condition" role="listitem" data-key="'
        yield escape(environment.getattr(environment.getattr(l_1_need, 'identity'), 'key'))
        yield '"><div class="cb-wording"><a class="cb-part-title" href="'
        yield escape((t_1(environment.getattr(l_1_need, 'uri')) if environment.getattr(l_1_need, 'uri') else cond_expr_undefined("the inline if-expression on line 6 in 'dive/gate.html' evaluated to false and no else section was defined.")))
        yield '#'
        yield escape(environment.getattr(environment.getattr(l_1_need, 'identity'), 'anchor'))
        yield '" id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':a'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield '" aria-labelledby="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':a'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield ' '
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':q'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield '">'
        yield escape(t_2('A right answer to'))
        yield '</a><div id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':q'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield '">'
        yield escape(environment.getattr(l_1_need, 'label'))
        yield '</div></div><span class="cb-quiet cb-standing-of">'
        yield escape(t_2('Not met yet'))
        yield '</span></div>\n'
    l_1_loop = l_1_need = missing
    if (undefined(name='settings') if l_0_settings is missing else l_0_settings):
        pass
        yield '<div class="cb-row cb-condition" role="listitem" data-experiment="'
        yield escape(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'experiment'))
        yield '" data-settings=\''
        yield escape((undefined(name='settings') if l_0_settings is missing else l_0_settings))
        yield '\'><div class="cb-wording"><span class="cb-part-title">'
        yield escape((t_2('A run in which') if environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'when') else t_2('A run of the experiment')))
        yield '</span>'
        if environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'when'):
            pass
            yield '<div>'
            yield escape((undefined(name='condition') if l_0_condition is missing else l_0_condition))
            yield '</div>'
        yield '</div><span class="cb-quiet cb-standing-of">'
        yield escape(t_2('Not met yet'))
        yield '</span></div>\n'
    yield '</div>\n'
    if (undefined(name='explanation') if l_0_explanation is missing else l_0_explanation):
        pass
        yield '<div class="cb-part cb-why"><p class="cb-part-title">'
        yield escape(t_2('Explanation'))
        yield '</p><div>'
        yield escape((undefined(name='explanation') if l_0_explanation is missing else l_0_explanation))
        yield '</div></div>\n'
    yield '</cb-gate>'

blocks = {}
debug_info = '1=31&2=35&3=41&5=44&6=48&8=77&9=80&12=95&13=98'
from coursebank.templates.escaping import escape
