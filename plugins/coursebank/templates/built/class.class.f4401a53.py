from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'class/class.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_catalogue_uri = resolve('catalogue_uri')
    l_0_file_stem = resolve('file_stem')
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<cb-class data-catalogue="'
    yield escape((undefined(name='catalogue_uri') if l_0_catalogue_uri is missing else l_0_catalogue_uri))
    yield '" data-name="'
    yield escape((undefined(name='file_stem') if l_0_file_stem is missing else l_0_file_stem))
    yield '">\n<p>'
    yield escape(t_1('For teachers: open the files that your learners saved with Hand in. The files do not leave this browser, nothing is stored, and your own progress does not change.'))
    yield '</p>\n<p class="cb-caution"><strong>'
    yield escape(t_1('These results are self-reported.'))
    yield '</strong> '
    yield escape(t_1('A learner can look up the answers, start again or edit their file. Use them for homework, not for exams that matter.'))
    yield '</p>\n<noscript><p>'
    yield escape(t_1('This page needs JavaScript.'))
    yield '</p></noscript>\n<div class="cb-drop"><label class="cb-button cb-main">'
    yield escape(t_1('Choose learners’ files'))
    yield '<input type="file" class="cb-unseen" accept=".json,application/json" multiple></label><span class="cb-quiet">'
    yield escape(t_1('or drop them on this page'))
    yield '</span><p role="status"></p></div>\n<div class="cb-file-notes" aria-live="polite"></div>\n<div class="cb-class-results" hidden>\n<div class="cb-class-head"><h2 id="learners">'
    yield escape(t_1('Learners'))
    yield '</h2><div class="cb-actions"><button type="button" class="cb-button cb-main" data-gradebook>'
    yield escape(t_1('Download gradebook'))
    yield '</button><button type="button" class="cb-button" data-answers>'
    yield escape(t_1('Download answers'))
    yield '</button><button type="button" class="cb-button" data-clear>'
    yield escape(t_1('Clear'))
    yield '</button></div></div>\n<div class="cb-learners" role="region" aria-labelledby="learners" tabindex="0"></div>\n<p class="cb-quiet">'
    yield escape(t_1('The first answer to each question counts, as in a lab. Learners mark their own essays.'))
    yield ' <span class="cb-mark-notes"></span></p>\n<label class="cb-new-keys" hidden><input type="checkbox" autocomplete="off">'
    yield escape(t_1('Where only the answer key has changed, mark by the new key'))
    yield '</label>\n<div class="cb-class-head"><h2 id="questions">'
    yield escape(t_1('Questions, weakest first'))
    yield '</h2><select class="cb-field" aria-label="'
    yield escape(t_1('Lesson or exam'))
    yield '" autocomplete="off"></select></div>\n<p class="cb-quiet">'
    yield escape(t_1('Discrimination, from −1 to 1, says how well a question tells strong learners from weak. Below 0, the strong ones did worse on it. It needs at least five answers.'))
    yield '</p>\n<ol class="cb-analyses" aria-labelledby="questions"></ol>\n<button type="button" class="cb-button" data-more hidden>'
    yield escape(t_1('Show more'))
    yield '</button>\n</div>\n</cb-class>'

blocks = {}
debug_info = '1=20&2=24&3=26&4=30&5=32&8=36&10=44&11=46&12=48&13=52&15=54'
from coursebank.templates.escaping import escape
