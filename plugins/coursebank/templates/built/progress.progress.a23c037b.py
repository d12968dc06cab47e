from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'progress/progress.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_file_name = resolve('file_name')
    l_0_lesson_count = resolve('lesson_count')
    l_0_first = resolve('first')
    l_0_titles = resolve('titles')
    l_0_entries = resolve('entries')
    l_0_class_uri = resolve('class_uri')
    l_0_confirmation = l_0_totals = l_0_kind_of = l_0_hand_in = missing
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
    included_template = environment.get_template('confirm/confirm.html', 'progress/progress.html')._get_default_module(context)
    l_0_confirmation = getattr(included_template, 'confirmation', missing)
    if l_0_confirmation is missing:
        l_0_confirmation = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'progress/progress.html') does not export the requested name 'confirmation'", name='confirmation')
    context.vars['confirmation'] = l_0_confirmation
    context.exported_vars.discard('confirmation')
    included_template = environment.get_template('progress/totals.html', 'progress/progress.html')._get_default_module(context)
    l_0_totals = getattr(included_template, 'totals', missing)
    if l_0_totals is missing:
        l_0_totals = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'progress/progress.html') does not export the requested name 'totals'", name='totals')
    context.vars['totals'] = l_0_totals
    context.exported_vars.discard('totals')
    included_template = environment.get_template('page/kinds.html', 'progress/progress.html')._get_default_module(context)
    l_0_kind_of = getattr(included_template, 'kind_of', missing)
    if l_0_kind_of is missing:
        l_0_kind_of = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'progress/progress.html') does not export the requested name 'kind_of'", name='kind_of')
    context.vars['kind_of'] = l_0_kind_of
    context.exported_vars.discard('kind_of')
    included_template = environment.get_template('hand-in/hand-in.html', 'progress/progress.html')._get_default_module(context)
    l_0_hand_in = getattr(included_template, 'hand_in', missing)
    if l_0_hand_in is missing:
        l_0_hand_in = undefined(f"the template {included_template.__name__!r} (imported on line 4 in 'progress/progress.html') does not export the requested name 'hand_in'", name='hand_in')
    context.vars['hand_in'] = l_0_hand_in
    context.exported_vars.discard('hand_in')
    yield '<cb-progress data-name="'
    yield escape((undefined(name='file_name') if l_0_file_name is missing else l_0_file_name))
    yield '">\n<dl class="cb-totals">\n<div><dt>'
    yield escape(t_2('Lessons'))
    yield '</dt><dd data-total="lessons">– / '
    yield escape((undefined(name='lesson_count') if l_0_lesson_count is missing else l_0_lesson_count))
    yield '</dd></div>\n'
    yield escape(context.call((undefined(name='totals') if l_0_totals is missing else l_0_totals)))
    yield '\n</dl>\n'
    if (undefined(name='first') if l_0_first is missing else l_0_first):
        pass
        yield '<p><a class="cb-button cb-main cb-continue" href="'
        yield escape(t_1(environment.getattr((undefined(name='first') if l_0_first is missing else l_0_first), 'uri')))
        yield '">'
        yield escape(t_2('Start: {title}', title=environment.getitem((undefined(name='titles') if l_0_titles is missing else l_0_titles), (undefined(name='first') if l_0_first is missing else l_0_first))))
        yield '</a></p>\n'
    yield '<div class="cb-list" role="list">\n'
    def loop(reciter, loop_render_func, depth=0):
        t_3 = []
        l_1_loop = missing
        for l_1_entry, l_1_loop in LoopContext(reciter, undefined, loop_render_func, depth):
            _loop_vars = {}
            pass
            t_3.append(
                '<div role="listitem"',
            )
            if environment.getattr(l_1_entry, 'children'):
                pass
                t_3.append(
                    ' class="cb-group"',
                )
            t_3.extend((
                '><a class="cb-line" href="',
                escape(t_1(environment.getattr(l_1_entry, 'uri'))),
                '"><span>',
                escape(environment.getattr(l_1_entry, 'title')),
                escape(context.call((undefined(name='kind_of') if l_0_kind_of is missing else l_0_kind_of), l_1_entry, _loop_vars=_loop_vars)),
                '</span><span class="cb-standing cb-quiet',
                escape((' cb-bar-only' if (not environment.getattr(l_1_entry, 'question_count')) else cond_expr_undefined("the inline if-expression on line 15 in 'progress/progress.html' evaluated to false and no else section was defined."))),
                '"><span></span><progress max="1" value="0" aria-hidden="true"></progress></span></a>\n',
            ))
            if environment.getattr(l_1_entry, 'children'):
                pass
                t_3.extend((
                    '<div role="list">',
                    escape(context.call(l_1_loop, environment.getattr(l_1_entry, 'children'), _loop_vars=_loop_vars)),
                    '</div>\n',
                ))
            t_3.append(
                '</div>\n',
            )
        return Markup(concat(t_3))
    yield loop((undefined(name='entries') if l_0_entries is missing else l_0_entries), loop)
    yield '</div>\n<section class="cb-takeaways" aria-labelledby="your-takeaways" hidden><h2 id="your-takeaways">'
    yield escape(t_2('Your takeaways'))
    yield '</h2><ul></ul></section>\n<p>'
    yield escape(t_2('Your progress is kept in this browser and nowhere else. Export it to keep a copy, or to take it to another browser. Importing adds to what is here.'))
    yield '</p>\n<div class="cb-actions"><button type="button" class="cb-button" data-export>'
    yield escape(t_2('Export'))
    yield '</button><label class="cb-button">'
    yield escape(t_2('Import'))
    yield '<input type="file" class="cb-unseen" accept=".json,application/json"></label><button type="button" class="cb-button" data-ask>'
    yield escape(t_2('Reset'))
    yield '</button></div>\n<p role="status"></p>\n<h2 id="homework">'
    yield escape(t_2('Homework'))
    yield '</h2>\n'
    yield escape(context.call((undefined(name='hand_in') if l_0_hand_in is missing else l_0_hand_in)))
    yield '\n<p class="cb-for-teachers">'
    yield escape(t_2('Teachers open these files in [Class results].', href=t_1((undefined(name='class_uri') if l_0_class_uri is missing else l_0_class_uri))))
    yield '</p>\n'
    yield escape(context.call((undefined(name='confirmation') if l_0_confirmation is missing else l_0_confirmation), t_2('Erase all your progress?'), t_2('Every answer and review, your XP and your streak in this course will be gone. To keep a copy, export it first.'), t_2('Erase everything')))
    yield '\n</cb-progress>'

blocks = {}
debug_info = '1=30&2=36&3=42&4=48&5=55&7=57&8=61&10=63&11=66&14=71&15=80&16=95&17=99&14=106&22=108&23=110&24=112&26=118&27=120&28=122&29=124'
from coursebank.templates.escaping import escape
