"""Finds the interface's messages in the sources, and brings the catalogues in step with them."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from coursebank.language import CATALOGUES, TEMPLATE
from coursebank.render.assets import script_facts

PACKAGE = CATALOGUES.parent

# A message, and its form for a count of one if it has any.
Found = Iterator[tuple[str, str]]


def _in_python(source: str) -> Found:
    for call in ast.walk(ast.parse(source)):
        match call:
            case ast.Call(
                ast.Name("t" | "t_html" | "translatable") | ast.Attribute(attr="t" | "t_html"),
                [ast.Constant(str(message))],
                keywords,
            ):
                yield message, next((ast.literal_eval(word.value) for word in keywords if word.arg == "one"), "")


def _in_template(source: str) -> Found:
    for call in Environment().parse(source).find_all(nodes.Filter):
        if call.name == "t" and isinstance(call.node, nodes.Const):
            yield call.node.value, next((word.value.as_const() for word in call.kwargs if word.key == "one"), "")


def template() -> Catalog:
    """Every message, with the files that it appears in."""
    finders = {".py": _in_python, ".html": _in_template}
    found = {
        file: list(table.items()) for facts in script_facts().values() for file, table in facts["messages"].items()
    }
    for path in (path for path in PACKAGE.rglob("*") if path.suffix in finders):
        found[path.relative_to(PACKAGE).as_posix()] = list(finders[path.suffix](path.read_text("utf-8")))
    catalog = Catalog()
    for file in sorted(found):
        for message, one in found[file]:
            catalog.add((one, message) if one else message, locations=[(file, 0)])
    return catalog


def update(path: Path, messages: Catalog) -> int:
    """Returns how many messages want translating."""
    with path.open("rb") as file:
        catalog = read_po(file)
    catalog.update(messages, update_creation_date=False)
    for entry in catalog:
        # Babel takes "{percent}% of" for one of Python's formats.
        entry.flags &= {"fuzzy"}
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    return sum(entry.fuzzy or not entry.string or not all(entry.string) for entry in catalog if entry.id)


if __name__ == "__main__":
    found = template()
    with TEMPLATE.open("wb") as pot:
        # Its header would hold the time of each run.
        write_po(pot, found, width=0, omit_header=True, include_lineno=False)
    for catalogue in sorted(CATALOGUES.glob("*.po")):
        print(f"{catalogue.name}: {update(catalogue, found)} of {len(found)} messages to translate")
