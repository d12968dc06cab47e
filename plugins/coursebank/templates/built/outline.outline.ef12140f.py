from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'outline/outline.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_entries = resolve('entries')
    l_0_holdings = l_0_kind_of = missing
    try:
        t_1 = environment.filters['address']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'address' found.")
    try:
        t_2 = environment.filters['in_own_direction']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'in_own_direction' found.")
    try:
        t_3 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    included_template = environment.get_template('page/counts.html', 'outline/outline.html')._get_default_module(context)
    l_0_holdings = getattr(included_template, 'holdings', missing)
    if l_0_holdings is missing:
        l_0_holdings = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'outline/outline.html') does not export the requested name 'holdings'", name='holdings')
    context.vars['holdings'] = l_0_holdings
    context.exported_vars.discard('holdings')
    included_template = environment.get_template('page/kinds.html', 'outline/outline.html')._get_default_module(context)
    l_0_kind_of = getattr(included_template, 'kind_of', missing)
    if l_0_kind_of is missing:
        l_0_kind_of = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'outline/outline.html') does not export the requested name 'kind_of'", name='kind_of')
    context.vars['kind_of'] = l_0_kind_of
    context.exported_vars.discard('kind_of')
    if (undefined(name='entries') if l_0_entries is missing else l_0_entries):
        pass
        yield '<div class="cb-list cb-outline" role="list">\n'
        def loop(reciter, loop_render_func, depth=0):
            t_4 = []
            l_1_loop = missing
            for l_1_entry, l_1_loop in LoopContext(reciter, undefined, loop_render_func, depth):
                _loop_vars = {}
                pass
                t_4.append(
                    '<div role="listitem"',
                )
                if environment.getattr(l_1_entry, 'children'):
                    pass
                    t_4.append(
                        ' class="cb-group"',
                    )
                t_4.extend((
                    '><a class="cb-line" href="',
                    escape(t_1(environment.getattr(l_1_entry, 'uri'))),
                    '"><span',
                ))
                if environment.getattr(l_1_entry, 'number'):
                    pass
                    t_4.extend((
                        ' data-number="',
                        escape(environment.getattr(l_1_entry, 'number')),
                        '"',
                    ))
                t_4.extend((
                    '>',
                    escape(t_2(environment.getattr(l_1_entry, 'title'))),
                    escape(context.call((undefined(name='kind_of') if l_0_kind_of is missing else l_0_kind_of), l_1_entry, _loop_vars=_loop_vars)),
                    '</span> <span class="cb-quiet">',
                    escape(context.call((undefined(name='holdings') if l_0_holdings is missing else l_0_holdings), l_1_entry, ', ', _loop_vars=_loop_vars)),
                    '</span></a>\n',
                ))
                if (environment.getattr(l_1_entry, 'children') and (environment.getattr(l_1_loop, 'depth') < 5)):
                    pass
                    t_4.extend((
                        '<div role="list">',
                        escape(context.call(l_1_loop, environment.getattr(l_1_entry, 'children'), _loop_vars=_loop_vars)),
                        '</div>\n',
                    ))
                t_4.append(
                    '</div>\n',
                )
            return Markup(concat(t_4))
        yield loop((undefined(name='entries') if l_0_entries is missing else l_0_entries), loop)
        yield '</div>\n'
    else:
        pass
        yield '<p>'
        yield escape(t_3('This course is empty. Put a GIFT file or a Markdown lesson in its content folder.'))
        yield '</p>\n'

blocks = {}
debug_info = '1=31&2=37&3=43&5=46&6=55&7=80&8=84&5=91&14=96'
from coursebank.templates.escaping import escape
