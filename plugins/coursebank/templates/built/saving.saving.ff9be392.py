from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'saving/saving.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_worker = resolve('worker')
    l_0_manifest = resolve('manifest')
    try:
        t_1 = environment.filters['address']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'address' found.")
    try:
        t_2 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<cb-saving'
    if (undefined(name='worker') if l_0_worker is missing else l_0_worker):
        pass
        yield ' data-worker="'
        yield escape(t_1((undefined(name='worker') if l_0_worker is missing else l_0_worker)))
        yield '" data-manifest="'
        yield escape(t_1((undefined(name='manifest') if l_0_manifest is missing else l_0_manifest)))
        yield '"'
    yield '>\n<p data-erases="after-a-week" hidden><strong>'
    yield escape(t_2('Safari erases your progress if you do not visit for seven days.'))
    yield '</strong> '
    yield escape(t_2('To keep it, export it, add this site to your Home Screen or Dock from the Share menu, and import it there.'))
    yield '</p>\n<p data-erases="when-full" hidden>'
    yield escape(t_2('This browser may erase your progress when it runs short of space. Export it now and then.'))
    yield '</p>\n<section aria-labelledby="study-offline" hidden>\n<h2 id="study-offline">'
    yield escape(t_2('Study offline'))
    yield '</h2>\n<p>'
    yield escape(t_2('Save the whole course on this device, to use it with no network. This also asks the browser to keep your progress.'))
    yield '</p>\n<div class="cb-actions"><button type="button" class="cb-button" data-save>'
    yield escape(t_2('Save for offline'))
    yield '</button><button type="button" class="cb-button" data-remove hidden>'
    yield escape(t_2('Remove the saved copy'))
    yield '</button><progress max="1" value="0" aria-labelledby="study-offline" hidden></progress></div>\n<p aria-live="polite"></p>\n<p data-install hidden>'
    yield escape(t_2("To open it as an app, choose Install or Add to Home Screen in the browser's menu."))
    yield '</p>\n</section>\n</cb-saving>'

blocks = {}
debug_info = '1=26&2=34&3=38&5=40&6=42&7=44&9=48'
from coursebank.templates.escaping import escape
