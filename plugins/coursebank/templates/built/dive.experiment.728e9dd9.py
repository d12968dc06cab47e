from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'dive/experiment.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_anchor = resolve('anchor')
    l_0_block = resolve('block')
    l_0_data = resolve('data')
    l_0_title = resolve('title')
    l_0_controls = resolve('controls')
    l_0_outputs = resolve('outputs')
    l_0_axes = resolve('axes')
    l_0_code = resolve('code')
    l_0_call = resolve('call')
    l_0_credit = resolve('credit')
    l_0_hints = resolve('hints')
    l_0_attributes = l_0_dial = missing
    try:
        t_1 = environment.filters['credit']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'credit' found.")
    try:
        t_2 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_3 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_4 = environment.filters['reject']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'reject' found.")
    try:
        t_5 = environment.filters['select']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 'select' found.")
    try:
        t_6 = environment.filters['string']
    except KeyError:
        @internalcode
        def t_6(*unused):
            raise TemplateRuntimeError("No filter named 'string' found.")
    try:
        t_7 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_7(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    try:
        t_8 = environment.filters['value']
    except KeyError:
        @internalcode
        def t_8(*unused):
            raise TemplateRuntimeError("No filter named 'value' found.")
    pass
    included_template = environment.get_template('parts/field.html', 'dive/experiment.html')._get_default_module(context)
    l_0_attributes = getattr(included_template, 'attributes', missing)
    if l_0_attributes is missing:
        l_0_attributes = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'dive/experiment.html') does not export the requested name 'attributes'", name='attributes')
    context.vars['attributes'] = l_0_attributes
    context.exported_vars.discard('attributes')
    def macro(l_1_id, l_1_label, l_1_words, l_1_last):
        t_9 = []
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_label is missing:
            l_1_label = undefined("parameter 'label' was not provided", name='label')
        if l_1_words is missing:
            l_1_words = undefined("parameter 'words' was not provided", name='words')
        if l_1_last is missing:
            l_1_last = undefined("parameter 'last' was not provided", name='last')
        pass
        t_9.extend((
            '<div class="cb-dial"><label for="',
            escape(l_1_id),
            '">',
            escape(l_1_label),
            '</label><input type="range" min="0" max="',
            escape(l_1_last),
            '" value="0" autocomplete="off" aria-label="',
            escape(t_7('Slider for {name}', name=l_1_words)),
            '"><input ',
            escape(context.call((undefined(name='attributes') if l_0_attributes is missing else l_0_attributes))),
            ' id="',
            escape(l_1_id),
            '" size="6" dir="ltr"></div>\n',
        ))
        return concat(t_9)
    context.exported_vars.add('dial')
    context.vars['dial'] = l_0_dial = Macro(environment, macro, 'dial', ('id', 'label', 'words', 'last'), False, False, False, context.eval_ctx.autoescape)
    yield '<cb-experiment class="cb-block" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield '" data-id="'
    yield escape(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'id'))
    yield '" data-experiment=\''
    yield escape((undefined(name='data') if l_0_data is missing else l_0_data))
    yield '\' role="group" aria-labelledby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':n">\n<div class="cb-head"><span id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':n"><span class="cb-number">'
    yield escape(t_7('Experiment'))
    yield '</span>'
    if (undefined(name='title') if l_0_title is missing else l_0_title):
        pass
        yield ' <span class="cb-title">'
        yield escape((undefined(name='title') if l_0_title is missing else l_0_title))
        yield '</span>'
    yield '</span><span class="cb-kind">'
    yield escape(t_7('Seed {seed}', seed=t_6(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'seed'))))
    yield '</span></div>\n<div class="cb-controls">\n'
    l_1_loop = missing
    for l_1_control, l_1_loop in LoopContext((undefined(name='controls') if l_0_controls is missing else l_0_controls), undefined):
        l_1_id = missing
        _loop_vars = {}
        pass
        l_1_id = markup_join(((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), ':c', environment.getattr(l_1_loop, 'index'), ))
        _loop_vars['id'] = l_1_id
        if (t_3(context.eval_ctx, t_4(context, environment.getattr(l_1_control, 'choices'), 'number')) or t_3(context.eval_ctx, t_5(context, environment.getattr(l_1_control, 'choices'), 'boolean'))):
            pass
            yield '<div class="cb-dial"><label for="'
            yield escape((undefined(name='id') if l_1_id is missing else l_1_id))
            yield '">'
            yield escape(environment.getattr(l_1_control, 'label'))
            yield '</label><select class="cb-field" id="'
            yield escape((undefined(name='id') if l_1_id is missing else l_1_id))
            yield '" autocomplete="off">'
            for l_2_value in environment.getattr(l_1_control, 'choices'):
                _loop_vars = {}
                pass
                yield '<option>'
                yield escape(t_8(l_2_value))
                yield '</option>'
            l_2_value = missing
            yield '</select></div>\n'
        else:
            pass
            yield escape(context.call((undefined(name='dial') if l_0_dial is missing else l_0_dial), (undefined(name='id') if l_1_id is missing else l_1_id), environment.getattr(l_1_control, 'label'), environment.getattr(l_1_control, 'words'), (t_2(environment.getattr(l_1_control, 'choices')) - 1), _loop_vars=_loop_vars))
            yield '\n'
    l_1_loop = l_1_control = l_1_id = missing
    yield '</div>\n<div class="cb-actions"><button type="button" class="cb-button cb-main" data-run aria-describedby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':s" disabled>'
    yield escape(t_7('Run'))
    yield '</button><span class="cb-quiet cb-said" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':s"></span></div>\n<div role="status">\n<p class="cb-quiet cb-setting"></p>\n<dl class="cb-figures">\n'
    def t_10(fiter):
        for l_1_output in fiter:
            if (environment.getattr(l_1_output, 'is_shown') and (not environment.getattr(l_1_output, 'is_list'))):
                yield l_1_output
    for l_1_output in t_10((undefined(name='outputs') if l_0_outputs is missing else l_0_outputs)):
        _loop_vars = {}
        pass
        yield '<div data-output="'
        yield escape(environment.getattr(l_1_output, 'name'))
        yield '"><dt>'
        yield escape(environment.getattr(l_1_output, 'html'))
        yield '</dt><dd>–</dd></div>\n'
    l_1_output = missing
    yield '</dl>\n</div>\n'
    def t_11(fiter):
        for l_1_output in fiter:
            if environment.getattr(l_1_output, 'is_list'):
                yield l_1_output
    l_1_loop = missing
    for l_1_output, l_1_loop in LoopContext(t_11((undefined(name='outputs') if l_0_outputs is missing else l_0_outputs)), undefined):
        _loop_vars = {}
        pass
        yield '<div class="cb-list-output" data-output="'
        yield escape(environment.getattr(l_1_output, 'name'))
        yield '" role="group" aria-labelledby="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':o'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield '">\n<dl class="cb-figures"><div><dt id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':o'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield '">'
        yield escape(environment.getattr(l_1_output, 'html'))
        yield '</dt><dd aria-live="polite">–</dd></div></dl>\n'
        yield escape(context.call((undefined(name='dial') if l_0_dial is missing else l_0_dial), markup_join(((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), ':l', environment.getattr(l_1_loop, 'index'), )), t_7('Position'), environment.getattr(l_1_output, 'words'), 0, _loop_vars=_loop_vars))
        yield '\n</div>\n'
    l_1_loop = l_1_output = missing
    if (undefined(name='axes') if l_0_axes is missing else l_0_axes):
        pass
        yield '<div class="cb-plot" aria-hidden="true">\n<p class="cb-legend">'
        l_1_loop = missing
        for l_1_axis, l_1_loop in LoopContext((undefined(name='axes') if l_0_axes is missing else l_0_axes)[1:], undefined):
            _loop_vars = {}
            pass
            yield '<span class="cb-series-'
            yield escape(environment.getattr(l_1_loop, 'index0'))
            yield '"><svg viewBox="-14 -7 28 14"></svg>'
            yield escape(environment.getattr(l_1_axis, 'html'))
            yield '</span> '
        l_1_loop = l_1_axis = missing
        yield '</p>\n<div class="cb-plot-area"><svg></svg><p class="cb-quiet">'
        yield escape(t_7('Each run adds its points here.'))
        yield '</p></div>\n<p class="cb-axis">'
        yield escape(environment.getattr(environment.getitem((undefined(name='axes') if l_0_axes is missing else l_0_axes), 0), 'html'))
        yield '</p>\n<p class="cb-axis cb-quiet cb-faded"></p>\n</div>\n'
    yield '<details class="cb-fold"><summary>'
    yield escape(t_7('Table of your runs'))
    yield '</summary>\n<div class="cb-scroll" tabindex="0" role="group" aria-label="'
    yield escape(t_7('Table of your runs'))
    yield '"><table class="cb-runs"><thead><tr>'
    for l_1_control in (undefined(name='controls') if l_0_controls is missing else l_0_controls):
        _loop_vars = {}
        pass
        yield '<th scope="col">'
        yield escape(environment.getattr(l_1_control, 'label'))
        yield '</th>'
    l_1_control = missing
    def t_12(fiter):
        for l_1_output in fiter:
            if (not environment.getattr(l_1_output, 'is_list')):
                yield l_1_output
    for l_1_output in t_12((undefined(name='outputs') if l_0_outputs is missing else l_0_outputs)):
        _loop_vars = {}
        pass
        yield '<th scope="col">'
        yield escape(environment.getattr(l_1_output, 'html'))
        yield '</th>'
    l_1_output = missing
    yield '</tr></thead><tbody></tbody></table></div>\n</details>\n'
    if (undefined(name='code') if l_0_code is missing else l_0_code):
        pass
        yield '<details class="cb-fold"><summary>'
        yield escape(t_7('Read the code'))
        yield '</summary>\n<p class="cb-quiet">'
        t_13 = []
        pass
        t_13.extend((
            '<code>',
            escape(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'function')),
            '(seed=',
            escape(environment.getattr((undefined(name='block') if l_0_block is missing else l_0_block), 'seed')),
            escape((', …' if (undefined(name='controls') if l_0_controls is missing else l_0_controls) else cond_expr_undefined("the inline if-expression on line 45 in 'dive/experiment.html' evaluated to false and no else section was defined."))),
            ')</code>',
        ))
        l_0_call = (Markup if context.eval_ctx.autoescape else identity)(concat(t_13))
        context.vars['call'] = l_0_call
        context.exported_vars.add('call')
        yield escape(t_7('Each result is what {call} returned when this site was built.', call=(undefined(name='call') if l_0_call is missing else l_0_call)))
        yield '</p>\n'
        yield escape((undefined(name='code') if l_0_code is missing else l_0_code))
        yield '\n'
        if (undefined(name='credit') if l_0_credit is missing else l_0_credit):
            pass
            yield '<p class="cb-credit">'
            yield escape(t_1((undefined(name='credit') if l_0_credit is missing else l_0_credit)))
            yield '</p>\n'
        yield '</details>\n'
    if (undefined(name='hints') if l_0_hints is missing else l_0_hints):
        pass
        yield '<div class="cb-hints" aria-live="polite">\n'
        l_1_loop = missing
        for (l_1_after, l_1_hint), l_1_loop in LoopContext((undefined(name='hints') if l_0_hints is missing else l_0_hints), undefined):
            _loop_vars = {}
            pass
            yield '<div class="cb-part" data-after="'
            yield escape(l_1_after)
            yield '"><p class="cb-part-title">'
            yield escape(t_7('Hint {number} of {count}', number=environment.getattr(l_1_loop, 'index'), count=environment.getattr(l_1_loop, 'length')))
            yield '</p><div><span class="cb-quiet">'
            yield escape(t_7('Opens after {count} runs.', one='Opens after {count} run.', count=l_1_after))
            yield '</span></div><template>'
            yield escape(l_1_hint)
            yield '</template></div>\n'
        l_1_loop = l_1_after = l_1_hint = missing
        yield '</div>\n'
    yield '</cb-experiment>'

blocks = {}
debug_info = '1=71&2=77&3=90&5=107&6=115&8=128&9=132&10=134&11=137&13=153&17=157&21=163&22=171&26=177&27=186&28=192&29=198&32=201&34=205&35=215&36=217&40=220&41=222&43=243&44=246&45=252&46=263&47=265&48=268&52=271&54=275&55=279'
from coursebank.templates.escaping import escape
