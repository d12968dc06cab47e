from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'page/kinds.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_kind_of = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    def macro(l_1_entry):
        t_2 = []
        if l_1_entry is missing:
            l_1_entry = undefined("parameter 'entry' was not provided", name='entry')
        pass
        if (environment.getattr(l_1_entry, 'kind') == 'deep-dive'):
            pass
            t_2.extend((
                ' <span class="cb-kind">',
                escape(t_1('Optional deep dive')),
                '</span>',
            ))
        elif (environment.getattr(l_1_entry, 'kind') == 'lab'):
            pass
            t_2.extend((
                ' <span class="cb-kind">',
                escape(t_1('Lab')),
                '</span>',
            ))
        elif (environment.getattr(l_1_entry, 'kind') == 'slides'):
            pass
            t_2.extend((
                ' <span class="cb-kind">',
                escape(t_1('Slides')),
                '</span>',
            ))
        return concat(t_2)
    context.exported_vars.add('kind_of')
    context.vars['kind_of'] = l_0_kind_of = Macro(environment, macro, 'kind_of', ('entry',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&2=23'
from coursebank.templates.escaping import escape
