"""A code cell's saved outputs. Text and tables become HTML on one line, in which Markdown finds nothing to read."""

import html
import re
from collections.abc import Callable, Iterator
from itertools import groupby

from coursebank.formats.myst.lines import Line, made_at
from coursebank.formats.notebook import codes
from coursebank.formats.notebook.cells import Bundle, Cell, Output
from coursebank.formats.notebook.images import Images, image_in
from coursebank.language import Language
from coursebank.markup.dom import parse, serialise
from coursebank.markup.sanitise import repeats_too_much, sanitise, without_reserved_entities
from coursebank.model.location import Location
from coursebank.model.problems import Problems
from coursebank.text_files import clean_text

MAX_OUTPUT_LINES = 2_000
MAX_OUTPUT_TAGS = 50_000

_TERMINAL_CODE = re.compile(r"\x1b\[[0-?]*+[ -/]*+[@-~]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
_AS_ENTITIES = {ord(char): f"&#{ord(char)};" for char in "\n\t$\\`*_[]{}~^|"}
_MATH = re.compile(r"\$\$((?:[^$\\]|\\.)++)\$\$|\$((?:[^$\\]|\\.)++)\$|\\\[(.+)\\\]|(\\begin\{(?!tab).+\})", re.DOTALL)
# Python's words for an object that has only a rich form.
_PLACEHOLDER = re.compile(r"<[\w.]++[^<>\n]*+>")
_NEEDS_SCRIPT = re.compile(r"<(?:script|iframe|object|embed|canvas)\b", re.IGNORECASE)
_INTERACTIVE = ("application/javascript", "application/vnd.")
_FIGURE_ALT = re.compile(r"""^#\| *+fig-alt: *+["']?(.*?)["']? *$""", re.MULTILINE)


class Outputs:
    def __init__(
        self, images: Images, markdown: Callable[[list[Line]], list[Line]], language: Language, problems: Problems
    ) -> None:
        self._images = images
        self._markdown = markdown
        self._language = language
        self._problems = problems

    def of(self, cell: Cell, location: Location) -> list[Line]:
        # Nobody edits an output by hand, so a formula in one that cannot be typeset must not stop the build.
        location = location.exported()
        lines: list[Line] = []
        for output in _with_streams_joined(cell.outputs):
            if shown := self._output(output, cell, location):
                lines += [*shown, Line("", location)]
        return lines

    def _output(self, output: Output, cell: Cell, location: Location) -> list[Line]:
        if output.output_type == "stream":
            return self._text(output.text or "", location, is_error=output.name == "stderr")
        if output.output_type == "error":
            return self._text("\n".join(output.traceback or [f"{output.ename}: {output.evalue}"]), location, True)
        data = output.data or {}
        texts = {name: value for name, value in data.items() if isinstance(value, str)}
        markup, plain = texts.get("text/html", ""), texts.get("text/plain", "")
        needs_script = bool(_NEEDS_SCRIPT.search(markup))
        if markup and not needs_script and (shown := self._html(markup, location)):
            return shown
        if markdown := texts.get("text/markdown"):
            return self._markdown(made_at(location, clean_text(markdown)))
        if math := _MATH.fullmatch(clean_text(texts.get("text/latex", "")).strip()):
            return made_at(location, "$$", *filter(str.strip, math[math.lastindex or 0].split("\n")), "$$")
        if shown := self._image(data, output, cell, location):
            return shown
        # Some tables come with a script that only adds buttons.
        if "<table" in markup and (shown := self._html(markup, location)):
            return shown
        if latex := texts.get("text/latex"):
            return self._markdown(made_at(location, clean_text(latex)))
        if needs_script or any(name.startswith(_INTERACTIVE) for name in data):
            message = "this cell's output needs a script, so it was left out; show an image, or tag it remove-output"
            self._problems.warning(location, message, codes.LOST_OUTPUT)
        elif any(name.startswith("image/") for name in data) or (data and not plain and not markup):
            message = "this cell's output is damaged or of an unknown kind, so it was left out; run the cell again"
            self._problems.warning(location, message, codes.LOST_OUTPUT)
        is_placeholder = len(data) > 1 and _PLACEHOLDER.fullmatch(plain)
        return [] if is_placeholder else self._text(plain, location)

    def _text(self, text: str, location: Location, is_error: bool = False) -> list[Line]:
        # A progress bar writes over its own line.
        rows = [row.rstrip("\r").rpartition("\r")[2] for row in _TERMINAL_CODE.sub("", text).rstrip().split("\n")]
        if len(rows) > MAX_OUTPUT_LINES:
            message = f"this cell's output has over {MAX_OUTPUT_LINES:,} lines, so its middle was left out; print less"
            self._problems.warning(location, message, codes.LOST_OUTPUT)
            rows[MAX_OUTPUT_LINES // 2 : -MAX_OUTPUT_LINES // 2] = ["…"]
        text = clean_text("\n".join(rows)).lstrip("\n")
        kind = "cb-output-error" if is_error else "cb-output-text"
        return self._box(f"<pre>{html.escape(text, quote=False)}</pre>", kind, location) if text else []

    def _html(self, markup: str, location: Location) -> list[Line]:
        """Nothing, if no words or images are left in it."""
        if markup.count("<") > MAX_OUTPUT_TAGS or repeats_too_much(markup):
            message = "this cell's output has too much HTML, so its plain text appears instead; show fewer rows"
            self._problems.warning(location, message, codes.LOST_OUTPUT)
            return []
        # scikit-learn's diagrams are all style sheet, and carry their own plain text.
        if "sk-text-repr-fallback" in markup:
            return []
        root = parse(sanitise(without_reserved_entities(clean_text(markup))))
        if not (root.text().strip() or root.css_first("img[src], video, audio")):
            return []
        for image in root.css("img:not([alt])"):
            image.attrs["alt"] = self._language.t("Output of the code")
        for table in root.css("table"):
            # The theme styles only a table that has no class.
            for name in {"class", "border"}.intersection(table.attributes):
                del table.attrs[name]
        for heading in root.css("thead th"):
            if not heading.text().strip():
                heading.replace_with(heading.parser.create_node("td"))
        return self._box(serialise(root).strip(), "cb-output-html", location)

    def _image(self, data: Bundle, output: Output, cell: Cell, location: Location) -> list[Line]:
        if (image := image_in(data)) is None:
            return []
        metadata = (output.metadata or {}).get(image[0])
        metadata = metadata if isinstance(metadata, dict) else {}
        in_source = _FIGURE_ALT.search(cell.source)
        alt = metadata.get("alt") or cell.metadata.alt or (in_source and in_source[1])
        alt = html.escape(clean_text(str(alt or self._language.t("Output of the code")))).translate(_AS_ENTITIES)
        width = f' width="{metadata["width"]}"' if isinstance(metadata.get("width"), int) else ""
        tag = f'<img src="{self._images.url(*image)}" alt="{alt}"{width} loading="lazy">'
        return [Line(f'<div class="cb-output cb-output-image">{tag}</div>', location)]

    def _box(self, markup: str, kind: str, location: Location) -> list[Line]:
        """It may scroll, so the keyboard must reach it."""
        name = html.escape(self._language.t("Output of the code"))
        opening = f'<div class="cb-output {kind}" role="group" aria-label="{name}" tabindex="0">'
        return [Line(f"{opening}{_on_one_line(markup)}</div>", location)]


def _on_one_line(markup: str) -> str:
    """The markup is a serialiser's, so a line break within a tag is within quotes."""
    return markup.translate(_AS_ENTITIES).replace("--8&lt;", "-&#45;8&lt;")


def _with_streams_joined(outputs: list[Output]) -> Iterator[Output]:
    """A kernel sends what a cell prints in pieces."""
    for name, run in groupby(outputs, lambda output: output.name if output.output_type == "stream" else None):
        if name:
            yield Output(output_type="stream", name=name, text="".join(output.text or "" for output in run))
        else:
            yield from run
