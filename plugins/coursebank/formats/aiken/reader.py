"""Aiken: a question, its options as `A. text`, and `ANSWER: A`."""

import html
import re
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from string import ascii_uppercase

from coursebank.codes import OVER_LIMIT
from coursebank.formats.aiken.codes import AIKEN_SYNTAX
from coursebank.formats.aiken.letters import letters_named
from coursebank.formats.codes import MISSING_ANSWER, MISSING_TEXT
from coursebank.formats.moodle.multilang import in_site_language
from coursebank.formats.typed.labels import QUESTION, number_of
from coursebank.language import Language
from coursebank.markup.scan import scan
from coursebank.model.items import Bank, Item, Question
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Option, options_marked
from coursebank.text_files import SourceFile

# "A.M." and "e.g." start no option, but "A.Paris" does.
_OPTION = re.compile(r"\(?([A-Za-z])(?:\)|\.(?![A-Za-z]\.))\s*(.*)")
_AFTER_LETTER = re.compile(r":|\t|,? ?[-–] ")
_ANSWER = re.compile(r"answers?\s*:\s*(.*)", re.IGNORECASE)
_EXPLANATION = re.compile(r"(?:explanation|feedback|rationale)\s*:\s*(.*)", re.IGNORECASE)
_MATH = re.compile(r"\\[(\[]|\$\$")
_NAME_START = re.compile(r"[A-Za-z_{(]")
_FIRST_YEAR = 1000

Line = tuple[Location, str]


@dataclass(slots=True)
class _Written:
    stem: list[Line] = field(default_factory=list)
    options: list[list[Line]] = field(default_factory=list)
    answer: Line | None = None
    # No part of Aiken, but often written below the answer.
    explanation: list[Line] = field(default_factory=list)
    # Whether it starts on the line below the question before it.
    is_run_on: bool = False

    @property
    def label(self) -> re.Match[str] | None:
        return QUESTION.match(self.stem[0][1])

    @property
    def next_letter(self) -> str:
        return ascii_uppercase[len(self.options) : len(self.options) + 1]


def read(file: SourceFile, problems: Problems, language: Language) -> Bank:
    text, start = file.text, file.start
    # A byte-order mark is left in the middle when files are joined.
    lines = [(start.down(number), line.lstrip("\ufeff").rstrip()) for number, line in enumerate(text.split("\n"))]
    title, lines = _take_title(lines)
    questions, found = [], _divide(lines, problems)
    is_numbered = _is_numbered([written for written in found if written.options])
    for written in found:
        if not (written.options or written.answer):
            problems.warning(
                written.stem[0][0], "this text has no options, so it is left out; add them, or remove it", AIKEN_SYNTAX
            )
            continue
        if written.is_run_on and "\n\n" in "\n".join(line for _, line in written.stem).strip():
            message = 'this is read as the start of the next question; put a blank line, or "Explanation:", before it'
            problems.warning(written.stem[0][0], message, AIKEN_SYNTAX)
        try:
            questions.append(_without_number(written) if is_numbered else _question(written))
        except Unreadable as reason:
            problems.refuse(reason)
    return Bank(start, in_site_language(questions, text, problems, language), title)


def _divide(lines: list[Line], problems: Problems) -> list[_Written]:
    found: list[_Written] = []
    follows_blank = False
    for location, typed in lines:
        line = typed.strip()
        last = found[-1] if found else None
        option = _OPTION.fullmatch(line)
        if not line:
            if last and not last.options:
                last.stem.append((location, ""))
        elif last and last.answer and (explanation := _EXPLANATION.fullmatch(line)):
            last.explanation.append((location, explanation[1]))
        elif last and last.explanation and not (follows_blank or option or _ANSWER.fullmatch(line)):
            last.explanation.append((location, line))
        elif last and last.answer and last.explanation and not follows_blank and option and option[1].upper() == "A":
            # The next question follows without a blank line.
            found.append(_Written([last.explanation.pop()], [[(location, option[2])]]))
        elif last and last.answer and _ANSWER.fullmatch(line):
            problems.error(
                location,
                'this question already has an answer; name several in one line, as "ANSWER: A, C"',
                AIKEN_SYNTAX,
            )
        elif not last or last.answer:
            found.append(_Written([(location, typed)], is_run_on=bool(last) and not follows_blank))
        elif answer := _ANSWER.fullmatch(line):
            last.answer = location, answer[1]
        elif option and option[1].upper() == last.next_letter:
            last.options.append([(location, option[2])])
        elif not last.options:
            last.stem.append((location, typed))
        elif explanation := _EXPLANATION.fullmatch(line):
            last.explanation.append((location, explanation[1]))
        elif not option:
            if line[0] == last.next_letter and _AFTER_LETTER.match(line, 1):
                problems.error(location, f'this looks like an option; start it with "{line[0]}. "', AIKEN_SYNTAX)
            last.options[-1].append((location, line))
        elif option[1].upper() == "A":
            found.append(_Written(last.options[-1][-1:], [[(location, option[2])]]))
        else:
            problems.error(
                location, f"option {option[1]} is out of order; letter the options A, B, C and so on", AIKEN_SYNTAX
            )
            last.options.append([(location, option[2])])
        follows_blank = not line
    return found


