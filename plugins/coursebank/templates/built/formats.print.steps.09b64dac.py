from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'formats/print/steps.html'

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
    yield escape(t_1('Print: an exam on paper, with its answer key'))
    yield '</summary>\n<ol>\n<li>'
    yield escape(t_1('Open the file in a browser, and print it or save it as a PDF.'))
    yield '</li>\n<li>'
    yield escape(t_1('The answer keys come last. Take them out before you hand the papers round.'))
    yield '</li>\n</ol>'

blocks = {}
debug_info = '1=18&3=20&4=22'
from coursebank.templates.escaping import escape
