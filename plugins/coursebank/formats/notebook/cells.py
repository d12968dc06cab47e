"""A notebook's cells, without those parts that its tags remove."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from coursebank.formats.myst.directives import tags_in
from coursebank.formats.notebook import codes
from coursebank.model.location import Location
from coursebank.model.problems import Unreadable
from coursebank.text_files import clean_text

_SAVE_AGAIN = "open it in Jupyter and save it again"
_QUARTO_OPTION = re.compile(r"^#\| *+(echo|output|include|code-fold): *+(true|false)\b", re.MULTILINE)
_QUARTO_TAGS = {
    ("include", "false"): "remove-cell",
    ("echo", "false"): "remove-input",
    ("output", "false"): "remove-output",
    ("code-fold", "true"): "hide-input",
}
_NBDEV_HIDE = re.compile(r"^#\| *+hide *+$", re.MULTILINE)
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def as_string(value: object) -> object:
    """A notebook holds a long text as a list of its lines."""
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        value = "".join(value)
    return _LONE_SURROGATE.sub("\ufffd", value) if isinstance(value, str) and not value.isascii() else value


Joined = Annotated[str, BeforeValidator(as_string)]
# The forms of one output or attachment, by media type.
Bundle = dict[str, Annotated[Any, BeforeValidator(as_string)]]


class Output(BaseModel):
    output_type: str
    name: str | None = None
    text: Joined | None = None
    data: Bundle | None = None
    metadata: dict[str, Any] | None = None
    execution_count: int | None = None
    ename: Joined | None = None
    evalue: Joined | None = None
    traceback: list[Joined] | None = None


class CellMetadata(BaseModel):
    tags: list[str] = Field(default_factory=list)
    jupyter: dict[str, Any] = Field(default_factory=dict)
    hide_input: Any = None
    nbgrader: Any = None
    cell_view: Any = Field(default=None, alias="cellView")
    # Of Jupyter's Exercise extensions. The first cell of a group is the task, and the rest are its solution.
    solution: Any = None
    solution_first: Any = None
    solution2: Any = None
    solution2_first: Any = None
    # What an image among the outputs shows, for learners who cannot see it.
    alt: Any = None

    @property
    def is_folded_solution(self) -> bool:
        return bool((self.solution and not self.solution_first) or (self.solution2 and not self.solution2_first))


class Cell(BaseModel):
    cell_type: str
    source: Joined = ""
    metadata: CellMetadata = Field(default_factory=CellMetadata)
    attachments: dict[str, Bundle] | None = None
    outputs: list[Output] = Field(default_factory=list)
    execution_count: int | None = None

    @property
    def tags(self) -> set[str]:
        """With what JupyterLab, Colab, nbdev and Quarto say in their own ways."""
        tags = tags_in(self.metadata.tags)
        if self.metadata.jupyter.get("source_hidden") or self.metadata.hide_input or self.metadata.cell_view == "form":
            tags.add("hide-input")
        if self.metadata.is_folded_solution:
            tags.add("hide-cell")
        if self.metadata.jupyter.get("outputs_hidden"):
            tags.add("hide-output")
        if self.cell_type == "code" and _NBDEV_HIDE.search(self.source):
            tags.add("remove-cell")
        options = _QUARTO_OPTION.findall(self.source.lower()) if self.cell_type == "code" else ()
        return tags | {_QUARTO_TAGS[option] for option in options if option in _QUARTO_TAGS}


class Notebook(BaseModel):
    cells: list[Cell]
    metadata: dict[str, Any] = Field(default_factory=dict)

    @property
    def code_language(self) -> str:
        infos = [(self.metadata.get("language_info"), "name"), (self.metadata.get("kernelspec"), "language")]
        return next((str(info[key]) for info, key in infos if isinstance(info, dict) and info.get(key)), "python")

    def kept_cells(self, file: Location) -> Iterator[tuple[Cell, Location]]:
        for number, cell in enumerate(self.cells, 1):
            tags = cell.tags
            if "remove-cell" not in tags:
                source = "" if "remove-input" in tags else clean_text(cell.source)
                outputs = [output for output in cell.outputs if not tags & {"remove-output", f"remove-{output.name}"}]
                if "remove-input" in tags:
                    # A traceback quotes the code.
                    outputs = [_without_traceback(output) for output in outputs]
                metadata = cell.metadata.model_copy(update={"tags": sorted(tags)})
                kept = cell.model_copy(update={"source": source, "outputs": outputs, "metadata": metadata})
                yield kept, Location(file.path, cell=number)


def _without_traceback(output: Output) -> Output:
    return output.model_copy(update={"traceback": [f"{output.ename}: {output.evalue}"]}) if output.traceback else output


def parse_notebook(text: str, file: Location) -> Notebook:
    try:
        data = json.loads(text)
        if isinstance(data, dict) and "worksheets" in data:
            data = _upgraded(text, file)
        return Notebook.model_validate(data)
    except json.JSONDecodeError as error:
        is_pointer = text.startswith("version https://git-lfs")
        remedy = 'run "git lfs pull"' if is_pointer else "restore it, or look for merge conflict markers"
        message = f"this notebook is not valid JSON ({error.msg}); {remedy}"
        raise Unreadable(file.down(error.lineno - 1), message, codes.DAMAGED_NOTEBOOK) from None
    except ValidationError as error:
        path = error.errors()[0]["loc"]
        if len(path) > 1 and isinstance(path[1], int):
            file, path = Location(file.path, cell=path[1] + 1), path[2:]
        part = f'"{".".join(map(str, path))}"' if path else "its content"
        message = f"this is not a notebook as Jupyter saves it, since {part} is missing or damaged; {_SAVE_AGAIN}"
        raise Unreadable(file, message, codes.DAMAGED_NOTEBOOK) from None
    except (RecursionError, ValueError):
        message = f"this notebook is nested too deeply, or has a number that is too long; {_SAVE_AGAIN}"
        raise Unreadable(file, message, codes.DAMAGED_NOTEBOOK) from None


def _upgraded(text: str, file: Location) -> Any:
    """From a format older than 2015. Only these pay for loading nbformat."""
    import nbformat

    try:
        return nbformat.convert(nbformat.reader.reads(text), 4)  # type: ignore[no-untyped-call]
    # It trusts the shape of what it is given.
    except Exception:
        message = f"this notebook is in an old format, and cannot be converted; {_SAVE_AGAIN}"
        raise Unreadable(file, message, codes.DAMAGED_NOTEBOOK) from None
