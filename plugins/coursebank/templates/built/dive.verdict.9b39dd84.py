from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'dive/verdict.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_at = resolve('at')
    l_0_anchor = resolve('anchor')
    l_0_block = resolve('block')
    l_0_setting_number = resolve('setting_number')
    l_0_results = resolve('results')
    l_0_explanation = resolve('explanation')
    l_0_equations = l_0_setting = missing
    try:
        t_1 = environment.filters['float']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'float' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    try:
        t_3 = environment.filters['value']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'value' found.")
    try:
        t_4 = environment.filters['with_semicolons']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'with_semicolons' found.")
    pass
    l_0_equations = []
    context.vars['equations'] = l_0_equations
    context.exported_vars.add('equations')
    for (l_1_label, l_1_value) in (undefined(name='at') if l_0_at is missing else l_0_at):
        l_1_equation = l_1__ = missing
        _loop_vars = {}
        pass
        t_5 = []
        pass
        t_5.extend((
            escape(l_1_label),
            ' = <bdi>',
            escape(t_3(l_1_value)),
            '</bdi>',
        ))
        l_1_equation = (Markup if context.eval_ctx.autoescape else identity)(concat(t_5))
        _loop_vars['equation'] = l_1_equation
        l_1__ = context.call(environment.getattr((undefined(name='equations') if l_0_equations is missing else l_0_equations), 'append'), (undefined(name='equation') if l_1_equation is missing else l_1_equation), _loop_vars=_loop_vars)
        _loop_vars['_'] = l_1__
    l_1_label = l_1_value = l_1_equation = l_1__ = missing
    l_0_setting = (t_4((undefined(name='equations') if l_0_equations is missing else l_0_equations)) if (undefined(name='at') if l_0_at is missing else l_0_at) else '')
    context.vars['setting'] = l_0_setting
    context.exported_vars.add('setting')
    yield '<cb-verdict class="cb-block" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield '" data-prediction="'
    yield escape(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'prediction'))
    yield '" data-experiment="'
    yield escape(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'experiment'))
    yield '" data-setting="'
    yield escape((undefined(name='setting_number') if l_0_setting_number is missing else l_0_setting_number))
    yield '">\n<div class="cb-head"><span class="cb-number">'
    yield escape(t_2('Prediction and result'))
    yield '</span></div>\n<div role="status"></div>\n<p class="cb-pending">'
    yield escape((t_2('Run the experiment with {setting}, and the result will stand here beside your prediction.', setting=(undefined(name='setting') if l_0_setting is missing else l_0_setting)) if (undefined(name='at') if l_0_at is missing else l_0_at) else t_2('Run the experiment, and the result will stand here beside your prediction.')))
    yield '</p>\n<template>\n'
    if (undefined(name='at') if l_0_at is missing else l_0_at):
        pass
        yield '<p class="cb-quiet cb-setting">'
        yield escape((undefined(name='setting') if l_0_setting is missing else l_0_setting))
        yield '</p>\n'
    yield '<dl class="cb-figures"><div><dt>'
    yield escape(t_2('Your prediction'))
    yield '</dt><dd></dd></div>'
    for l_1_result in (undefined(name='results') if l_0_results is missing else l_0_results):
        _loop_vars = {}
        pass
        yield '<div><dt>'
        yield escape(environment.getattr(l_1_result, 'html'))
        yield '</dt><dd data-value="'
        yield escape(t_1(environment.getattr(l_1_result, 'value')))
        yield '"></dd></div>'
    l_1_result = missing
    yield '</dl>\n<p class="cb-judgement"></p>\n'
    if (undefined(name='explanation') if l_0_explanation is missing else l_0_explanation):
        pass
        yield '<div class="cb-part cb-why"><p class="cb-part-title">'
        yield escape(t_2('Explanation'))
        yield '</p><div>'
        yield escape((undefined(name='explanation') if l_0_explanation is missing else l_0_explanation))
        yield '</div></div>\n'
    yield '</template>\n</cb-verdict>'

blocks = {}
debug_info = '1=42&2=45&3=52&4=59&6=62&7=66&8=74&10=76&12=78&13=81&15=84&17=96&18=99'
from coursebank.templates.escaping import escape
