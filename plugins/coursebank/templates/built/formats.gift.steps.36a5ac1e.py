from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'formats/gift/steps.html'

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
    yield escape(t_1('GIFT: plain text, for Moodle'))
    yield '</summary>\n<ol>\n<li>'
    yield escape(t_1('In your course, open [More], then [Question bank], then [Import].', tag='b'))
    yield '</li>\n<li>'
    yield escape(t_1('Choose [GIFT format], add the file with its name still ending in [.txt], and press [Import].', tag='b'))
    yield '</li>\n<li>'
    yield escape(t_1('The questions are now in their categories. Add them to a quiz with [Add], then [from question bank].', tag='b'))
    yield '</li>\n</ol>'

blocks = {}
debug_info = '1=18&3=20&4=22&5=24'
from coursebank.templates.escaping import escape
