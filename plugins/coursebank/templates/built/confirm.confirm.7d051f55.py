from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'confirm/confirm.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_confirmation = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    def macro(l_1_question, l_1_consequence, l_1_action, l_1_name):
        t_2 = []
        if l_1_question is missing:
            l_1_question = undefined("parameter 'question' was not provided", name='question')
        if l_1_consequence is missing:
            l_1_consequence = undefined("parameter 'consequence' was not provided", name='consequence')
        if l_1_action is missing:
            l_1_action = undefined("parameter 'action' was not provided", name='action')
        if l_1_name is missing:
            l_1_name = 'cb'
        pass
        t_2.extend((
            '<dialog class="cb-dialog" aria-labelledby="',
            escape(l_1_name),
            '-ask" aria-describedby="',
            escape(l_1_name),
            '-consequence">\n<p id="',
            escape(l_1_name),
            '-ask"><strong>',
            escape(l_1_question),
            '</strong></p>\n<p id="',
            escape(l_1_name),
            '-consequence">',
            escape(l_1_consequence),
            '</p>\n<div class="cb-actions"><button type="button" class="cb-button" data-cancel>',
            escape(t_1('Cancel')),
            '</button><button type="button" class="cb-button cb-main" data-confirm>',
            escape(l_1_action),
            '</button></div>\n</dialog>\n',
        ))
        return concat(t_2)
    context.exported_vars.add('confirmation')
    context.vars['confirmation'] = l_0_confirmation = Macro(environment, macro, 'confirmation', ('question', 'consequence', 'action', 'name'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&2=31&3=35&4=39&5=43'
from coursebank.templates.escaping import escape
