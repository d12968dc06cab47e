"""A QTI 1.2 package as Canvas imports it, with a quiz for each category."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import takewhile, zip_longest
from typing import NamedTuple
from xml.etree.ElementTree import Element

from coursebank.formats.credits import credit_paragraph
from coursebank.formats.qti.dividing import Piece, must_be_divided, pieces_of
from coursebank.formats.qti.elements import as_text, document, element
from coursebank.formats.qti.item import IMAGES, MAX_TEXT, MAX_TITLE, ItemWriter, points_of
from coursebank.formats.writing.bundle import (
    MAX_VARIANTS,
    Bundle,
    as_separate_questions,
    count_asked,
    kept_private,
    without_cards,
)
from coursebank.formats.writing.media import zipped
from coursebank.formats.writing.origin import Origin, fingerprint
from coursebank.formats.writing.portable import PortableHtml
from coursebank.language import Language, translatable
from coursebank.model.items import Item, Key, QuestionOrNote, part_of
from coursebank.model.notes import NeededNotes, with_notes
from coursebank.model.scores import NOTHING, plain_number
from coursebank.parts.choice.part import WithOptions, has_fixed_order
from coursebank.parts.explain.part import Explain
from coursebank.parts.numeric.part import Numeric

# The element that holds the place of entries, which are text already.
_ENTRIES = "entries"
_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


class _Entry(NamedTuple):
    question: QuestionOrNote
    ident: str
    # An item, or a group of variants.
    xml: str


class _Written(NamedTuple):
    entries: list[_Entry]
    images: dict[str, bytes]
    lost: set[str]


class QtiWriter:
    """Writes each question once, however many bundles hold it. Its first bundle bears the course's name."""

    def __init__(self, portable: PortableHtml) -> None:
        self._portable = portable
        self._origin: Origin | None = None
        self._written: dict[tuple[Key, bool], _Written] = {}

    def bundle(self, items: Sequence[Item], title: str) -> Bundle:
        questions = without_cards(items)
        origin = self._origin = self._origin or Origin(self._portable, title)
        language = self._portable.language
        files: dict[str, bytes] = {}
        images: dict[str, bytes] = {}
        resources: list[Element] = []
        losses = {}
        count = 0
        for name, members in _quizzes(questions, title, self._portable.links.course.notes):
            # Canvas shuffles the options of all a quiz's questions, or of none.
            shuffles = not any(
                has_fixed_order(each)
                for member in members
                for variant in as_separate_questions(member, language)
                for each in variant.with_inner()
            )
            entries = []
            for question in members:
                own, own_images, own_losses = self._write(question, origin, shuffles)
                images |= own_images
                if not own:
                    own_losses = {translatable("a text of over {count} characters, which is left out", count=MAX_TEXT)}
                else:
                    entries += own
                    count += count_asked([question])
                losses[question.key] = question, own_losses
            if entries:
                resources += _add_quiz(files, name[:MAX_TITLE], entries, shuffles, language)
        for name, content in images.items():
            files[IMAGES + name] = content
            resources.append(_resource(name, "webcontent", IMAGES + name, href=IMAGES + name))
        return Bundle(
            zipped({"imsmanifest.xml": _manifest(resources, fingerprint(*files)), **files}),
            count,
            list(losses.values()),
        )

    def _write(self, question: QuestionOrNote, origin: Origin, is_shuffled: bool) -> _Written:
        if (key := (question.key, is_shuffled)) not in self._written:
            images: dict[str, bytes] = {}
            lost = set(_not_carried(question, is_shuffled))
            entries = self._entries(question, f"g{origin.key(question)}", images, lost, is_shuffled)
            self._written[key] = _Written(entries, images, lost)
        return self._written[key]

    def _entries(
        self, question: QuestionOrNote, ident: str, images: dict[str, bytes], lost: set[str], is_shuffled: bool
    ) -> list[_Entry]:
        """One, or one for each piece of a question that is divided. There are none if a text is too long."""
        variants = as_separate_questions(question, self._portable.language)
        is_divided = any(map(must_be_divided, variants))
        pieces = [
            list(pieces_of(Piece(variant), self._portable, lost, len(variants) > 1)) if is_divided else [Piece(variant)]
            for variant in variants
        ]
        entries = []
        for place, forms in enumerate(zip_longest(*pieces)):
            own = f"{ident}p{place}" if is_divided else ident
            written = [
                ItemWriter(
                    piece.question, f"{own}n{index}", self._portable, images, lost, not is_shuffled, piece.opening
                ).write()
                for index, piece in enumerate(filter(None, forms))
            ]
            items = [item for item in written if item is not None]
            if len(items) < len(written):
                return []
            asked = next(filter(None, forms)).question
            lost.update(_not_carried(asked, is_shuffled) if is_divided else ())
            xml = items[0] if len(items) == 1 else _group(items, own, points_of(asked))
            entries.append(_Entry(asked, xml.attrib["ident"], as_text(xml)))
        return entries


