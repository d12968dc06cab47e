"""Gives each entry of a closing list of answers to the question that it is for."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from coursebank.formats.typed import labels
from coursebank.formats.typed.blocks import ClosingKey, TypedQuestion
from coursebank.formats.typed.codes import TYPED_KEY
from coursebank.formats.typed.lines import Line, is_heading
from coursebank.model.names import counted
from coursebank.model.problems import Problems, quoted

_ENTRY = re.compile(
    rf"[\s|•-]*+\(?{labels.NUMBERED}(?:\s*+(?:\.(?!\d)|[-–—):=|])+\s*|\s+|(?=[A-Za-z]\b))", re.IGNORECASE
)
_SHORT_ENTRY = re.compile(
    rf"[\s|,;]*+\(?{labels.NUMBERED}[-–—.):=|\s]*+(?P<value>\(?(?:true|false|[a-z](?: ?[,&/] ?[a-z]\b)*)\b\)?)\.?",
    re.IGNORECASE,
)
_CELL = re.compile(r"[^\s|,;]+")

# The question's number, its answer, and the lines that explain it.
_Entry = tuple[int, Line, list[Line]]


def assign_answers(key: ClosingKey, questions: Sequence[TypedQuestion], problems: Problems) -> None:
    """Where numbers restart, a number's entries go to its questions in order, but only if they are as many."""
    by_number: dict[int | None, list[TypedQuestion]] = defaultdict(list)
    for question in questions:
        by_number[question.number].append(question)
    entries: dict[int, list[_Entry]] = defaultdict(list)
    for entry in _entries(key.lines) or _unnumbered(key.lines, questions):
        entries[entry[0]].append(entry)
    for number, own in entries.items():
        if len(own) != len(by_number[number]):
            found = f"{counted(len(own), 'answer')} for {counted(len(by_number[number]), 'question')}"
            message = (
                f"this key has {found} with the number {number}; give each question its own number, and one answer"
            )
            problems.error(own[0][1].location, message, TYPED_KEY)
            continue
        for (_, answer, explanation), question in zip(own, by_number[number], strict=True):
            question.answers.append(answer)
            question.feedback.setdefault("explanation", []).extend(explanation)
    if key.lines and not entries:
        message = f'{quoted(key.lines[0].text)} starts a key that cannot be read; write each answer as "1. B"'
        problems.error(key.location, message, TYPED_KEY)


def _entries(lines: Sequence[Line]) -> list[_Entry]:
    entries: list[_Entry] = []
    is_open = is_taken = False
    for line, below in zip_longest(lines, lines[1:]):
        answer, start = labels.ANSWER.match(line.text), _ENTRY.match(line.text)
        if is_taken:
            is_taken = False
        elif below and (row := _across(line, below)):
            entries += row
            is_taken = True
        elif row := _in_a_row(line):
            entries += row
            is_open = True
        elif answer and answer["number"]:
            entries.append((int(answer["number"]), line[answer.end() :], []))
            is_open = True
        elif start and line.text[start.end() :]:
            value = line[start.end() : len(line.text.rstrip("| "))]
            label = labels.ANSWER.match(value.text)
            entries.append((int(start["number"]), value[label.end() if label else 0 :], []))
            is_open = True
        elif number := re.fullmatch(rf"\s*{labels.NUMBERED}[.):]?", line.text, re.IGNORECASE):
            entries.append((int(number["number"]), line[:0], []))
        elif entries and (answer or not entries[-1][1].text):
            # The entry is only a number so far, or repeats its question.
            entries[-1] = entries[-1][0], line[answer.end() if answer else 0 :].stripped(), []
            is_open = True
        elif label := labels.EXPLANATION.match(line.text) if entries else None:
            entries[-1][2].append(line[label.end() :])
        elif is_open and not (is_heading(line) and (line.is_heading or line.follows_blank or line.starts_paragraph)):
            entries[-1][2].append(line)
        else:
            is_open = False
    return entries


def _in_a_row(line: Line) -> list[_Entry]:
    """As in "1. B  2. C  3. A"."""
    entries: list[_Entry] = []
    end = 0
    while found := _SHORT_ENTRY.match(line.text, end):
        entries.append((int(found["number"]), line[found.start("value") : found.end("value")], []))
        end = found.end()
    return [] if line.text[end:].strip(" \t|,;") else entries


def _across(upper: Line, lower: Line) -> list[_Entry]:
    """A table with the numbers in one row, and the letters in the next. Each row may start with its name."""
    cells = [list(_CELL.finditer(line.text)) for line in (upper, lower)]
    if len(cells[0]) != len(cells[1]) or len(cells[0]) < 2:
        return []
    pairs = list(zip(*cells, strict=True))[not cells[0][0][0].isdecimal() :]
    if not all(re.fullmatch(r"\d{1,5}\.? [A-Za-z]", f"{number[0]} {letter[0]}") for number, letter in pairs):
        return []
    return [(int(number[0].rstrip(".")), lower[letter.start() : letter.end()], []) for number, letter in pairs]


def _unnumbered(lines: Sequence[Line], questions: Sequence[TypedQuestion]) -> list[_Entry]:
    """Bare letters, if there is one for each question."""
    cells = [line[cell.start() : cell.end()] for line in lines for cell in _CELL.finditer(line.text)]
    if len(cells) != len(questions) or not all(len(cell.text) == 1 for cell in cells):
        return []
    return [(question.number or 0, cell, []) for question, cell in zip(questions, cells, strict=True)]
