from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'progress/totals.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_totals = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    def macro():
        t_2 = []
        pass
        t_2.extend((
            '<div><dt>',
            escape(t_1('Total XP')),
            '</dt><dd data-total="xp">–</dd></div>\n<div><dt>',
            escape(t_1('Streak')),
            '</dt><dd data-total="streak">–</dd></div>\n',
        ))
        return concat(t_2)
    context.exported_vars.add('totals')
    context.vars['totals'] = l_0_totals = Macro(environment, macro, 'totals', (), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&2=23&3=25'
from coursebank.templates.escaping import escape
