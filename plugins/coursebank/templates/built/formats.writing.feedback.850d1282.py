from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'formats/writing/feedback.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_remark = l_0_afterwards = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    def macro(l_1_label, l_1_html):
        t_2 = []
        if l_1_label is missing:
            l_1_label = undefined("parameter 'label' was not provided", name='label')
        if l_1_html is missing:
            l_1_html = undefined("parameter 'html' was not provided", name='html')
        pass
        if l_1_html:
            pass
            t_2.extend((
                '<div class="remark"><i>',
                escape(l_1_label),
                '</i> ',
                escape(l_1_html),
                '</div>\n',
            ))
        return concat(t_2)
    context.exported_vars.add('remark')
    context.vars['remark'] = l_0_remark = Macro(environment, macro, 'remark', ('label', 'html'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_layout):
        t_3 = []
        l_1_question = missing
        if l_1_layout is missing:
            l_1_layout = undefined("parameter 'layout' was not provided", name='layout')
        pass
        l_1_question = environment.getattr(l_1_layout, 'question')
        if environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'explanation'):
            pass
            t_3.extend((
                '<div class="explanation">',
                escape(context.call(environment.getattr(l_1_layout, 'html'), environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'explanation'), False)),
                '</div>\n',
            ))
        t_3.extend((
            escape(context.call((undefined(name='remark') if l_0_remark is missing else l_0_remark), t_1('If right:'), context.call(environment.getattr(l_1_layout, 'html'), environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'if_right')))),
            escape(context.call((undefined(name='remark') if l_0_remark is missing else l_0_remark), t_1('If wrong:'), context.call(environment.getattr(l_1_layout, 'html'), environment.getattr((undefined(name='question') if l_1_question is missing else l_1_question), 'if_wrong')))),
        ))
        return concat(t_3)
    context.exported_vars.add('afterwards')
    context.vars['afterwards'] = l_0_afterwards = Macro(environment, macro, 'afterwards', ('layout',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=18&3=25&4=29&8=38&9=44&10=45&11=49&13=53&14=54'
from coursebank.templates.escaping import escape