def _is_numbered(found: list[_Written]) -> bool:
    """Whether every question starts with a number, and most of those count up."""
    numbers = []
    for written in found:
        if not (label := written.label) or (number := number_of(label)) is None:
            return False
        numbers.append(number)
    steps = [later == number + 1 for number, later in pairwise(numbers)]
    return 2 * sum(steps) > len(steps) and numbers[0] < _FIRST_YEAR


def _without_number(written: _Written) -> Item:
    """A page or an exam numbers its own questions."""
    (location, first), *rest = written.stem
    stem = [(location, first[written.label.end() if written.label else 0 :]), *rest]
    if not any(line for _, line in stem):
        return _question(written)
    return replace(_question(replace(written, stem=stem)), original=_question(written, reads_dollars=False))


def _take_title(lines: list[Line]) -> tuple[str, list[Line]]:
    """A first line that is no sentence, and that has a blank line and then a question below it."""
    filled = [index for index, (_, line) in enumerate(lines) if line][:2]
    if len(filled) == 2 and filled[1] > filled[0] + 1:
        first, second = (lines[index][1].strip() for index in filled)
        if len(first) <= 100 and first[-1] not in ".?:;,…" and not _OPTION.fullmatch(second):
            return first.lstrip("# "), lines[filled[1] :]
    return "", lines


def _text(lines: list[Line], joint: str, reads_dollars: bool) -> Text:
    location, value = lines[0][0], joint.join(line for _, line in lines).strip()
    if not value:
        raise Unreadable(location, "this has no text; write some, or remove it", MISSING_TEXT)
    # Moodle shows Aiken text as it is typed, except that it typesets math.
    if _MATH.search(value):
        return Text(html.escape(value, quote=False), Format.MOODLE, location, imported=True)
    if reads_dollars and "$" in value and _has_dollar_math(escaped := html.escape(value, quote=False)):
        return Text(escaped, Format.MOODLE, location, imported=True, neutral=value)
    return Text(value, Format.PLAIN, location, imported=True)


def _has_dollar_math(escaped: str) -> bool:
    """In code such as $HOME/$USER, a name follows the second dollar too."""
    ends = [span.end for span in scan(escaped, Format.MOODLE) if span.is_formula]
    return bool(ends) and not any(_NAME_START.match(escaped, end) for end in ends)


def _question(written: _Written, reads_dollars: bool = True) -> Item:
    location = written.stem[0][0]
    if not written.answer:
        raise Unreadable(
            location, 'this question has no answer; end it with a line such as "ANSWER: A"', MISSING_ANSWER
        )
    answer_location, answer = written.answer
    if not written.options:
        raise Unreadable(
            location, 'this question has no options; start a line with "A. " for the first', MISSING_ANSWER
        )
    if len(written.options) > len(ascii_uppercase):
        raise Unreadable(location, "this question has more options than there are letters; split it", OVER_LIMIT)
    options = {
        letter: _text(lines, " ", reads_dollars)
        for letter, lines in zip(ascii_uppercase, written.options, strict=False)
    }
    right = _right_letters(answer, options)
    if not right or not right <= options.keys():
        message = f"{quoted(answer)} does not match an option; write a letter from A to {max(options)}"
        raise Unreadable(answer_location, message, MISSING_ANSWER)
    part, earned, lost = options_marked(len(right), len(options))
    has_dollars = reads_dollars and any("$" in line for _, line in chain(written.stem, *written.options))
    return Question(
        location=location,
        # Stored keys are made from the text as it is typed.
        original=_question(written, reads_dollars=False) if has_dollars else None,
        text=_text(written.stem, "\n", reads_dollars),
        explanation=_text(written.explanation, "\n", reads_dollars)
        if any(line for _, line in written.explanation)
        else None,
        part=part(options=tuple(Option(text, earned if letter in right else lost) for letter, text in options.items())),
    )


def _right_letters(answer: str, options: dict[str, Text]) -> set[str]:
    """From `B`, `A, C`, or `B. its text`."""
    if letters := letters_named(answer):
        return letters
    repeated = _OPTION.fullmatch(answer)
    if repeated and (option := options.get(repeated[1].upper())) and option.value.lower() == repeated[2].lower():
        return {repeated[1].upper()}
    return set()
