"""One HTML file that needs nothing else. Of several lessons it shows one at a time, as its URL's query says."""

import gzip
import json
from base64 import b64encode
from collections.abc import Sequence
from functools import cache, lru_cache
from urllib.parse import quote

from markupsafe import Markup

from coursebank.formats.writing.bundle import Bundle
from coursebank.markup.media.kinds import data_url, media_type_of
from coursebank.markup.tex.fonts import math_styles
from coursebank.model.course import Lesson
from coursebank.render import assets
from coursebank.targets.standalone.contents import Contents, inline_script, licence_of, page_data
from coursebank.targets.standalone.lessons import Articles, File, as_bundle
from coursebank.targets.standalone.slimming import set_aside, used_styles


def write(lessons: Sequence[Lesson], title: str, source: Articles) -> Bundle:
    articles = list(map(source.of, lessons))
    contents = Contents(articles, source.settings)
    urls = {lesson.uri: f"?page={quote(lesson.path)}" for lesson in lessons} if len(lessons) > 1 else {}
    lost: set[str] = set()
    markup = [source.linked(article, _data_url, urls.get, lost) for article in articles]
    scripts = [script.content for script in contents.scripts]
    styles = [math_styles(contents.faces)] if contents.faces else []
    main = assets.styles("main")
    styles += (used_styles(each.content, markup, scripts) if each == main else each.content for each in contents.styles)
    held: list[str] = []
    first, *others = (Markup(set_aside(each, held)) for each in markup)
    data = page_data(
        rest=_packed(json.dumps({"index": source.index_of(articles, urls.get), "held": held}, ensure_ascii=False)),
        packed={path: _packed_library(path) for path in contents.libraries},
        scripts=_packed_scripts("\n".join(scripts)),
        **contents.for_python(),
    )
    content = source.context.render(
        "standalone/page",
        language=source.settings.language,
        title=articles[0].page.title,
        name=source.name_of(articles[0]),
        head=[Markup(f"<style>{''.join(styles)}</style>"), data, inline_script(assets.lone_script("one-file").content)],
        markup=first,
        others=[(article, markup) for article, markup in zip(articles[1:], others, strict=True)],
        home=urls.get(lessons[0].uri),
        lms=None,
        scripts=[inline_script("coursebankPage.start()")],
        licences=list(map(licence_of, contents.libraries)),
    )
    return as_bundle(str(content), articles, lost)


def _data_url(file: File) -> str:
    return data_url(media_type_of(file.uri), file.content)


@cache
def _packed_library(path: str) -> str:
    return _packed((assets.WEB / "vendor" / path).read_text("utf-8"))


@lru_cache(maxsize=64)
def _packed_scripts(scripts: str) -> str:
    return _packed(scripts)


def _packed(text: str) -> str:
    """In half its size or less."""
    return b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
