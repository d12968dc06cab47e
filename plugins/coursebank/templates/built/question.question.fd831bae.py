from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'question/question.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_is_copy = resolve('is_copy')
    l_0_variant = resolve('variant')
    l_0_answer_key = resolve('answer_key')
    l_0_anchor = resolve('anchor')
    l_0_question = resolve('question')
    l_0_identity = resolve('identity')
    l_0_task_type = resolve('task_type')
    l_0_number = resolve('number')
    l_0_title = resolve('title')
    l_0_stem = resolve('stem')
    l_0_hints = resolve('hints')
    l_0_credit = resolve('credit')
    l_0_held_back = resolve('held_back')
    l_0_copies = resolve('copies')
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
    try:
        t_3 = environment.filters['points']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'points' found.")
    try:
        t_4 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    if (undefined(name='is_copy') if l_0_is_copy is missing else l_0_is_copy):
        pass
        yield '<template data-variant="'
        yield escape((undefined(name='variant') if l_0_variant is missing else l_0_variant))
        yield '" data-answer=\''
        yield escape((undefined(name='answer_key') if l_0_answer_key is missing else l_0_answer_key))
        yield "'>\n"
    else:
        pass
        yield '<cb-question id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield '" data-type="'
        yield escape(environment.getattr((undefined(name='question') if l_0_question is missing else l_0_question), 'type'))
        yield '" data-state="unanswered" data-key="'
        yield escape(environment.getattr((undefined(name='identity') if l_0_identity is missing else l_0_identity), 'key'))
        yield '"'
        if (environment.getattr((undefined(name='identity') if l_0_identity is missing else l_0_identity), 'traits') != environment.getattr((undefined(name='identity') if l_0_identity is missing else l_0_identity), 'key')):
            pass
            yield ' data-traits="'
            yield escape(environment.getattr((undefined(name='identity') if l_0_identity is missing else l_0_identity), 'traits'))
            yield '"'
        if (undefined(name='variant') if l_0_variant is missing else l_0_variant):
            pass
            yield ' data-variant="'
            yield escape((undefined(name='variant') if l_0_variant is missing else l_0_variant))
            yield '"'
        if (environment.getattr((undefined(name='question') if l_0_question is missing else l_0_question), 'points') != 1):
            pass
            yield ' data-points="'
            yield escape(environment.getattr((undefined(name='question') if l_0_question is missing else l_0_question), 'points'))
            yield '"'
        yield " data-answer='"
        yield escape((undefined(name='answer_key') if l_0_answer_key is missing else l_0_answer_key))
        yield '\' role="group" aria-labelledby="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':n">\n'
    if (undefined(name='task_type') if l_0_task_type is missing else l_0_task_type):
        pass
        yield '<div class="cb-head"><span id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':n"><span class="cb-number">'
        yield escape(t_4('Task {number}', number=(undefined(name='number') if l_0_number is missing else l_0_number)))
        yield ' · '
        yield escape((undefined(name='task_type') if l_0_task_type is missing else l_0_task_type))
        yield ' · '
        yield escape(t_3(environment.getattr((undefined(name='question') if l_0_question is missing else l_0_question), 'points')))
        yield '</span>'
        if (undefined(name='title') if l_0_title is missing else l_0_title):
            pass
            yield ' <span class="cb-title">'
            yield escape(t_2((undefined(name='title') if l_0_title is missing else l_0_title)))
            yield '</span>'
        yield '</span><span class="cb-badge" data-idle="'
        yield escape(t_4('Not answered'))
        yield '">'
        yield escape(t_4('Not answered'))
        yield '</span></div>\n'
    else:
        pass
        yield '<div class="cb-head"><span id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':n"><span class="cb-number">'
        yield escape(t_4('Question {number}', number=(undefined(name='number') if l_0_number is missing else l_0_number)))
        yield '</span>'
        if (undefined(name='title') if l_0_title is missing else l_0_title):
            pass
            yield ' <span class="cb-title">'
            yield escape(t_2((undefined(name='title') if l_0_title is missing else l_0_title)))
            yield '</span>'
        yield '</span><span class="cb-badge"></span></div>\n'
    yield '<div class="cb-stem" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t">'
    yield escape((undefined(name='stem') if l_0_stem is missing else l_0_stem))
    yield '</div>\n'
    yield from context.blocks['controls'][0](context)
    if (undefined(name='hints') if l_0_hints is missing else l_0_hints):
        pass
        yield '<div class="cb-hints" aria-live="polite"></div>\n'
    yield '<div class="cb-actions"><button type="button" class="cb-button cb-main" data-action="check">'
    yield escape(t_4('Check'))
    yield '</button>'
    if (undefined(name='hints') if l_0_hints is missing else l_0_hints):
        pass
        yield '<button type="button" class="cb-button" data-action="hint">'
        yield escape(t_4('Hint'))
        yield '</button>'
    yield '<button type="button" class="cb-button" data-action="show">'
    yield escape(t_4('Show answer'))
    yield '</button>'
    if (undefined(name='variant') if l_0_variant is missing else l_0_variant):
        pass
        yield '<button type="button" class="cb-button" data-action="vary">'
        yield escape(t_4('Try other numbers'))
        yield '</button>'
    yield '<button type="button" class="cb-button" data-action="retry" hidden>'
    yield escape(t_4('Try again'))
    yield '</button>'
    if (undefined(name='task_type') if l_0_task_type is missing else l_0_task_type):
        pass
        yield '<span class="cb-counted cb-quiet"></span>'
    yield '</div>\n<div class="cb-status" role="status"></div>\n'
    yield from context.blocks['after'][0](context)
    if (undefined(name='credit') if l_0_credit is missing else l_0_credit):
        pass
        yield '<p class="cb-credit">'
        yield escape(t_1((undefined(name='credit') if l_0_credit is missing else l_0_credit)))
        yield '</p>\n'
    for (l_1_name, l_1_text) in context.call(environment.getattr((undefined(name='held_back') if l_0_held_back is missing else l_0_held_back), 'items')):
        _loop_vars = {}
        pass
        yield '<template data-for="'
        yield escape(l_1_name)
        yield '">'
        yield escape(l_1_text)
        yield '</template>\n'
    l_1_name = l_1_text = missing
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
    if (undefined(name='is_copy') if l_0_is_copy is missing else l_0_is_copy):
        pass
        yield '</template>\n'
    else:
        pass
        yield escape((undefined(name='copies') if l_0_copies is missing else l_0_copies))
        yield '</cb-question>\n'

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
debug_info = '2=49&3=52&5=59&7=85&8=88&10=109&12=120&13=124&14=125&17=129&18=131&19=137&20=139&21=145&22=147&24=151&25=152&26=155&28=157&29=161&31=167&32=171&34=176&37=181&13=184&24=193'
from coursebank.templates.escaping import escape
