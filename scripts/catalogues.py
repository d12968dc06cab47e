"""Finds the interface's messages in the sources, and brings the catalogues in step with them."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from coursebank.language import CATALOGUES
from coursebank.render.phrasebooks import messages_in

PACKAGE = CATALOGUES.parent

# A message, and its form for a count of one if it has any.
Found = Iterator[tuple[str, str]]


def _in_python(source: str) -> Found:
    for call in ast.walk(ast.parse(source)):
        match call:
            case ast.Call(ast.Name("t" | "t_html" | "translatable"), [ast.Constant(str(message))], keywords):
                yield message, next((ast.literal_eval(word.value) for word in keywords if word.arg == "one"), "")


def _in_template(source: str) -> Found:
    for call in Environment().parse(source).find_all(nodes.Filter):
        if call.name == "t" and isinstance(call.node, nodes.Const):
            yield call.node.value, next((word.value.as_const() for word in call.kwargs if word.key == "one"), "")


def template() -> Catalog:
    """Every message, with the files that it stands in."""
    finders = {".py": _in_python, ".html": _in_template, ".js": messages_in}
    catalog = Catalog()
    for path in sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*") if path.suffix in finders):
        if "vendor" not in path.parts:
            for message, one in finders[path.suffix]((PACKAGE / path).read_text("utf-8")):
                catalog.add((one, message) if one else message, locations=[(path.as_posix(), 0)])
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
    for catalogue in sorted(CATALOGUES.glob("*.po")):
        print(f"{catalogue.name}: {update(catalogue, found)} of {len(found)} messages to translate")
