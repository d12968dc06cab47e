"""Makes a bank of typed questions, with a category for each heading."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from string import ascii_lowercase

from coursebank.formats.from_data import Fields, question_from
from coursebank.formats.typed.blocks import ClosingKey, Prose, TypedBlock, TypedOption, TypedQuestion
from coursebank.formats.typed.closing_keys import assign_answers
from coursebank.formats.typed.codes import TYPED_KEY, TYPED_LAYOUT, TYPED_NOTE
from coursebank.formats.typed.layout import Layout
from coursebank.formats.typed.lines import (
    BOLD,
    HIGHLIGHT,
    OBJECT,
    Line,
    as_html,
    is_heading,
    line_of,
    tags_on_all,
    text_of,
)
from coursebank.formats.typed.marks import right_options, usual_star
from coursebank.formats.typed.plain_text import text_lines
from coursebank.language import Language
from coursebank.model.items import Bank
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.schema.numbers import parse_number
from coursebank.text_files import SourceFile

# A longer answer is one to compare with, not one to match letter for letter.
MAX_SHORT_WORDS = 5

_POINTS = r"[(\[](\d{1,4}(?:[.,]\d{1,2})?) ?(?:points?|pts?\.?|marks?|punkte?|puntos?|pontos?)[)\]]"
_POINTS_AT_EDGE = (re.compile(rf"^{_POINTS}[.:]?\s*", re.IGNORECASE), re.compile(rf"{_POINTS}\s*$", re.IGNORECASE))
_TYPED_ANSWER = re.compile(r"\s*([*=])\s+")
_BULLET = re.compile(r"\s*[-*•]\s")
_NUMERAL = re.compile(r"\s*+(?P<mark>\*)?\(?(?P<numeral>[ivx]{1,4})[.)]\s*+", re.IGNORECASE)
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_RANGE = re.compile(r"\[([^,]+),([^,]+)\]")
_TRUTH = {
    **dict.fromkeys(("true", "t", "wahr", "richtig", "verdadero", "vrai", "verdadeiro"), True),
    **dict.fromkeys(("false", "f", "falsch", "falso", "faux"), False),
}


def read(file: SourceFile, problems: Problems, language: Language) -> Bank:
    if file.suffix == ".docx":
        from coursebank.formats.typed.word import word_lines

        return _read_lines(word_lines(file.start, problems), file.start, problems, language)
    return _read_lines(text_lines(file.text, file.start), file.start, problems, language)


def _read_lines(lines: Sequence[Line], start: Location, problems: Problems, language: Language) -> Bank:
    layout = Layout(lines, problems)
    blocks = _without_instructions(layout.blocks, problems)
    questions: list[TypedQuestion] = []
    unkeyed = 0
    for block in blocks:
        if isinstance(block, TypedQuestion):
            questions.append(block)
        elif isinstance(block, ClosingKey):
            assign_answers(block, questions[unkeyed:] or questions, problems)
            unkeyed = len(questions)
    if not questions:
        raise Unreadable(start, 'this file has no questions; start each with its number, as "1."', TYPED_LAYOUT)
    star, title, category = usual_star(questions), layout.title, ""
    opening = blocks[0].lines if isinstance(blocks[0], Prose) else []
    headings = sum(is_heading(line) for block in blocks if isinstance(block, Prose) for line in block.lines)
    # A lone heading above the first question is a category only if others follow it.
    if opening and not title and is_heading(opening[0]) and (len(opening) > 1 or headings == 1):
        title = text_of([opening.pop(0)])
    items = []
    for block in blocks:
        if isinstance(block, TypedQuestion):
            try:
                items.append(
                    question_from(_fields(block, star) | {"category": category}, block.location, problems, language)
                )
            except Unreadable as reason:
                name = f"in question {block.number}, " if block.number is not None else ""
                problems.error(reason.location, name + reason.message, reason.code)
        elif isinstance(block, Prose) and block.lines:
            first, said = block.lines[0], quoted(text_of(block.lines))
            if first.location.line > questions[-1].location.line:
                message = (
                    f'{said} belongs to no question, so it is left out; start it with "Explanation:", or remove it'
                )
                problems.warning(first.location, message, TYPED_LAYOUT)
                continue
            is_headed = is_heading(first)
            category = text_of([first]) if is_headed else category
            if passage := block.lines[is_headed:]:
                message = f"{quoted(text_of(passage))} is shown as a note; check that it does not reveal an answer"
                problems.advice(passage[0].location, message, TYPED_NOTE)
                note = {"type": "note", "format": "html", "text": as_html(passage), "category": category}
                items.append(question_from(note, passage[0].location, problems, language))
    return Bank(start, tuple(filter(None, items)), title)


def _without_instructions(blocks: list[TypedBlock], problems: Problems) -> list[TypedBlock]:
    """A numbered list above question 1 tells candidates what to do."""
    questions = [block for block in blocks if isinstance(block, TypedQuestion)]
    count = next((index for index, question in enumerate(questions) if not question.is_open), 0)
    listed = questions[:count]
    if not listed or questions[count].number != 1 or any("?" in text_of(question.stem) for question in listed):
        return blocks
    message = "this numbered list comes before question 1 and has no answers, so it is left out; remove it"
    problems.warning(listed[0].location, message, TYPED_LAYOUT)
    first = next(index for index, block in enumerate(blocks) if block is questions[count])
    return [block for index, block in enumerate(blocks) if index >= first or not isinstance(block, TypedQuestion)]


def _html(lines: Sequence[Line]) -> str:
    return as_html([line for line in lines if line.text.strip()])


def _fields(question: TypedQuestion, star: str) -> Fields:
    fields: Fields = {"format": "html", **question.settings}
    for index, pattern in zip((0, -1), _POINTS_AT_EDGE, strict=True):
        if question.stem and (found := pattern.search((line := question.stem[index]).text)):
            fields["points"] = found[1]
            question.stem[index] = line[: found.start()] if index else line[found.end() :]
    if not question.options:
        _take_bullets_as_options(question)
    if not question.options:
        _take_numerals_as_options(question)
    fields |= _with_options(question, star) if question.options else _without_options(question)
    # Many people set every question in bold.
    stem = [line.without(tags_on_all(question.stem) & {BOLD}) for line in question.stem]
    if not (text := _html(stem)):
        raise Unreadable(question.location, "there is no text after the number; write the question", TYPED_LAYOUT)
    fields["hints"] = list(filter(None, map(_html, question.hints)))
    return fields | {name: _html(lines) for name, lines in question.feedback.items()} | {"text": text}


def _take_bullets_as_options(question: TypedQuestion) -> None:
    """Only where one is marked or named, since a question may also end with a list."""
    bullets = list(takewhile(lambda line: _BULLET.match(line.text), reversed(question.stem[1:])))[::-1]
    texts = [line.stripped()[1:].stripped() for line in bullets]
    is_named = any(text_of([text]) == text_of([answer]) for text in texts for answer in question.answers)
    if 1 < len(texts) <= len(ascii_lowercase) and (
        is_named or any(tags_on_all([t]) & {BOLD, HIGHLIGHT} for t in texts)
    ):
        del question.stem[-len(texts) :]
        lettered = zip(ascii_lowercase, texts, strict=False)
        question.options = [TypedOption(text[:0], letter, False, [text]) for letter, text in lettered]


def _take_numerals_as_options(question: TypedQuestion) -> None:
    """Only where one is starred or named, since i) and ii) may also be the parts of a question."""
    found = (_NUMERAL.match(line.text) for line in reversed(question.stem[1:]))
    starts = list(filter(None, takewhile(bool, found)))[::-1]
    letters = dict(zip(_NUMERALS[: len(starts)], "ABCDEFGH", strict=False))
    if len(starts) < 2 or [start["numeral"].lower() for start in starts] != list(letters):
        return
    named = [_with_letters(answer, letters) for answer in question.answers]
    if all(named) and (named or any(start["mark"] for start in starts)):
        lines, question.answers = question.stem[-len(starts) :], list(filter(None, named))
        del question.stem[-len(starts) :]
        question.options = [
            TypedOption(line[: start.end()], letter.lower(), bool(start["mark"]), [line[start.end() :]])
            for letter, start, line in zip(letters.values(), starts, lines, strict=True)
        ]


def _with_letters(answer: Line, letters: dict[str, str]) -> Line | None:
    """An answer that is only numerals, as the letters of their options."""
    named = [letters.get(word) for word in re.findall(r"\w+", answer.text.lower()) if word != "and"]
    return line_of(answer.location, [(", ".join(filter(None, named)), ())]) if named and all(named) else None


def _with_options(question: TypedQuestion, star: str) -> Fields:
    options = question.options
    # Options in two columns may run down each.
    options.sort(key=lambda option: option.letter)
    is_lettered = bool(options[-1].letter)
    for index, option in enumerate(options):
        expected = ascii_lowercase[index : index + 1]
        if is_lettered and option.letter != expected:
            found = f"expected option {expected.upper()}, found {option.label.text.strip()}"
            message = f"{found}; letter the options in order, and start each question with its number"
            raise Unreadable(option.label.location, message, TYPED_LAYOUT)
        if not text_of(option.lines):
            raise Unreadable(option.label.location, "an option has no text; write some, or remove it", TYPED_LAYOUT)
    named = re.split(r"[-–—→>,;\s]+", text_of(question.answers).lower().rstrip("."))
    letters = [option.letter for option in options]
    # Every letter, out of turn, is an order and not a set of right options.
    if len(named) > 2 and named != letters == sorted(named):
        return {"type": "order", "steps": [_html(options[letters.index(name)].lines) for name in named]}
    right = right_options(question, star)
    wordings = [text_of(option.lines).lower().rstrip(".") for option in options]
    if sorted(wordings) == ["false", "true"] and len(right) == 1 and not any(option.feedback for option in options):
        return {"type": "true-false", "answer": wordings[right.pop()] == "true"}
    return {
        "type": "choice" if len(right) == 1 and is_lettered else "multiple",
        "options": [
            {"text": _html(option.lines), "correct": index in right, "feedback": _html(option.feedback)}
            for index, option in enumerate(options)
        ],
    }


def _without_options(question: TypedQuestion) -> Fields:
    stem, answers = question.stem, question.answers
    if len({line.text.strip().casefold() for line in answers}) > 1:
        raise Unreadable(answers[1].location, "there are two different answers; keep one", TYPED_KEY)
    if answers:
        return _from_answer(answers[0])
    listed: list[Line] = []
    while len(stem) > 1 and _TYPED_ANSWER.match(stem[-1].text):
        listed.insert(0, stem.pop().stripped())
    if listed and not any(BOLD in style or HIGHLIGHT in style for line in listed for style in line.styles):
        if listed[0].text.startswith("=") and len(listed) == 1:
            return _numeric(listed[0].text[1:].strip(), listed[0].location)
        if all(line.text.startswith("*") for line in listed):
            return {"type": "short", "answers": [line.text[1:].strip() for line in listed]}
    if question.space and not listed:
        return {"type": "explain"}
    remedy = 'add options as "a) text", a line such as "Answer: 42", or a line of ____ for a written answer'
    raise Unreadable(question.location, f"there are no options and no answer; {remedy}", TYPED_KEY)


def _from_answer(answer: Line) -> Fields:
    text = answer.text.strip()
    if (truth := _TRUTH.get(text.lower().rstrip("."))) is not None:
        return {"type": "true-false", "answer": truth}
    if re.fullmatch(r"\(?[A-Ha-h](?:[.)](?:\s.*)?|(?:, ?[A-Ha-h])*)", text):
        remedy = 'start each option with its letter, as "a) text", or write a typed answer as "* text"'
        raise Unreadable(
            answer.location, f"the answer {quoted(text)} names an option, but there are none; {remedy}", TYPED_KEY
        )
    is_plain = not any({"sub", "sup"}.intersection(style) for style in answer.styles) and OBJECT not in text
    if len(text.split()) > MAX_SHORT_WORDS or not is_plain or "\\" in text:
        return {"type": "explain", "model_answer": _html([answer.without({BOLD, HIGHLIGHT})])}
    with suppress(Unreadable):
        return _numeric(text, answer.location)
    return {"type": "short", "answers": [text.removesuffix(".") if text.count(".") == 1 else text]}


def _numeric(text: str, location: Location) -> Fields:
    """From 5, 1.4 +- 0.1, 10 +- 5% or [1, 2]."""
    try:
        if ends := _RANGE.fullmatch(text):
            low, high = sorted(parse_number(end.replace("_", "")) for end in ends.groups())
            return {"type": "numeric", "answer": (low + high) / 2, "tolerance": (high - low) / 2}
        value, *margin = re.split(r"\+/?-|±", text.replace("_", ""), maxsplit=1)
        return {"type": "numeric", "answer": parse_number(value), "tolerance": "".join(margin).strip()}
    except ValueError as error:
        raise Unreadable(location, str(error), TYPED_KEY) from None
