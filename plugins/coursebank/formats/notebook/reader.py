"""A notebook as one Markdown text, with its images and its download."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from urllib.parse import unquote

from coursebank.formats.credits import credit_paragraph
from coursebank.formats.front_matter import split_front_matter
from coursebank.formats.myst.blocks import Translator
from coursebank.formats.myst.directives import code_block, folded
from coursebank.formats.myst.hidden import HiddenContent
from coursebank.formats.myst.lines import Line, lines_of, trimmed
from coursebank.formats.notebook import codes
from coursebank.formats.notebook.cells import Cell, Notebook, parse_notebook
from coursebank.formats.notebook.download import as_download
from coursebank.formats.notebook.images import Images, image_in
from coursebank.formats.notebook.outputs import Outputs
from coursebank.formats.notebook.solutions import without_solutions
from coursebank.language import Language
from coursebank.markup.media.kinds import data_url
from coursebank.model.credit import Credit
from coursebank.model.location import Location
from coursebank.model.names import counted
from coursebank.model.problems import Problems, quoted
from coursebank.model.text import Format, Text
from coursebank.text_files import clean_text

# Of a notebook's own metadata. Any other key of front matter goes under "coursebank".
_FRONT_MATTER_KEYS = ("title", "draft", "downloads")
# A raw cell is for other tools, such as LaTeX.
_SHOWN = ("markdown", "code")
_ATTACHMENT = re.compile(r"""(?:(?<=\]\()|(?<=src=["']))attachment:([^\s"')]++)""")


@dataclass(slots=True)
class NotebookLesson:
    front_matter: Text | None
    # As typed, with that of removed cells.
    markdown: Text
    _notebook: Notebook
    _cells: list[tuple[Cell, Location]]

    def download(self, credit: Credit | None, language: Language) -> bytes:
        closing = [Cell(cell_type="markdown", source=credit_paragraph(credit, language))] if credit else []
        return as_download(self._notebook, [*self._cells, *((cell, self.markdown.location) for cell in closing)])

    def translated(
        self, translator: Translator, language: Language, problems: Problems
    ) -> tuple[list[Line], dict[str, bytes]]:
        """Its Markdown, and the images that this links to."""
        images, code_language = Images(self.markdown.location.path.name), self._notebook.code_language
        outputs = Outputs(images, translator.blocks, language, problems)
        translator.directives.code_language = code_language
        for cell, location in self._cells:
            lines, tags = lines_of(cell.source, location), cell.tags
            hides_input, hides_output = (tags & {"hide-cell", tag} for tag in ("hide-input", "hide-output"))
            translator.inline.attached = partial(_attached, cell, images, problems)
            if cell.cell_type == "code":
                code, shown = code_block(trimmed(lines), code_language), trimmed(outputs.of(cell, location))
                translator.add_as_is(folded(language.t("Show the code"), code) if hides_input else code)
                translator.add_as_is(folded(language.t("Show the output"), shown) if hides_output else shown)
            elif hides_input:
                content = [*translator.blocks(lines), lines[-1].with_text(translator.inline.closing_tags())]
                translator.add_as_is(folded(language.t("Show more"), content))
            else:
                translator.add(lines)
        cells = {location.cell: cell for cell, location in self._cells if cell.attachments}
        return [_with_images_inside(line, cells.get(line.location.cell)) for line in translator.finish()], images.files


def read_notebook(text: str, file: Location, problems: Problems) -> NotebookLesson:
    notebook = parse_notebook(text, file)
    first = notebook.cells[0] if notebook.cells else None
    front_matter = None
    # Before any cell is removed, since authors tag this one to hide it from other tools.
    if first and first.cell_type != "code":
        front_matter, rest = split_front_matter(clean_text(first.source), Location(file.path, cell=1))
        first.source = "\n" * (rest.location.line - 1) + rest.value
    solutions: list[Location] = []
    kept = list(_without_hidden(without_solutions(notebook.kept_cells(file), solutions), problems))
    cells = [(cell, location) for cell, location in kept if cell.cell_type in _SHOWN]
    if solutions:
        message = f"solutions and hidden tests are left out of {counted(len(solutions), 'cell')}"
        problems.advice(solutions[0], f"{message}; to publish them, remove the autograder's markers", codes.HIDDEN_CELL)
    for cell, location in kept:
        if cell.cell_type not in _SHOWN and (words := cell.source.strip()):
            message = f"the raw cell {quoted(words)} is left out; change it to Markdown or code, or tag it remove-cell"
            problems.advice(location, message, codes.HIDDEN_CELL)
    typed = "\n\n".join(clean_text(cell.source) for cell in notebook.cells if cell.cell_type == "markdown")
    markdown = Text(typed, Format.MARKDOWN, file)
    return NotebookLesson(_with_metadata(front_matter, notebook, file), markdown, notebook, cells)


def _without_hidden(cells: Iterable[tuple[Cell, Location]], problems: Problems) -> Iterator[tuple[Cell, Location]]:
    hidden = HiddenContent()
    for cell, location in cells:
        if cell.cell_type == "code":
            if not hidden.opened_at:
                yield cell, location
        elif (source := hidden.removed_from(cell.source, location)) == cell.source:
            yield cell, location
        elif source.strip():
            yield cell.model_copy(update={"source": source}), location
    hidden.finish(problems)


def _with_metadata(front_matter: Text | None, notebook: Notebook, file: Location) -> Text | None:
    own, written = notebook.metadata.get("coursebank"), front_matter.value if front_matter else ""
    values = {key: notebook.metadata[key] for key in _FRONT_MATTER_KEYS if notebook.metadata.get(key, "") != ""}
    values |= own if isinstance(own, dict) else {}
    given = set(re.findall(r"(?m)^[\w-]++(?= *+:)", written))
    added = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in values.items() if key not in given]
    if not added:
        return front_matter
    return Text(
        "\n".join([written, *added]).lstrip("\n"), Format.PLAIN, front_matter.location if front_matter else file
    )


def _with_images_inside(line: Line, cell: Cell | None) -> Line:
    """An attachment that is still named is in a question, which goes into downloads and so must carry its images."""
    if cell is None or not (attachments := cell.attachments):
        return line

    def as_data(found: re.Match[str]) -> str:
        image = image_in(attachments.get(unquote(found[1]), {}))
        return data_url(*image) if image else found[0]

    return line.with_text(_ATTACHMENT.sub(as_data, line.text))


def _attached(cell: Cell, images: Images, problems: Problems, name: str, line: Line) -> str:
    attachments = cell.attachments or {}
    if image := image_in(attachments.get(name) or attachments.get(unquote(name)) or {}):
        return images.url(*image)
    message = f"this cell has no attached image named {quoted(name)}; paste the image into the cell again"
    problems.warning(line.location, message, codes.LOST_OUTPUT)
    return "#"
