from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/cloze/gap.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_number = resolve('number')
    l_0_part = resolve('part')
    l_0_size = resolve('size')
    l_0_unit = resolve('unit')
    l_0_label = resolve('label')
    l_0_label_words = resolve('label_words')
    l_0_tolerance = resolve('tolerance')
    l_0_anchor = resolve('anchor')
    l_0_symbols = resolve('symbols')
    l_0_is_menu = resolve('is_menu')
    l_0_shuffle = resolve('shuffle')
    l_0_options = resolve('options')
    l_0_several = resolve('several')
    l_0_held_back = resolve('held_back')
    l_0_attributes = l_0_name = missing
    try:
        t_1 = environment.filters['dir_attribute']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'dir_attribute' found.")
    try:
        t_2 = environment.filters['in_own_direction']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'in_own_direction' found.")
    try:
        t_3 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_4 = environment.filters['labelled']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'labelled' found.")
    try:
        t_5 = environment.filters['map']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 'map' found.")
    try:
        t_6 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_6(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    try:
        t_7 = environment.filters['with_semicolons']
    except KeyError:
        @internalcode
        def t_7(*unused):
            raise TemplateRuntimeError("No filter named 'with_semicolons' found.")
    pass
    included_template = environment.get_template('parts/field.html', 'parts/cloze/gap.html')._get_default_module(context)
    l_0_attributes = getattr(included_template, 'attributes', missing)
    if l_0_attributes is missing:
        l_0_attributes = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'parts/cloze/gap.html') does not export the requested name 'attributes'", name='attributes')
    context.vars['attributes'] = l_0_attributes
    context.exported_vars.discard('attributes')
    l_0_name = t_6('Blank {number}', number=(undefined(name='number') if l_0_number is missing else l_0_number))
    context.vars['name'] = l_0_name
    context.exported_vars.add('name')
    yield '<span class="cb-gap" data-part="'
    yield escape(environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'type'))
    yield '">'
    if (environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'type') == 'short'):
        pass
        yield '<span class="cb-typed"><input '
        yield escape(context.call((undefined(name='attributes') if l_0_attributes is missing else l_0_attributes)))
        yield ' dir="auto" size="'
        yield escape((undefined(name='size') if l_0_size is missing else l_0_size))
        yield '" aria-label="'
        yield escape((undefined(name='name') if l_0_name is missing else l_0_name))
        yield '"></span>'
    elif (environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'type') == 'numeric'):
        pass
        l_0_unit = (t_6('(include the unit)') if environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'unit_penalty') else (undefined(name='unit') if l_0_unit is missing else l_0_unit))
        context.vars['unit'] = l_0_unit
        context.exported_vars.add('unit')
        if (undefined(name='label') if l_0_label is missing else l_0_label):
            pass
            yield escape((undefined(name='label') if l_0_label is missing else l_0_label))
            yield ' '
        yield '<span class="cb-typed"><input '
        yield escape(context.call((undefined(name='attributes') if l_0_attributes is missing else l_0_attributes)))
        yield ' dir="ltr" size="8" aria-label="'
        yield escape((t_4((undefined(name='name') if l_0_name is missing else l_0_name), (undefined(name='label_words') if l_0_label_words is missing else l_0_label_words)) if (undefined(name='label') if l_0_label is missing else l_0_label) else (undefined(name='name') if l_0_name is missing else l_0_name)))
        yield '"'
        if ((undefined(name='unit') if l_0_unit is missing else l_0_unit) or (undefined(name='tolerance') if l_0_tolerance is missing else l_0_tolerance)):
            pass
            yield ' aria-describedby="'
            yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
            yield ':u"'
        yield '></span>'
        if ((undefined(name='unit') if l_0_unit is missing else l_0_unit) or (undefined(name='tolerance') if l_0_tolerance is missing else l_0_tolerance)):
            pass
            yield '<span id="'
            yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
            yield ':u">'
            if (undefined(name='unit') if l_0_unit is missing else l_0_unit):
                pass
                yield '&nbsp;'
                yield escape(t_2((undefined(name='unit') if l_0_unit is missing else l_0_unit)))
            if (undefined(name='tolerance') if l_0_tolerance is missing else l_0_tolerance):
                pass
                yield '&nbsp;<bdi class="cb-quiet" dir="ltr">(±&nbsp;'
                yield escape((undefined(name='tolerance') if l_0_tolerance is missing else l_0_tolerance))
                yield ')</bdi>'
            yield '</span>'
    elif (environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'type') == 'formula'):
        pass
        yield '<label class="cb-unseen" for="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':f">'
        yield escape((undefined(name='name') if l_0_name is missing else l_0_name))
        yield '</label><span class="cb-typed"><input '
        yield escape(context.call((undefined(name='attributes') if l_0_attributes is missing else l_0_attributes)))
        yield ' id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':f" dir="ltr" size="14" aria-describedby="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':h"><button type="button" class="cb-button cb-keyboard" aria-pressed="false" aria-label="'
        yield escape(t_6('Math keyboard'))
        yield '" title="'
        yield escape(t_6('Math keyboard'))
        yield '"></button></span><span class="cb-symbols cb-quiet" id="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':h">'
        if (undefined(name='symbols') if l_0_symbols is missing else l_0_symbols):
            pass
            yield escape(t_6('Use {symbols}.', symbols=t_3(context.eval_ctx, (undefined(name='symbols') if l_0_symbols is missing else l_0_symbols), ', ')))
        yield '</span><span class="cb-preview">'
        yield escape(t_6('Read as:'))
        yield ' <span></span></span>'
    elif (undefined(name='is_menu') if l_0_is_menu is missing else l_0_is_menu):
        pass
        yield '<span class="cb-typed"><select class="cb-field" aria-label="'
        yield escape((undefined(name='name') if l_0_name is missing else l_0_name))
        yield '" autocomplete="off"'
        if (undefined(name='shuffle') if l_0_shuffle is missing else l_0_shuffle):
            pass
            yield ' data-shuffle'
        yield '><option value="">'
        yield escape(t_6('Choose…'))
        yield '</option>'
        for l_1_option in (undefined(name='options') if l_0_options is missing else l_0_options):
            _loop_vars = {}
            pass
            yield '<option value="'
            yield escape(environment.getattr(l_1_option, 'key'))
            yield '"'
            yield escape(t_1(environment.getattr(l_1_option, 'name')))
            yield '>'
            yield escape((markup_join((environment.getattr(l_1_option, 'letter'), '. ', )) if environment.getattr(l_1_option, 'letter') else cond_expr_undefined("the inline if-expression on line 15 in 'parts/cloze/gap.html' evaluated to false and no else section was defined.")))
            yield escape(environment.getattr(l_1_option, 'name'))
            yield '</option>'
        l_1_option = missing
        yield '</select></span><span class="cb-on-paper"> ('
        yield escape(t_7(t_5(context, t_5(context, (undefined(name='options') if l_0_options is missing else l_0_options), attribute='name'), 'in_own_direction')))
        yield ')</span>'
    else:
        pass
        l_0_several = (environment.getattr((undefined(name='part') if l_0_part is missing else l_0_part), 'type') == 'multiple')
        context.vars['several'] = l_0_several
        context.exported_vars.add('several')
        yield '<span class="cb-picks" role="'
        if (not (undefined(name='several') if l_0_several is missing else l_0_several)):
            pass
            yield 'radio'
        yield 'group" aria-label="'
        yield escape((undefined(name='name') if l_0_name is missing else l_0_name))
        yield '"'
        if (undefined(name='shuffle') if l_0_shuffle is missing else l_0_shuffle):
            pass
            yield ' data-shuffle'
        yield '>'
        for l_1_option in (undefined(name='options') if l_0_options is missing else l_0_options):
            _loop_vars = {}
            pass
            yield '<label class="cb-row cb-option"><input type="'
            yield escape(('checkbox' if (undefined(name='several') if l_0_several is missing else l_0_several) else 'radio'))
            yield '" name="'
            yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
            yield '" value="'
            yield escape(environment.getattr(l_1_option, 'key'))
            yield '" autocomplete="off"'
            if environment.getattr(l_1_option, 'name'):
                pass
                yield ' aria-label="'
                yield escape((markup_join((environment.getattr(l_1_option, 'letter'), '. ', )) if environment.getattr(l_1_option, 'letter') else cond_expr_undefined("the inline if-expression on line 20 in 'parts/cloze/gap.html' evaluated to false and no else section was defined.")))
                yield escape(environment.getattr(l_1_option, 'name'))
                yield '"'
            yield '>'
            if environment.getattr(l_1_option, 'letter'):
                pass
                yield '<b class="cb-letter">'
                yield escape(environment.getattr(l_1_option, 'letter'))
                yield '.</b> '
            yield '<span class="cb-wording">'
            yield escape(environment.getattr(l_1_option, 'html'))
            yield '</span></label>'
        l_1_option = missing
        yield '</span>'
    for (l_1_name, l_1_text) in context.call(environment.getattr((undefined(name='held_back') if l_0_held_back is missing else l_0_held_back), 'items')):
        _loop_vars = {}
        pass
        yield '<template data-for="'
        yield escape(l_1_name)
        yield '">'
        yield escape(l_1_text)
        yield '</template>'
    l_1_name = l_1_text = missing
    yield '</span>'

blocks = {}
debug_info = '2=68&3=74&4=78&5=80&6=83&7=89&8=91&9=94&10=109&11=124&12=127&13=149&14=152&15=160&16=173&18=177&19=181&20=191&23=218'
from coursebank.templates.escaping import escape
