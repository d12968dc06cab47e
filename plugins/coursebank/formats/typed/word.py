"""The lines of a Word document. A location's line is the number of its paragraph."""

import html
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, tostring

import mammoth

from coursebank.formats.containers.archive import Archive
from coursebank.formats.containers.codes import BAD_ARCHIVE
from coursebank.formats.containers.embedded_images import EmbeddedImages
from coursebank.formats.containers.xml_tree import read_xml
from coursebank.formats.typed import labels
from coursebank.formats.typed.codes import WORD_CONTENT
from coursebank.formats.typed.lines import OBJECT, Line, Style, line_of
from coursebank.formats.typed.plain_text import with_typed_bold
from coursebank.formats.typed.word_xml import LOST, keep_as_text
from coursebank.markup.dom import parse
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted

if TYPE_CHECKING:
    from coursebank.markup.dom import Element as HtmlElement

_STYLE_MAP = "\n".join(
    [
        *(f"p[style-name^='{name}'] => h1:fresh" for name in ("Heading", "Title")),
        "r[style-name='Strong'] => strong",
        "r[style-name='Emphasis'] => em",
        "u => u",
        "highlight[color='white'] =>",
        "highlight => mark",
    ]
)
_MAIN_PART = re.compile(r"word/document\d*\.xml")
_NOTE_OF_LOSS = re.compile(f"{LOST}([^{LOST}]*){LOST}")
_REMEDIES = {
    "an equation": r"type it as TeX between \( and \)",
    "hidden text": "unhide it if learners should see it",
    "a footnote": "move its words into the text",
}
_SAVE_AGAIN = "this is not a Word document that can be read; open it in Word, and save it again as .docx"


def word_lines(start: Location, problems: Problems) -> list[Line]:
    """Raises Unreadable."""
    document = _Document(start, problems)
    with closing(Archive(start.path)) as archive:
        document.add_blocks(parse(_as_html(archive, start)))
    return document.lines


def _as_html(archive: Archive, start: Location) -> str:
    # Every XML part is parsed here first, since mammoth sets no limits of its own.
    parts = {name: archive.read(name) for name in archive.names if "embeddings/" not in name}
    trees = {
        name: read_xml(parts[name], start, True) for name in parts if name.endswith((".xml", ".rels")) and parts[name]
    }
    main = next(filter(_MAIN_PART.fullmatch, trees), None)
    if main is None:
        raise Unreadable(start, _SAVE_AGAIN, BAD_ARCHIVE)
    keep_as_text(trees[main], *(trees.get(f"word/{name}.xml", Element("none")) for name in ("numbering", "styles")))
    parts[main] = tostring(trees.pop(main))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as rewritten:
        for name, content in parts.items():
            rewritten.writestr(name, content)
    images = EmbeddedImages(start)

    def attributes(image: Any) -> dict[str, str]:
        with image.open() as content:
            return {"src": images.url(content.read())}

    try:
        result = mammoth.convert_to_html(
            file,
            style_map=_STYLE_MAP,
            include_default_style_map=False,
            include_embedded_style_map=False,
            ignore_empty_paragraphs=False,
            convert_image=mammoth.images.img_element(attributes),
        )
    except Unreadable:
        raise
    # Mammoth raises whatever a damaged document leads it to.
    except Exception:
        raise Unreadable(start, _SAVE_AGAIN, BAD_ARCHIVE) from None
    return str(result.value)


class _Document:
    def __init__(self, start: Location, problems: Problems) -> None:
        self.lines: list[Line] = []
        self._location = start.down(-1)
        self._problems = problems
        self._follows_blank = False

    def add_blocks(self, parent: "HtmlElement") -> None:
        for block in parent.iter():
            if block.tag == "table":
                self._add_table(block)
            elif block.tag in ("p", "h1"):
                self._location = self._location.down(1)
                self._add(list(self._runs(block, ())), is_heading=block.tag == "h1")
            else:
                # Mammoth puts an older kind of picture after its paragraph.
                self._add(list(self._runs(parse(block.html or ""), ())), is_own_paragraph=False)

    def _add(self, runs: list[tuple[str, Style]], is_heading: bool = False, is_own_paragraph: bool = True) -> None:
        whole = line_of(self._location, runs)
        for found in re.finditer(r"[^\n]+|^$", whole.text):
            if text := found[0].rstrip():
                line = with_typed_bold(whole[found.start() : found.start() + len(text)])
                line = replace(line, is_heading=is_heading, follows_blank=self._follows_blank)
                self.lines.append(replace(line, starts_paragraph=is_own_paragraph and not found.start()))
            self._follows_blank = not text

    def _add_table(self, table: "HtmlElement") -> None:
        """A table that only lays out questions, options or a key is read as lines. Any other is part of a question."""
        rows = [list(row.iter()) for group in table.iter() for row in group.iter()]
        texts = [block.text().strip() for row in rows for cell in row for block in cell.iter()]
        letters = {found["letter"].lower() for text in texts if (found := labels.OPTION.match(text))}
        is_key = self.lines and labels.KEY_HEADING.fullmatch(self.lines[-1].text)
        if not (is_key or {"a", "b"} <= letters or any(map(labels.ANSWER.match, texts))):
            self._location = self._location.down(1)
            for image in table.css("img"):
                if not image.attrs.get("src"):
                    image.replace_with(self._lose("an image", table) + "[image]")
            markup = _NOTE_OF_LOSS.sub(lambda lost: self._lose(lost[1], table), table.html or "")
            self._add([(OBJECT, (markup,))])
            return
        for row in rows:
            if all(len(list(cell.iter())) == 1 for cell in row):
                self._location = self._location.down(1)
                self._add([run for cell in row for run in (*self._runs(cell, ()), ("\t", ()))])
            else:
                for cell in row:
                    self.add_blocks(cell)

    def _runs(self, parent: "HtmlElement", style: Style) -> Iterator[tuple[str, Style]]:
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                text = _NOTE_OF_LOSS.sub(lambda lost: self._lose(lost[1], parent), node.text_content or "")
                yield text.replace("\xa0", " ").replace("\u200b", "").replace("\xad", ""), style
            elif node.tag == "br":
                yield "\n", ()
            elif node.tag == "img" and node.attrs.get("src"):
                yield OBJECT, (*style, node.html or "")
            elif node.tag == "img":
                yield self._lose("an image", parent) + "[image]", style
            elif node.tag == "input":
                yield "[x] " if "checked" in node.attrs else "[ ] ", ()
            elif node.tag == "a" and (url := node.attrs.get("href") or "").startswith("http"):
                yield from self._runs(node, (*style, f'a href="{html.escape(url)}"'))
            else:
                is_emphasis = node.tag in ("strong", "em", "u", "s", "sub", "sup", "mark")
                yield from self._runs(node, (*style, node.tag or "") if is_emphasis else style)

    def _lose(self, what: str, near: "HtmlElement") -> str:
        words = _NOTE_OF_LOSS.sub("", near.text()).strip() or (self.lines[-1].text if self.lines else "")
        remedy = _REMEDIES.get(what, "paste it in again as a PNG or JPEG picture")
        self._problems.warning(self._location, f"{what} near {quoted(words)} is left out; {remedy}", WORD_CONTENT)
        return ""
