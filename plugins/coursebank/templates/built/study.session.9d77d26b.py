from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'study/session.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_session = missing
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
            '<div class="cb-session" role="group" aria-label="',
            escape(t_1('Study')),
            '" hidden>\n<div class="cb-session-head"><span class="cb-left" role="status"></span><button type="button" class="cb-button" data-undo aria-keyshortcuts="U" aria-disabled="true">',
            escape(t_1('Undo')),
            '</button></div>\n<div class="cb-current" tabindex="-1"></div>\n<div class="cb-ratings" role="group" aria-label="',
            escape(t_1('How well did you know it?')),
            '" hidden>\n',
        ))
        l_2_loop = missing
        for l_2_name, l_2_loop in LoopContext((t_1('Again'), t_1('Hard'), t_1('Good'), t_1('Easy')), undefined):
            _loop_vars = {}
            pass
            t_2.extend((
                '<button type="button" class="cb-button" data-rating="',
                escape(environment.getattr(l_2_loop, 'index')),
                '" aria-keyshortcuts="',
                escape(environment.getattr(l_2_loop, 'index')),
                '">',
                escape(l_2_name),
                ' <span></span></button>\n',
            ))
        l_2_loop = l_2_name = missing
        t_2.extend((
            '</div>\n<p class="cb-quiet cb-keys">',
            escape(t_1('[Space] shows the answer, [1] to [4] rate it, and [U] undoes.', tag='kbd')),
            '</p>\n<p class="cb-quiet cb-swipes"></p>\n</div>\n',
        ))
        return concat(t_2)
    context.exported_vars.add('session')
    context.vars['session'] = l_0_session = Macro(environment, macro, 'session', (), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&2=23&3=25&5=27&6=31&7=36&10=46'
from coursebank.templates.escaping import escape
