from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/parts/lettered.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_part = resolve('part')
    l_0_anchor = resolve('anchor')
    l_0_letter = resolve('letter')
    l_0_shows_points = resolve('shows_points')
    l_0_question = resolve('question')
    l_0_stem = resolve('stem')
    l_0_hints = resolve('hints')
    l_0_held_back = resolve('held_back')
    try:
        t_1 = environment.filters['points']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'points' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<div class="cb-lettered" data-part="'
    yield escape(environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'type'))
    yield '" role="group" aria-labelledby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':n '
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t">\n<span class="cb-part-letter" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':n">'
    yield escape((undefined(name='letter') if l_0_letter is missing else l_0_letter))
    yield '</span>\n<div class="cb-part-body">\n'
    if (undefined(name='shows_points') if l_0_shows_points is missing else l_0_shows_points):
        pass
        yield '<span class="cb-part-points cb-quiet">'
        yield escape(t_1(environment.getattr((undefined(name='question') if l_0_question is missing else l_0_question), 'points')))
        yield '</span>\n'
    yield '<div class="cb-stem" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t">'
    yield escape((undefined(name='stem') if l_0_stem is missing else l_0_stem))
    yield '</div>\n'
    yield from context.blocks['controls'][0](context)
    yield from context.blocks['after'][0](context)
    yield '</div>\n'
    if (undefined(name='hints') if l_0_hints is missing else l_0_hints):
        pass
        yield '<div class="cb-hints" aria-live="polite"></div>\n<div class="cb-actions"><button type="button" class="cb-button" data-action="hint" aria-label="'
        yield escape(t_2('Hint'))
        yield ' '
        yield escape((undefined(name='letter') if l_0_letter is missing else l_0_letter))
        yield '">'
        yield escape(t_2('Hint'))
        yield '</button></div>\n'
    l_1_loop = missing
    for l_1_text, l_1_loop in LoopContext((undefined(name='hints') if l_0_hints is missing else l_0_hints), undefined):
        _loop_vars = {}
        pass
        yield '<template data-for="hint'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield '">'
        yield escape(l_1_text)
        yield '</template>\n'
    l_1_loop = l_1_text = missing
    for (l_1_name, l_1_text) in context.call(environment.getattr((undefined(name='held_back') if l_0_held_back is missing else l_0_held_back), 'items')):
        _loop_vars = {}
        pass
        yield '<template data-for="'
        yield escape(l_1_name)
        yield '">'
        yield escape(l_1_text)
        yield '</template>\n'
    l_1_name = l_1_text = missing
    yield '</div>'

def block_controls(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

def block_after(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    pass

blocks = {'controls': block_controls, 'after': block_after}
debug_info = '2=32&3=38&5=42&6=45&8=48&9=52&10=53&12=55&14=58&16=65&17=69&19=74&20=78&9=85&10=94'
from coursebank.templates.escaping import escape
