from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'lab/lab.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_tasks = resolve('tasks')
    l_0_confirmation = l_0_totals = l_0_hand_in = missing
    try:
        t_1 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_2 = environment.filters['plain']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'plain' found.")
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
    included_template = environment.get_template('confirm/confirm.html', 'lab/lab.html')._get_default_module(context)
    l_0_confirmation = getattr(included_template, 'confirmation', missing)
    if l_0_confirmation is missing:
        l_0_confirmation = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'lab/lab.html') does not export the requested name 'confirmation'", name='confirmation')
    context.vars['confirmation'] = l_0_confirmation
    context.exported_vars.discard('confirmation')
    included_template = environment.get_template('progress/totals.html', 'lab/lab.html')._get_default_module(context)
    l_0_totals = getattr(included_template, 'totals', missing)
    if l_0_totals is missing:
        l_0_totals = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'lab/lab.html') does not export the requested name 'totals'", name='totals')
    context.vars['totals'] = l_0_totals
    context.exported_vars.discard('totals')
    included_template = environment.get_template('hand-in/hand-in.html', 'lab/lab.html')._get_default_module(context)
    l_0_hand_in = getattr(included_template, 'hand_in', missing)
    if l_0_hand_in is missing:
        l_0_hand_in = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'lab/lab.html') does not export the requested name 'hand_in'", name='hand_in')
    context.vars['hand_in'] = l_0_hand_in
    context.exported_vars.discard('hand_in')
    yield '<cb-lab id="lab" data-score="0" role="region" aria-labelledby="cb-lab-title">\n<p class="cb-lab-title" id="cb-lab-title">'
    yield escape(t_4('Lab: what’s graded'))
    yield '</p>\n<dl class="cb-totals">\n<div><dt>'
    yield escape(t_4('Lab score'))
    yield '</dt><dd><span data-lab="score">0</span> / 100</dd></div>\n'
    yield escape(context.call((undefined(name='totals') if l_0_totals is missing else l_0_totals)))
    yield '\n</dl>\n<div role="list">\n'
    for l_1_task in (undefined(name='tasks') if l_0_tasks is missing else l_0_tasks):
        _loop_vars = {}
        pass
        yield '<div role="listitem"><a class="cb-task" href="#'
        yield escape(environment.getattr(l_1_task, 'anchor'))
        yield '" data-task="'
        yield escape(environment.getattr(l_1_task, 'anchor'))
        yield '" data-points="'
        yield escape(t_2(environment.getattr(environment.getattr(l_1_task, 'question'), 'points')))
        yield '"><span class="cb-number">'
        yield escape(environment.getattr(l_1_task, 'number'))
        yield '</span> <span class="cb-wording">'
        yield escape(environment.getattr(l_1_task, 'title'))
        yield '</span> <span class="cb-quiet"><span class="cb-earned"></span>'
        yield escape((t_4('{result}, self-marked', result=t_3(environment.getattr(environment.getattr(l_1_task, 'question'), 'points'))) if (environment.getattr(environment.getattr(l_1_task, 'question'), 'type') == 'explain') else t_3(environment.getattr(environment.getattr(l_1_task, 'question'), 'points'))))
        yield '</span></a></div>\n'
    l_1_task = missing
    yield '</div>\n<div class="cb-lab-foot"><span data-lab="answered">'
    yield escape(t_4('{answered} / {count} answered', answered=0, count=t_1((undefined(name='tasks') if l_0_tasks is missing else l_0_tasks))))
    yield '</span><progress max="'
    yield escape(t_1((undefined(name='tasks') if l_0_tasks is missing else l_0_tasks)))
    yield '" value="0" aria-hidden="true"></progress><button type="button" class="cb-button" data-ask>'
    yield escape(t_4('Restart lab'))
    yield '</button></div>\n<p class="cb-quiet">'
    yield escape(t_4('Your first answer to each task counts; trying again is for learning. Hints are free, and showing the answer first earns nothing.'))
    yield ' '
    yield escape(t_4('[Ctrl]+[Enter] checks the task that you are in.', tag='kbd'))
    yield '</p>\n'
    yield escape(context.call((undefined(name='hand_in') if l_0_hand_in is missing else l_0_hand_in)))
    yield '\n'
    yield escape(context.call((undefined(name='confirmation') if l_0_confirmation is missing else l_0_confirmation), t_4('Restart the lab?'), t_4('Your answers and your score on this page will be cleared. You keep your XP.'), t_4('Restart')))
    yield '\n</cb-lab>'

blocks = {}
debug_info = '1=37&2=43&3=49&5=56&7=58&8=60&11=62&12=66&15=80&16=86&17=90&18=92'
from coursebank.templates.escaping import escape
