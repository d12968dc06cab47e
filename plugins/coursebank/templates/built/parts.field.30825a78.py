from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/field.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_attributes = missing
    pass
    def macro():
        t_1 = []
        pass
        t_1.append(
            'type="text" class="cb-field" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" maxlength="1000"',
        )
        return concat(t_1)
    context.exported_vars.add('attributes')
    context.vars['attributes'] = l_0_attributes = Macro(environment, macro, 'attributes', (), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=12'
from coursebank.templates.escaping import escape