def _group(items: Sequence[Element], ident: str, points: Decimal) -> Element:
    """Each learner is dealt one of its questions."""
    each = element("selection_extension", element("points_per_item", plain_number(points)))
    selection = element("selection_ordering", element("selection", element("selection_number", "1"), each))
    return element("section", selection, *items, ident=ident, title=items[0].attrib["title"])


def _quizzes(
    questions: Sequence[QuestionOrNote], title: str, notes: NeededNotes
) -> Iterator[tuple[str, list[QuestionOrNote]]]:
    """Each is named by what sets its category apart from the others. A note goes into each quiz that needs it."""
    given = {question.key for question in questions}
    needed = {note.key for question in questions for note in notes.get(question.key, ())}
    categories: dict[tuple[str, ...], list[QuestionOrNote]] = {}
    for question in questions:
        if question.key not in needed:
            categories.setdefault(question.category, []).append(question)
    levels = zip(*filter(None, categories), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    for category, members in categories.items():
        name = " / ".join(category[shared:] or category[-1:]) or title
        yield name, [member for member in without_cards(with_notes(members, notes)) if member.key in given]


def _add_quiz(
    files: dict[str, bytes], title: str, entries: Sequence[_Entry], shuffles: bool, language: Language
) -> list[Element]:
    """Returns its resources. Canvas overwrites a quiz of the same ident, so only the same questions give that."""
    ident = "g" + fingerprint(*sorted(entry.ident for entry in entries))
    section = element("section", element(_ENTRIES), ident="root_section")
    assessment = element("assessment", section, ident=ident, title=title)
    credits = dict.fromkeys(entry.question.credit for entry in entries)
    settings = element(
        "quiz",
        element("title", title),
        element("description", "".join(credit_paragraph(credit, language) for credit in credits if credit)),
        element("shuffle_answers", str(shuffles).lower()),
        element("quiz_type", "assignment"),
        element("points_possible", plain_number(sum((points_of(entry.question) for entry in entries), NOTHING))),
        element("show_correct_answers", "true"),
        element("available", "false"),
        identifier=ident,
        xmlns="http://canvas.instructure.com/xsd/cccv1p0",
    )
    quiz_path, settings_path = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    frame = document(element("questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"))
    files[quiz_path] = frame.replace(f"<{_ENTRIES} />".encode(), "".join(entry.xml for entry in entries).encode())
    files[settings_path] = document(settings)
    quiz = _resource(ident, "imsqti_xmlv1p2", quiz_path)
    quiz.append(element("dependency", identifierref=f"{ident}-settings"))
    return [quiz, _resource(f"{ident}-settings", _SETTINGS_TYPE, settings_path, href=settings_path)]


def _resource(identifier: str, kind: str, path: str, **attributes: str) -> Element:
    return element("resource", element("file", href=path), identifier=identifier, type=kind, **attributes)


def _manifest(resources: Sequence[Element], identifier: str) -> bytes:
    return document(
        element(
            "manifest",
            element("metadata", element("schema", "IMS Content"), element("schemaversion", "1.1.3")),
            element("organizations"),
            element("resources", *resources),
            identifier=f"g{identifier}",
            xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
        )
    )


def _not_carried(question: QuestionOrNote, is_shuffled: bool) -> Iterator[str]:
    if question.hints:
        yield translatable("hints")
    if question.tags:
        yield translatable("tags")
    if len(question.title) > MAX_TITLE:
        yield translatable("titles past {count} characters", count=MAX_TITLE)
    if question.variation and len(question.variation.variants) > MAX_VARIANTS:
        yield translatable("variants past {count}", count=MAX_VARIANTS)
    match part := part_of(question):
        case WithOptions() if not (is_shuffled or has_fixed_order(question)):
            yield translatable("shuffling in a quiz where some order is fixed, so options are mixed once")
        case Numeric():
            if part.unit or part.label:
                yield translatable("units and labels, so they join the text")
            if part.other_units:
                yield translatable("other units, so only the question's own is accepted")
            if any(answer.tolerance.percent for answer in part.answers):
                yield translatable("relative tolerances, so they become absolute")
        case Explain():
            yield from kept_private(question)
            if part.rubric:
                yield translatable("rubrics, so they join the feedback")
            if part.max_chars:
                yield translatable("length limits, so they join the text")
            if part.model_answer:
                yield translatable("model answers, so they join the feedback")
