"""A `<quiz>` block, in the syntax of the mkdocs-quiz plugin."""

import re
from itertools import takewhile
from textwrap import dedent

from coursebank.formats.codes import MISSING_ANSWER, MISSING_TEXT
from coursebank.formats.quiz.codes import QUIZ_SYNTAX
from coursebank.markup.fences import blank_out, code_blocks
from coursebank.model.items import Item, Question
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Option, options_marked
from coursebank.parts.cloze.part import Cloze

_OPTION = re.compile(r" {0,3}[-*+] ?\[(.?)\](?!\()\s*(.*)")
_NEARLY_AN_OPTION = re.compile(r"\s*+[-*+]\s*+\[[ xX]{0,3}\]")
_FEEDBACK = re.compile(r"\s*> ?(.*)")
# Fills the lines of code. No source can hold it.
_CODE = "\0"
_OLD_OPENING = re.compile(r"^[ \t>]*+<\?quiz\?>", re.MULTILINE)


def report_old_quizzes(prose: str, body: Text, problems: Problems) -> None:
    """`prose` is the body without its code. A quiz that was passed over would be published with its answers."""
    for found in _OLD_OPENING.finditer(prose) if "<?quiz" in prose else ():
        message = 'this is the syntax of mkdocs-quiz before version 1; convert it with "mkdocs-quiz migrate"'
        problems.error(body.location_at(found.start()), message, QUIZ_SYNTAX)


def read_quiz(content: str, start: Location) -> Item:
    """`content` is what stands between the tags, and `start` the line of the first."""
    opening_line, newline, rest = content.partition("\n")
    content = opening_line.strip() + newline + (dedent(rest) if rest.lstrip("\n").startswith((" ", "\t")) else rest)
    lines = content.split("\n")
    # A task list that is shown as code is not the options.
    shapes = blank_out(content, code_blocks(content), _CODE).split("\n")
    first_option = next((index for index, line in enumerate(shapes) if _OPTION.fullmatch(line)), None)
    if first_option is None:
        return _cloze(lines, shapes, start)
    text = _text(lines[:first_option], start)
    if text is None:
        raise Unreadable(start, "this quiz has no question; write it above the options", MISSING_TEXT)
    entries, end = _options(lines, shapes, first_option, start)
    right = sum(is_right for is_right, _, _ in entries)
    part, earned, lost = options_marked(right, len(entries))
    options = tuple(Option(wording, earned if is_right else lost, feedback) for is_right, wording, feedback in entries)
    return Question(location=start, text=text, part=part(options=options), explanation=_after(lines, end, start))


def _text(lines: list[str], start: Location) -> Text | None:
    typed = "\n".join(lines)
    value = typed.lstrip()
    if value is not typed:
        start = start.down(typed.count("\n", 0, len(typed) - len(value)))
    return Text(value.rstrip(), Format.MARKDOWN, start) if value else None


def _after(lines: list[str], index: int, start: Location) -> Text | None:
    if index < len(lines) and lines[index].strip() == "---":
        index += 1
    return _text(lines[index:], start.down(index))


def _options(
    lines: list[str], shapes: list[str], index: int, start: Location
) -> tuple[list[tuple[bool, Text, Text | None]], int]:
    """Each option, whether it is right and its feedback; then the index of the line after them all."""
    entries = []
    while index < len(lines) and (option := _OPTION.fullmatch(lines[index])):
        location = start.down(index)
        if option[1] not in ("x", "X", " ", ""):
            raise Unreadable(
                location,
                f"[{option[1]}] is not a valid checkbox; write [x] for a right option, [ ] for a wrong one",
                QUIZ_SYNTAX,
            )
        first, index = index + 1, _end_of_option(lines, shapes, index + 1)
        text = _text([option[2], dedent("\n".join(lines[first:index]))] if index > first else [option[2]], location)
        if text is None:
            raise Unreadable(location, "this option has no text; write some, or remove it", MISSING_TEXT)
        feedback, feedback_start = [], start.down(index)
        while index < len(lines) and (quotation := _FEEDBACK.match(lines[index])):
            feedback.append(quotation[1])
            index += 1
        entries.append((option[1] in ("x", "X"), text, _text(feedback, feedback_start)))
        while index < len(lines) and not lines[index].strip():
            index += 1
    for number, line in enumerate(takewhile(lambda line: line.strip() != "---", shapes[index:]), index):
        if _OPTION.fullmatch(line):
            message = 'this line is between two options; write feedback after "> ", directly below its option'
            raise Unreadable(start.down(index), message, QUIZ_SYNTAX)
        if _NEARLY_AN_OPTION.match(line) or (number == index and lines[index - 1].strip() and line.startswith("- ")):
            raise Unreadable(
                start.down(number), 'this looks like an option; start it with "- [x] " or "- [ ] "', QUIZ_SYNTAX
            )
    return entries, index


def _end_of_option(lines: list[str], shapes: list[str], end: int) -> int:
    """An option goes on over indented lines. A blank line ends it, unless its code goes on below."""
    for index in range(end, len(lines)):
        if not lines[index].strip():
            continue
        is_indented, is_code = lines[index].startswith(("  ", "\t")), shapes[index].startswith(_CODE)
        if not is_indented or _FEEDBACK.match(shapes[index]) or _OPTION.fullmatch(shapes[index]):
            break
        if index > end and not is_code:
            break
        end = index + 1
    return end


def _cloze(lines: list[str], shapes: list[str], start: Location) -> Question:
    rule = next((index for index, line in enumerate(shapes) if line.strip() == "---"), len(lines))
    text = _text(lines[:rule], start)
    question = text and Question(location=start, text=text, part=Cloze(), explanation=_after(lines, rule, start))
    if not (question and question.blanks):
        message = 'this quiz has no answers; list options as "- [x] right" and "- [ ] wrong", or write a [[blank]]'
        raise Unreadable(start, message, MISSING_ANSWER)
    return question
