from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'progress/overview.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_first = resolve('first')
    l_0_entries = resolve('entries')
    l_0_kind_of = missing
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
    included_template = environment.get_template('page/kinds.html', 'progress/overview.html')._get_default_module(context)
    l_0_kind_of = getattr(included_template, 'kind_of', missing)
    if l_0_kind_of is missing:
        l_0_kind_of = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'progress/overview.html') does not export the requested name 'kind_of'", name='kind_of')
    context.vars['kind_of'] = l_0_kind_of
    context.exported_vars.discard('kind_of')
    yield '<cb-overview>\n'
    if (undefined(name='first') if l_0_first is missing else l_0_first):
        pass
        yield '<p><a class="cb-button cb-main cb-continue" href="'
        yield escape(t_1(environment.getattr((undefined(name='first') if l_0_first is missing else l_0_first), 'uri')))
        yield '">'
        yield escape(t_2('Start: {title}', title=environment.getattr((undefined(name='first') if l_0_first is missing else l_0_first), 'title')))
        yield '</a></p>\n'
    yield '<div class="cb-tiles" role="list">\n'
    l_1_loop = missing
    for l_1_entry, l_1_loop in LoopContext((undefined(name='entries') if l_0_entries is missing else l_0_entries), undefined):
        _loop_vars = {}
        pass
        yield '<div class="cb-tile" role="listitem">\n<a class="cb-tile-title" href="'
        yield escape(t_1(environment.getattr(l_1_entry, 'uri')))
        yield '"><b>'
        yield escape(environment.getattr(l_1_loop, 'index'))
        yield '</b> '
        yield escape(environment.getattr(l_1_entry, 'title'))
        yield '</a>\n<div role="list">\n'
        for l_2_child in environment.getattr(l_1_entry, 'children'):
            _loop_vars = {}
            pass
            yield '<div role="listitem"><a class="cb-line" href="'
            yield escape(t_1(environment.getattr(l_2_child, 'uri')))
            yield '"><span>'
            yield escape(environment.getattr(l_2_child, 'title'))
            yield escape(context.call((undefined(name='kind_of') if l_0_kind_of is missing else l_0_kind_of), l_2_child, _loop_vars=_loop_vars))
            yield '</span></a></div>\n'
        l_2_child = missing
        yield '</div>\n<div class="cb-tile-foot cb-quiet"><progress max="1" value="0" aria-hidden="true"></progress><span class="cb-tally"></span></div>\n</div>\n'
    l_1_loop = l_1_entry = missing
    yield '</div>\n</cb-overview>'

blocks = {}
debug_info = '1=26&3=33&4=36&7=42&9=46&11=52&12=56'
from coursebank.templates.escaping import escape
