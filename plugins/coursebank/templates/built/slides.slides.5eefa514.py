from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'slides/slides.html'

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
    yield '<cb-slides>\n<button type="button" class="cb-button cb-main cb-present">'
    yield escape(t_1('Present'))
    yield '</button>\n<div class="cb-slide-bar" role="group" aria-label="'
    yield escape(t_1('Slides'))
    yield '">\n<button type="button" class="cb-button" data-go="-1" aria-label="'
    yield escape(t_1('Previous slide'))
    yield '"><span class="cb-arrow">←</span></button>\n<button type="button" class="cb-button" data-go="1" aria-label="'
    yield escape(t_1('Next slide'))
    yield '"><span class="cb-arrow">→</span></button>\n<span class="cb-slide-count" role="status"></span>\n<button type="button" class="cb-button" popovertarget="cb-slide-outline">'
    yield escape(t_1('Outline'))
    yield '</button>\n<div id="cb-slide-outline" popover role="navigation" aria-label="'
    yield escape(t_1('Outline of the slides'))
    yield '"></div>\n<button type="button" class="cb-button" data-exit>'
    yield escape(t_1('Exit'))
    yield '</button>\n</div>\n</cb-slides>'

blocks = {}
debug_info = '2=18&3=20&4=22&5=24&7=26&8=28&9=30'
from coursebank.templates.escaping import escape
