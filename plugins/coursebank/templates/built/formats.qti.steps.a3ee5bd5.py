from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'formats/qti/steps.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<summary>'
    yield escape(t_1('QTI: for Canvas'))
    yield '</summary>\n<ol>\n<li>'
    yield escape(t_1('In your course, open [Settings], then [Import Course Content].', tag='b'))
    yield '</li>\n<li>'
    yield escape(t_1('Choose [QTI .zip file], add the file without unzipping it, and start the import.', tag='b'))
    yield '</li>\n<li>'
    yield escape(t_1('When it has finished, each category is an unpublished quiz under [Quizzes].', tag='b'))
    yield '</li>\n</ol>'

blocks = {}
debug_info = '1=18&3=20&4=22&5=24'
from coursebank.templates.escaping import escape
