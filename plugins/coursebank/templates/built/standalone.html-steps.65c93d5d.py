from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'standalone/html-steps.html'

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
    yield escape(t_1('Web page: how to send or embed it'))
    yield '</summary>\n<ol>\n<li>'
    yield escape(t_1('Send the file, or upload it anywhere. Its questions work with no site.'))
    yield '</li>\n<li>'
    yield escape(t_1('To show a lesson inside another page, find it below, open “Embed it” and paste that line into the page’s HTML.'))
    yield '</li>\n</ol>'

blocks = {}
debug_info = '1=18&3=20&4=22'
from coursebank.templates.escaping import escape
