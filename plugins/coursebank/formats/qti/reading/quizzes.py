"""Finds the quizzes and question banks of a package, and the items of each."""

import posixpath
import re
from dataclasses import dataclass, field
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from coursebank.formats.containers.xml_tree import location_of, read_xml
from coursebank.formats.qti.codes import QTI_PACKAGE
from coursebank.formats.qti.reading.package import Package
from coursebank.formats.qti.reading.version1 import metadata
from coursebank.formats.qti.reading.version2 import as_version2
from coursebank.formats.qti.signs import START_BYTES, XML_SUFFIXES, is_qti_xml
from coursebank.model.location import Location
from coursebank.model.names import natural_order
from coursebank.model.problems import Problems, Unreadable, quoted

_CANVAS_OWN = "non_cc_assessments"
_SETTINGS = "assessment_meta.xml"
# Other programs mark every quiz as unpublished, so that Canvas does not publish it on import.
_FROM_CANVAS = re.compile(r"[gi][0-9a-f]{32}")


@dataclass(slots=True)
class Quiz:
    title: str
    location: Location
    ident: str = ""
    is_bank: bool = False
    # Each with the file that it is in.
    items: list[tuple[str, Element]] = field(default_factory=list)
    # The idents of the banks and items that it draws on.
    draws_on: set[str] = field(default_factory=set)
    is_unpublished: bool = False
    shuffles: bool | None = None
    description: str = ""


def find_quizzes(package: Package, opened: str, problems: Problems) -> list[Quiz]:
    """Manifests are often wrong, so files are known by their content."""
    roots: dict[str, Element] = {}
    for name in sorted(package.names, key=natural_order) if package.is_whole else [opened]:
        if name.lower().endswith(XML_SUFFIXES) and is_qti_xml(package.read(name, START_BYTES)):
            data = package.read(name, None)
            try:
                roots[name] = read_xml(data, package.location(name))
            except Unreadable as reason:
                # Without one of these, the bank's copies of a private quiz would be published.
                if not package.is_whole or _CANVAS_OWN in name:
                    raise
                problems.leave_out(reason)
    quizzes: dict[str, Quiz] = {}
    for name, root in roots.items():
        as_version2(root)
        for quiz in _version1_quizzes(package, name, root) if root.tag == "questestinterop" else ():
            # Canvas writes a quiz twice: whole, and with only the types that Common Cartridge has.
            key = quiz.ident if _FROM_CANVAS.fullmatch(quiz.ident) else f"{name} {len(quizzes)}"
            quizzes[key] = max(quizzes.get(key, quiz), quiz, key=_completeness)
    return sorted([*quizzes.values(), *_version2_quizzes(package, roots, problems)], key=lambda quiz: quiz.is_bank)


def _completeness(quiz: Quiz) -> tuple[bool, int]:
    return _CANVAS_OWN in str(quiz.location), len(quiz.items)


def _version1_quizzes(package: Package, name: str, root: Element) -> list[Quiz]:
    quizzes = []
    for group in [child for child in root if child.tag in ("assessment", "objectbank")] or [root]:
        title = group.get("title") or metadata(group).get("bank_title", "")
        location = location_of(group, package.location(name))
        quiz = Quiz(title, location, group.get("ident", ""), is_bank=group.tag == "objectbank")
        quiz.items = [(name, item) for item in group.iter("item")]
        quiz.draws_on = {(bank.text or "").strip() for bank in group.iter("sourcebank_ref")}
        quiz.draws_on |= {item.get("linkrefid", "") for item in group.iter("itemref")}
        quiz.draws_on |= {item.get("item_ref", "") for item in group.iter("bankentry_item")}
        if group.tag == "assessment":
            _add_settings(quiz, package, posixpath.dirname(name))
        quizzes.append(quiz)
    return quizzes


def _add_settings(quiz: Quiz, package: Package, folder: str) -> None:
    """Settings that cannot be read stop the whole package, since they may say that a quiz is private."""
    name = package.find(_SETTINGS, posixpath.join(package.root, quiz.ident), folder)
    if name is None:
        return
    settings = read_xml(package.read(name, None), package.location(name))
    states = (settings.findtext(path, "").strip() for path in ("available", "assignment/workflow_state"))
    quiz.is_unpublished = bool(_FROM_CANVAS.fullmatch(quiz.ident) and {"false", "unpublished"}.intersection(states))
    quiz.shuffles = {"true": True, "false": False}.get(settings.findtext("shuffle_answers", "").strip())
    quiz.description = settings.findtext("description", "")


def _version2_quizzes(package: Package, roots: dict[str, Element], problems: Problems) -> list[Quiz]:
    items = {name: root for name, root in roots.items() if root.tag == "assessmentItem"}
    used: set[str] = set()
    quizzes = []
    for name, root in roots.items():
        if root.tag == "assessmentTest":
            quizzes.append(quiz := Quiz(root.get("title", ""), package.location(name)))
            for reference in root.iter("assessmentItemRef"):
                path = unquote(reference.get("href", ""))
                file = package.find(path, posixpath.dirname(name), package.root)
                if file in used:
                    continue
                if file and not package.is_whole:
                    items[file] = read_xml(package.read(file, None), package.location(file))
                    as_version2(items[file])
                if file in items:
                    quiz.items.append((file, items[file]))
                    used.add(file)
                elif not file:
                    message = f"the item {quoted(path)} is not in the package; export it again"
                    problems.warning(location_of(reference, quiz.location), message, QTI_PACKAGE)
    if rest := [(name, item) for name, item in items.items() if name not in used]:
        quizzes.append(Quiz("", package.location(rest[0][0]), items=rest))
    return quizzes
