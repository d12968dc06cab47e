"""A SCORM 1.2 package: a page for each lesson, with the files that they share beside them."""

import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from coursebank.formats.writing.bundle import Bundle
from coursebank.formats.writing.media import zipped
from coursebank.markup.tex.fonts import math_styles
from coursebank.model.course import Lesson
from coursebank.model.items import Question
from coursebank.model.names import digest
from coursebank.render import assets
from coursebank.targets.standalone.contents import Contents, licence_of, page_data
from coursebank.targets.standalone.lessons import Article, Articles, File, as_bundle

_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


class _Item(NamedTuple):
    # An LMS keeps learners' records by this, so it must be the same in the next package.
    name: str
    title: str
    page: str
    files: list[str]


def write(lessons: Sequence[Lesson], title: str, source: Articles) -> Bundle:
    articles = list(map(source.of, lessons))
    package = _Package(source, Contents(articles, source.settings).faces)
    items = [package.add(article, "index.html" if len(articles) == 1 else "") for article in articles]
    render = source.context.render
    if len(items) > 1:
        package.files["index.html"] = package.contents_page(title, items)
    name = digest(" ".join([title, *(item.name for item in items[:1])]), 10)
    manifest = render("scorm/manifest", name=name, title=title, items=items)
    files = {"imsmanifest.xml": _NOT_IN_XML.sub(lambda found: "\n" if found[0] == "\n" else " ", manifest)}
    # Quickly, since a site makes one for each lesson.
    return as_bundle(zipped(files | package.files, level=3), articles, package.lost)


class _Package:
    def __init__(self, source: Articles, faces: set[str]) -> None:
        self._source = source
        self.files: dict[str, str | bytes] = {}
        self.lost: set[str] = set()
        # What the page that is being made has asked for.
        self._used: dict[str, None] = {}
        fonts: dict[str, Path] = {}
        styles = math_styles(faces, lambda path: fonts.setdefault(path.name, path).name) if faces else ""
        self._math = {f"katex.{digest(styles, 10)}.css": styles} | {n: path.read_bytes() for n, path in fonts.items()}

    def _keep(self, uri: str, content: str | bytes) -> str:
        name = f"assets/{uri.removeprefix(f'{assets.FOLDER}/')}"
        self.files[name], self._used[name] = content, None
        return name

    def _keep_attachment(self, file: File) -> str:
        """Under a plain name, since LMSs differ in what they make of spaces and accents in a zip."""
        ending = re.sub(r"[^.a-z0-9]", "", posixpath.splitext(file.uri)[1].lower())
        return self._keep(f"{digest(file.uri, 12)}{ending}", file.content)

    def _script(self, script: assets.Asset) -> Markup:
        return Markup('<script src="{}"></script>').format(self._keep(*script))

    def _link(self, uri: str, content: str | bytes) -> Markup:
        return Markup('<link rel="stylesheet" href="{}">').format(self._keep(uri, content))

    def add(self, article: Article, page: str) -> _Item:
        source, self._used = self._source, {}
        contents = Contents([article], source.settings)
        head = []
        if contents.faces:
            styles, *fonts = self._math.items()
            head.append(self._link(*styles))
            for font in fonts:
                self._keep(*font)
        head += (self._link(*style) for style in (*contents.styles, assets.styles("scorm")))
        for path in contents.libraries:
            self._keep(path, (assets.WEB / "vendor" / path).read_bytes())
            self._keep(f"{path.partition('/')[0]}/LICENSE.txt", licence_of(path))
        # A link to another lesson would have its answers reported as this one's, so the LMS's own menu leads there.
        head.append(page_data(index=source.index_of([article], lambda _: None), **contents.for_python()))
        head += (self._script(assets.lone_script(name)) for name in ("one-file", "lms"))
        name = digest(article.lesson.id, 12)
        page = page or f"lesson-{name}.html"
        self.files[page] = self._page(
            article.page.title,
            source.name_of(article),
            head,
            Markup(source.linked(article, self._keep_attachment, lambda _: None, self.lost)),
            list(map(self._script, contents.scripts)),
            {"is_scored": any(isinstance(item, Question) for item in article.lesson.items)},
        )
        return _Item(name, article.page.title, page, [page, *self._used])

    def contents_page(self, title: str, items: Sequence[_Item]) -> str:
        """For a package that is unzipped, and used with no LMS."""
        head = [self._link(*assets.styles(name)) for name in ("standalone", "main")]
        head += (page_data(), self._script(assets.lone_script("one-file")))
        return self._page(title, "", head, self._source.context.render("scorm/contents", title=title, items=items), [])

    def _page(
        self, title: str, name: str, head: list[Markup], markup: Markup, scripts: list[Markup], lms: object = None
    ) -> str:
        return self._source.context.render(
            "standalone/page",
            language=self._source.settings.language,
            title=title,
            name=name,
            head=head,
            markup=markup,
            others=(),
            lms=lms,
            scripts=scripts,
            licences=(),
        )
