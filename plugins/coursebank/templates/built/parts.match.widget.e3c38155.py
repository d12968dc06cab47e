from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/match/widget.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_frame = resolve('frame')
    pass
    parent_template = environment.get_template((undefined(name='frame') if l_0_frame is missing else l_0_frame), 'parts/match/widget.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    yield from parent_template.root_render_func(context)

def block_controls(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_letters = resolve('letters')
    l_0_partners = resolve('partners')
    l_0_rows = resolve('rows')
    try:
        t_1 = environment.filters['dir_attribute']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'dir_attribute' found.")
    try:
        t_2 = environment.filters['labelled']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'labelled' found.")
    try:
        t_3 = environment.filters['map']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'map' found.")
    try:
        t_4 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    try:
        t_5 = environment.filters['with_semicolons']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 'with_semicolons' found.")
    pass
    if (undefined(name='letters') if l_0_letters is missing else l_0_letters):
        pass
        yield '<div class="cb-partners" role="list" aria-label="'
        yield escape(t_4('Partners'))
        yield '">\n'
        l_1_loop = missing
        for l_1_partner, l_1_loop in LoopContext((undefined(name='partners') if l_0_partners is missing else l_0_partners), undefined):
            _loop_vars = {}
            pass
            yield '<div role="listitem" data-partner="'
            yield escape(environment.getattr(l_1_partner, 'key'))
            yield '"><b class="cb-letter">'
            yield escape(environment.getitem((undefined(name='letters') if l_0_letters is missing else l_0_letters), environment.getattr(l_1_loop, 'index0')))
            yield '.</b> <div class="cb-wording">'
            yield escape(environment.getattr(l_1_partner, 'html'))
            yield '</div></div>\n'
        l_1_loop = l_1_partner = missing
        yield '</div>\n'
    yield '<div class="cb-rows">\n'
    l_1_loop = missing
    for l_1_row, l_1_loop in LoopContext((undefined(name='rows') if l_0_rows is missing else l_0_rows), undefined):
        _loop_vars = {}
        pass
        yield '<div class="cb-row cb-pair" data-item="'
        yield escape(environment.getattr(l_1_row, 'key'))
        yield '"><div class="cb-wording">'
        yield escape(environment.getattr(l_1_row, 'html'))
        yield '</div><span class="cb-menu"><select class="cb-field" aria-label="'
        yield escape((environment.getattr(l_1_row, 'name') or t_4('Item {number}', number=environment.getattr(l_1_loop, 'index'))))
        yield '" autocomplete="off"><option value="">'
        yield escape(t_4('Choose…'))
        yield '</option>'
        l_2_loop = missing
        for l_2_partner, l_2_loop in LoopContext((undefined(name='partners') if l_0_partners is missing else l_0_partners), undefined):
            _loop_vars = {}
            pass
            yield '<option value="'
            yield escape(environment.getattr(l_2_partner, 'key'))
            yield '"'
            yield escape(t_1(environment.getattr(l_2_partner, 'name')))
            yield '>'
            yield escape((markup_join((environment.getitem((undefined(name='letters') if l_0_letters is missing else l_0_letters), environment.getattr(l_2_loop, 'index0')), '. ', )) if (undefined(name='letters') if l_0_letters is missing else l_0_letters) else cond_expr_undefined("the inline if-expression on line 13 in 'parts/match/widget.html' evaluated to false and no else section was defined.")))
            yield escape(environment.getattr(l_2_partner, 'name'))
            yield '</option>'
        l_2_loop = l_2_partner = missing
        yield '</select></span></div>\n'
    l_1_loop = l_1_row = missing
    yield '</div>\n'
    if (not (undefined(name='letters') if l_0_letters is missing else l_0_letters)):
        pass
        yield '<p class="cb-on-paper">'
        yield escape(t_2(t_4('Partners'), t_5(t_3(context, t_3(context, (undefined(name='partners') if l_0_partners is missing else l_0_partners), attribute='name'), 'in_own_direction'))))
        yield '</p>\n'

blocks = {'controls': block_controls}
debug_info = '1=13&2=18&3=59&4=62&5=65&6=69&11=79&12=83&13=92&17=107&18=110'
from coursebank.templates.escaping import escape
