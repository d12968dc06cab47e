from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'hand-in/hand-in.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_hand_in = missing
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
            '<cb-hand-in><button type="button" class="cb-button">',
            escape(t_1('Hand in')),
            '</button><span class="cb-quiet" aria-live="polite">',
            escape(t_1('Saves your answers as a file for your teacher.')),
            '</span><template>\n<dialog class="cb-dialog" aria-labelledby="cb-hand-in-title" aria-describedby="cb-hand-in-about"><form>\n<p id="cb-hand-in-title"><strong>',
            escape(t_1('Hand in')),
            '</strong></p>\n<p id="cb-hand-in-about">',
            escape(t_1('The file holds your name, your answers in this course and your finished exams. Nothing is sent: you give the file to your teacher.')),
            '</p>\n<label>',
            escape(t_1('Name')),
            '<input class="cb-field" autocomplete="name" dir="auto" maxlength="100" pattern=".*\\S.*" required></label>\n<div class="cb-actions"><button type="button" class="cb-button" data-cancel>',
            escape(t_1('Cancel')),
            '</button><button class="cb-button cb-main">',
            escape(t_1('Save file')),
            '</button></div>\n</form></dialog>\n</template></cb-hand-in>\n',
        ))
        return concat(t_2)
    context.exported_vars.add('hand_in')
    context.vars['hand_in'] = l_0_hand_in = Macro(environment, macro, 'hand_in', (), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '1=18&2=23&4=27&5=29&6=31&7=33'
from coursebank.templates.escaping import escape
