"""GIFT that Moodle reads back unchanged."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from decimal import Decimal

from coursebank.model import questions as model
from coursebank.model.credit import Credit
from coursebank.model.ordering import has_fixed_order
from coursebank.model.questions import FULL, Question
from coursebank.model.text import Text
from coursebank.model.weights import SAME_WEIGHT, nearest_moodle_weight
from coursebank.text.credits import credit_paragraph
from coursebank.text.scan import blank_spellings, blanks_in
from coursebank.writers.bundle import MAX_VARIANTS, Bundle, as_separate_questions
from coursebank.writers.portable import PortableHtml

_ESCAPES = {**{char: f"\\{char}" for char in "\\~=#{}:"}, "\n": r"\n", "\r": r"\n"}
_SPECIAL = re.compile(r"[\\~=#{}:\n\r]")
_FORMAT_NAME = re.compile(r"\[(?:moodle|html|plain|markdown)\]", re.IGNORECASE)
_MAX_NAME = 255


class _LeftOut(Exception):
    """GIFT has no faithful form for the question."""


@dataclass(frozen=True, slots=True)
class _Piece:
    texts: list[str]
    lost: set[str]


class GiftWriter:
    """Writes each question once, however many bundles hold it."""

    extension = "gift.txt"
    name = "GIFT"
    holds_cards = False

    def __init__(self, portable: PortableHtml) -> None:
        self._portable = portable
        self._pieces: dict[int, _Piece] = {}

    def bundle(self, questions: Sequence[Question], title: str) -> Bundle:
        # Nothing ends a category, so the questions that have none must come first.
        pieces = [(question, self._piece(question)) for question in sorted(questions, key=lambda q: bool(q.category))]
        kept = [(question, text) for question, piece in pieces for text in piece.texts]
        credits = {question.credit for question, _ in kept}
        shared = next(iter(credits)) if len(credits) == 1 else None
        blocks = [_credit_comments(shared) + "// To use in Moodle: Question bank > Import > GIFT format."]
        category: tuple[str, ...] = ()
        for question, text in kept:
            if question.category != category:
                category = question.category
                blocks.append(_category_line(category))
            blocks.append(text if shared else _credit_comments(question.credit) + text)
        lost = Counter(what for _, piece in pieces for what in sorted(piece.lost))
        return Bundle("\n\n".join(blocks) + "\n", len(kept), lost)

    def _piece(self, question: Question) -> _Piece:
        if id(question) not in self._pieces:
            writers = [_QuestionWriter(variant, self._portable) for variant in as_separate_questions(question)]
            try:
                texts = [writer.write() for writer in writers]
                lost = {what for writer in writers for what in writer.lost}
                if question.variation:
                    lost.add(f"variants, so up to {MAX_VARIANTS} become separate questions")
                self._pieces[id(question)] = _Piece(texts, lost)
            except _LeftOut as reason:
                self._pieces[id(question)] = _Piece([], {f"{reason}, which is left out"})
        return self._pieces[id(question)]


def _comment(text: str) -> str:
    # Moodle looks for ids and tags in every comment of a question.
    return "// " + re.sub(r"\[(id|tag):", r"[\1 :", " ".join(text.split())) + "\n"


def _credit_comments(credit: Credit | None) -> str:
    lines = []
    for name, value in asdict(credit).items() if credit else ():
        speaks_for_itself = name == "notice" and re.match(r"\(c\) [A-Z0-9]|©|Copyright\b", value)
        if value:
            lines.append(_comment(value if speaks_for_itself else f"{name.capitalize()}: {value}"))
    return "".join(lines)


def _category_line(category: tuple[str, ...]) -> str:
    def part(name: str) -> str:
        # Moodle skips a part called "top", and trims each, so a space keeps a slash from joining the next.
        name = "Top" if name == "top" else name.replace("/", "//")
        return " " * name.startswith("/") + name + " " * name.endswith("/")

    return "$CATEGORY: $course$/top/" + "/".join(map(part, category))


def _escape(text: str) -> str:
    return _SPECIAL.sub(lambda char: _ESCAPES[char[0]], text)


def _field(markup: str) -> str:
    return "[html]" + _escape(markup.replace("->", "-&gt;"))


def _number(value: Decimal) -> str:
    text = f"{value:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


class _QuestionWriter:
    def __init__(self, question: Question, portable: PortableHtml) -> None:
        self._question = question
        self._portable = portable
        self.lost = set(_not_carried(question))

    def write(self) -> str:
        question = self._question
        stem = self._html(question.text, inline=False, blanks=isinstance(question, model.Cloze))
        explanation = self._html(question.explanation, inline=False) if question.explanation else ""
        credit = credit_paragraph(question.credit) if question.credit else ""
        if isinstance(question, model.Note):
            return self._heading() + _field(stem + (explanation and f"<div>{explanation}</div>") + credit)
        if isinstance(question, model.Numeric) and (question.label or question.unit):
            label = self._html(question.label) if question.label else ""
            stem += f"<p>{f'{label} {model.GAP} {html.escape(question.unit)}'.strip()}</p>"
        if isinstance(question, model.Explain) and question.model_answer:
            explanation = f"<div>{self._html(question.model_answer, inline=False)}</div>{explanation}"
        if isinstance(question, model.Formula):
            explanation = f"<p>{self._html(question.answer_as_math)}</p>{explanation}"
        opening, *lines = self._answers()
        if explanation or credit:
            lines.append("####" + _field(explanation + credit))
        body = "".join(f"\n\t{line}" for line in lines) + "\n" * bool(lines)
        return f"{self._heading()}{_field(stem)}{{{opening}{body}}}"

    def _html(self, text: Text, inline: bool = True, blanks: bool = False) -> str:
        return self._portable.html(text, self._question.credit, self.lost, inline, blanks)

    def _feedback(self, text: Text | None) -> str:
        return "#" + _field(self._html(text)) if text else ""

    def _heading(self) -> str:
        question = self._question
        lines = ""
        if question.lesson_title and f"{question.title} ".startswith(f"{question.lesson} "):
            lines += _comment(f"{question.lesson}: {question.lesson_title}")
        labels = [("id", question.id)] * bool(question.id) + [("tag", tag) for tag in question.tags]
        if labels:
            lines += "// " + " ".join(f"[{kind}:{value.replace(']', chr(92) + ']')}]" for kind, value in labels) + "\n"
        # Moodle strips anything like a tag from a name.
        title = re.sub(r"<(?=[^\s<])", "< ", question.title)
        return lines + (f"::{_escape(title)}::" if title else "")

    def _weight(self, weight: Decimal) -> str:
        listed = nearest_moodle_weight(weight)
        if abs(listed - weight) >= SAME_WEIGHT:
            self.lost.add("every weight, so some are rounded to Moodle's list")
        return f"%{_number(listed)}%"

    def _answers(self) -> list[str]:
        """What follows the opening brace on its line, and then the other lines."""
        match question := self._question:
            case model.WithOptions():
                return ["", *self._options(question)]
            case model.TrueFalse():
                if_right = self._feedback(question.if_right)
                if_wrong = self._feedback(question.if_wrong) or "#" * bool(if_right)
                return [("TRUE" if question.answer else "FALSE") + if_wrong + if_right]
            case model.Numeric():
                lines = [
                    f"={self._weight(answer.weight)}{_number(answer.value)}:{_number(answer.margin)}"
                    + self._feedback(answer.feedback)
                    for answer in question.answers
                ]
                return [
                    "#",
                    *lines,
                    *(["~" + self._feedback(question.if_wrong)] if question.if_wrong else []),
                ]
            case model.Short():
                return [
                    "",
                    *(self._typed(question.pattern(a), a.weight, a.feedback) for a in question.answers),
                ]
            case model.Cloze(text=text):
                blanks = blanks_in(text.value, text.format)
                if len(blanks) != 1:
                    raise _LeftOut("a cloze with several blanks")
                spellings = blank_spellings(blanks[0].content)
                return [
                    "",
                    *(self._typed(spelling.replace("*", r"\*"), FULL, None) for spelling in spellings),
                ]
            case model.Match():
                pairs = [(_field(self._html(pair.left)), pair.right) for pair in question.pairs]
                pairs += [("", distractor) for distractor in question.distractors]
                partners = {right.value: self._portable.words(right, self.lost) for _, right in pairs}
                if not all(partners.values()) or len(set(partners.values())) < len(partners):
                    raise _LeftOut("a match whose partners cannot be told apart as plain text")
                return ["", *(f"={left} -> {_escape(partners[right.value])}" for left, right in pairs)]
            case model.Order(steps=steps):
                header = f">{len(steps)} ALL VERTICAL ABSOLUTE_POSITION SHOW none"
                return [header, *(_step(self._html(step)) for step in steps)]
        return [""]

    def _options(self, question: model.WithOptions) -> Iterator[str]:
        is_single = isinstance(question, model.Choice)
        # Without a ~ somewhere, Moodle would take the options for typed answers.
        right = "~=" if all(option.weight == FULL for option in question.options) else "="
        for option in question.options:
            if is_single and option.weight in (0, FULL):
                mark = right if option.weight else "~"
            else:
                mark = "~" + self._weight(option.weight)
            yield mark + _field(self._html(option.text)) + self._feedback(option.feedback)

    def _typed(self, pattern: str, weight: Decimal, feedback: Text | None) -> str:
        if "->" in pattern:
            raise _LeftOut("a typed answer with -> in it")
        shield = "[moodle]" if _FORMAT_NAME.match(pattern) else ""
        return f"={self._weight(weight)}{shield}{_escape(pattern)}{self._feedback(feedback)}"


def _step(markup: str) -> str:
    """Moodle undoes no escape but the backslash in a step, so entities do their work."""
    line = markup.replace("\\", "\\\\").replace("}", "&#125;").replace("\n", "&#10;").replace("####", "#&#35;#&#35;")
    if line == "0" or line.startswith(("//", "::", "$")):
        return f"&#{ord(line[0])};{line[1:]}"
    return line


def _not_carried(question: Question) -> Iterator[str]:
    if question.hints:
        yield "hints"
    if question.points != 1 and not isinstance(question, model.Note):
        yield "points"
    if len(question.title) > _MAX_NAME:
        yield f"titles past {_MAX_NAME} characters"
    if any(re.search("[<>`]", tag) for tag in question.tags):
        yield "tags with <, > or a backtick"
    if not isinstance(question, model.TrueFalse) and (
        question.if_right or (question.if_wrong and not isinstance(question, model.Numeric))
    ):
        yield "feedback on the whole answer (if_right, if_wrong)"
    match question:
        case model.WithOptions() if has_fixed_order(question):
            yield "a fixed order of options"
            if question.letters:
                yield "option letters"
        case model.Numeric():
            if question.unit or question.label:
                yield "units and labels, so they join the text"
            if any(answer.tolerance.percent for answer in question.answers):
                yield "relative tolerances, so they become absolute"
        case model.Short() | model.Cloze() if question.case_sensitive:
            yield "case-sensitive marking"
        case model.Explain():
            if question.rubric:
                yield "rubrics"
            if question.max_chars:
                yield "length limits"
            if question.model_answer:
                yield "model answers, so they join the feedback"
        case model.Formula():
            yield "formulas, so they become essays"
        case model.Note() if question.explanation:
            yield "a note's explanation, so it joins the text"
