from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'downloads/destinations.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_DESTINATIONS = missing
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    l_0_DESTINATIONS = [('Moodle', t_1('Questions for your question bank and quizzes.'), ['moodle-xml', 'gift']), ('Canvas', t_1('A quiz for each category of questions.'), ['qti']), (t_1('Any LMS'), t_1('Whole lessons that report scores to your gradebook.'), ['scorm']), (t_1('Your own page'), t_1('A working lesson in one file, to send or embed.'), ['html']), ('Anki', t_1('A deck to study on a phone or computer.'), ['anki']), (t_1('Paper'), t_1('An exam to print, with its answer key.'), ['print'])]
    context.vars['DESTINATIONS'] = l_0_DESTINATIONS
    context.exported_vars.add('DESTINATIONS')

blocks = {}
debug_info = '2=18'
from coursebank.templates.escaping import escape
