from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'standalone/scorm-steps.html'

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
    yield escape(t_1('SCORM: how to upload it'))
    yield '</summary>\n<ol>\n<li>'
    yield escape(t_1('Upload the zip to your LMS as a SCORM 1.2 package. In Moodle, add the activity “SCORM package”.'))
    yield '</li>\n<li>'
    yield escape(t_1('Each lesson reports a score from 0 to 100. For a grade for each lesson, upload each lesson’s own package.'))
    yield '</li>\n</ol>'

blocks = {}
debug_info = '1=18&3=20&4=22'
from coursebank.templates.escaping import escape
