from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'scorm/manifest.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_name = resolve('name')
    l_0_title = resolve('title')
    l_0_items = resolve('items')
    pass
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<manifest identifier="coursebank-'
    yield escape((undefined(name='name') if l_0_name is missing else l_0_name))
    yield '" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">\n<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>\n<organizations default="course">\n<organization identifier="course">\n<title>'
    yield escape((undefined(name='title') if l_0_title is missing else l_0_title)[:200])
    yield '</title>\n'
    for l_1_item in (undefined(name='items') if l_0_items is missing else l_0_items):
        _loop_vars = {}
        pass
        yield '<item identifier="item-'
        yield escape(environment.getattr(l_1_item, 'name'))
        yield '" identifierref="page-'
        yield escape(environment.getattr(l_1_item, 'name'))
        yield '" isvisible="true"><title>'
        yield escape(environment.getattr(l_1_item, 'title')[:200])
        yield '</title></item>\n'
    l_1_item = missing
    yield '</organization>\n</organizations>\n<resources>\n'
    for l_1_item in (undefined(name='items') if l_0_items is missing else l_0_items):
        _loop_vars = {}
        pass
        yield '<resource identifier="page-'
        yield escape(environment.getattr(l_1_item, 'name'))
        yield '" type="webcontent" adlcp:scormtype="sco" href="'
        yield escape(environment.getattr(l_1_item, 'page'))
        yield '">\n'
        for l_2_file in environment.getattr(l_1_item, 'files'):
            _loop_vars = {}
            pass
            yield '<file href="'
            yield escape(l_2_file)
            yield '"/>\n'
        l_2_file = missing
        yield '</resource>\n'
    l_1_item = missing
    yield '</resources>\n</manifest>'

blocks = {}
debug_info = '2=15&6=17&7=19&8=23&13=31&14=35&15=39&16=43'
from coursebank.templates.escaping import escape
