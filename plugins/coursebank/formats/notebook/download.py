"""The notebook that learners download. It is built from what is published, so nothing else can come along."""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

import yaml

from coursebank.formats.myst.blocks import MAX_DEPTH
from coursebank.formats.myst.directives import is_supported
from coursebank.formats.notebook.cells import Cell, Notebook, Output
from coursebank.markup.fences import HTML_COMMENT, OWN_FENCES, CodeBlock, blank_out, code_blocks, outermost
from coursebank.markup.splice import splice
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.schema.base import is_draft
from coursebank.schema.yaml_tree import key_name, read_yaml

# MyST's other way to write a fence.
_COLON_FENCE = re.compile(rf"(?msi)^([ \t>]*+)::::*+ *+\{{({'|'.join(OWN_FENCES)})\}}(.*?)(?:^[ \t>]*+::::*+ *+$|\Z)")
_OTHER_COLON_FENCE = re.compile(
    r"^[ \t>]*+(:{3,}+) *+\{([A-Za-z][\w:+-]*+)\}((?:.*+\n)(?:[ \t>]*+:\w.*+\n)*+)", re.MULTILINE
)
_BLOCK_NAME = re.compile(r"\{([A-Za-z][\w:+-]*+)\}")
_REMOVED = re.compile(r"remove[-_](?:cell|input)")
_MAY_BE_PRIVATE = re.compile(r"draft|grader|[#\\]", re.IGNORECASE)
# The rest may hold anything, such as the state of a widget in a removed cell.
_KEPT_METADATA = ("kernelspec", "language_info")
_OUTPUT_KEYS: dict[str, dict[str, object]] = {
    "stream": {"name": "stdout", "text": ""},
    "error": {"ename": "", "evalue": "", "traceback": []},
    "display_data": {"data": {}, "metadata": {}},
    "execute_result": {"data": {}, "metadata": {}, "execution_count": None},
}


def as_download(notebook: Notebook, cells: Iterable[tuple[Cell, Location]]) -> bytes:
    kept = [_cell(cell, location) for cell, location in cells]
    download = {
        "cells": [cell for cell in kept if cell["source"].strip() or cell.get("outputs")],
        "metadata": {key: notebook.metadata[key] for key in _KEPT_METADATA if key in notebook.metadata},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    return json.dumps(download, indent=1).encode()


def _cell(cell: Cell, location: Location) -> dict[str, Any]:
    hidden = {"source_hidden": "hide-input", "outputs_hidden": "hide-output"}
    folds = {key: True for key, tag in hidden.items() if cell.tags & {tag, "hide-cell"}}
    written: dict[str, Any] = {"cell_type": cell.cell_type, "metadata": {"jupyter": folds} if folds else {}}
    if cell.cell_type == "code":
        outputs = [_output(output) for output in cell.outputs if output.output_type in _OUTPUT_KEYS]
        return written | {"source": cell.source, "execution_count": cell.execution_count, "outputs": outputs}
    source = _published(cell.source, location)
    used = {
        name: bundle for name, bundle in (cell.attachments or {}).items() if f"attachment:{name}" in unquote(source)
    }
    return written | {"source": source} | ({"attachments": used} if used else {})


def _output(output: Output) -> dict[str, Any]:
    values = {key: getattr(output, key) or default for key, default in _OUTPUT_KEYS[output.output_type].items()}
    return {"output_type": output.output_type, **values}


def _published(source: str, location: Location, depth: int = 0) -> str:
    """Markdown without comments, drafts and notes for graders."""
    source = _without_removed_blocks(_COLON_FENCE.sub(r"\1~~~~\2\3\1~~~~", source))
    fenced = [block for block in code_blocks(source) if block.fenced]
    comments = [CodeBlock(*found.span(), "<!--") for found in HTML_COMMENT.finditer(blank_out(source, fenced))]
    edits = (
        (block.start, block.end, _published_block(block, source[block.start : block.end], location, depth))
        for block in outermost(fenced + comments)
    )
    return splice(source, edits)


def _without_removed_blocks(source: str) -> str:
    """Of those between colons. The page also leaves out a block that it does not know, such as {only}."""
    edits, end = [], 0
    for found in _OTHER_COLON_FENCE.finditer(source):
        if found.start() >= end and (_REMOVED.search(found[3]) or not is_supported(found[2])):
            closing = re.compile(rf"^[ \t>]*+{found[1]}:*+ *+$|\Z", re.MULTILINE).search(source, found.end())
            end = closing.end() if closing else len(source)
            edits.append((found.start(), end, ""))
    return splice(source, edits)


def _published_block(block: CodeBlock, typed: str, location: Location, depth: int) -> str:
    if block.language == "<!--":
        return ""
    opening, *lines = typed.split("\n")
    closing = [lines.pop()] if block.closed else []
    margin, content = block.later_margin, "\n".join(block.without_margin(lines))
    if block.language == "gift":
        published = re.sub(r"(?m)^[ \t]*+//.*\n?", "", content)
    elif block.language in OWN_FENCES:
        published = _published_yaml(content, location)
    elif "{" in opening and depth < MAX_DEPTH:
        # A MyST block may hold questions.
        named = _BLOCK_NAME.search(opening)
        is_removed = _REMOVED.search(content) or (named and not is_supported(named[1]))
        published = "" if is_removed else _published(content, location, depth + 1)
    else:
        return typed
    if published == content:
        return typed
    return "\n".join([opening, *(margin + line for line in published.splitlines()), *closing]) if published else ""


def _published_yaml(content: str, location: Location) -> str:
    if not _MAY_BE_PRIVATE.search(content):
        return content
    try:
        if is_draft(read_yaml(content, location, Problems())):
            return ""
        root = yaml.compose(content, yaml.SafeLoader)
    except (Unreadable, yaml.YAMLError):
        return ""
    had_notes = _remove_notes(root, set())
    # Writing it again drops its comments too.
    return (
        str(yaml.serialize(root, allow_unicode=True, width=120)) if root and (had_notes or "#" in content) else content
    )


def _remove_notes(node: yaml.Node | None, seen: set[yaml.Node]) -> bool:
    """Whether there were any."""
    if not isinstance(node, yaml.CollectionNode) or node in seen:
        return False
    seen.add(node)
    children, count = node.value, len(node.value)
    if isinstance(node, yaml.MappingNode):
        node.value = [(key, value) for key, value in node.value if key_name(str(key.value)) != "grader_notes"]
        children = [value for _, value in node.value]
    return sum(_remove_notes(child, seen) for child in children) > 0 or len(node.value) < count
