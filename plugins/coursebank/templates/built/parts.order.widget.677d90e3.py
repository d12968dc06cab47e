from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'parts/order/widget.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    parent_template = None
    l_0_frame = resolve('frame')
    pass
    parent_template = environment.get_template((undefined(name='frame') if l_0_frame is missing else l_0_frame), 'parts/order/widget.html')
    for name, parent_block in parent_template.blocks.items():
        context.blocks.setdefault(name, []).append(parent_block)
    yield from parent_template.root_render_func(context)

def block_controls(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_anchor = resolve('anchor')
    l_0_steps = resolve('steps')
    try:
        t_1 = environment.filters['t']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 't' found.")
    pass
    yield '<p class="cb-quiet cb-order-help" id="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':h">'
    yield escape(t_1('Drag the steps, or use the arrow buttons. On a step’s handle, Space lifts it, the arrow keys move it and Space drops it.'))
    yield '</p>\n<div class="cb-rows cb-steps" role="list" aria-labelledby="'
    yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
    yield ':t" data-shuffle>\n'
    for l_1_step in (undefined(name='steps') if l_0_steps is missing else l_0_steps):
        _loop_vars = {}
        pass
        yield '<div class="cb-row cb-step" role="listitem" data-item="'
        yield escape(environment.getattr(l_1_step, 'key'))
        yield '" data-name="'
        yield escape(environment.getattr(l_1_step, 'name'))
        yield '"><button type="button" class="cb-grip" aria-label="'
        yield escape(t_1('Reorder: {step}', step=environment.getattr(l_1_step, 'name')))
        yield '" aria-pressed="false" aria-describedby="'
        yield escape((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor))
        yield ':h"></button><div class="cb-wording">'
        yield escape(environment.getattr(l_1_step, 'html'))
        yield '</div><span class="cb-moves"><button type="button" data-move="-1" aria-label="'
        yield escape(t_1('Move up: {step}', step=environment.getattr(l_1_step, 'name')))
        yield '"></button><button type="button" data-move="1" aria-label="'
        yield escape(t_1('Move down: {step}', step=environment.getattr(l_1_step, 'name')))
        yield '"></button></span></div>\n'
    l_1_step = missing
    yield '</div>\n<div class="cb-unseen cb-moved" aria-live="assertive"></div>\n'

blocks = {'controls': block_controls}
debug_info = '1=13&2=18&3=35&4=39&5=41&6=45'
from coursebank.templates.escaping import escape
