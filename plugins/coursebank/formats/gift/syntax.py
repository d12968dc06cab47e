"""Divides a question's answers at the `=` and `~` that start one."""

import re
from dataclasses import dataclass

from coursebank.formats.gift.codes import GIFT_AMBIGUOUS
from coursebank.formats.gift.passage import Passage
from coursebank.model.problems import Problems

# With one set of characters first, the search is three times as fast.
_MARK = re.compile(r"[=~](?:(?<=~)\s*=(?!\s*(?:$|[#~])))?")
_CLEAR_MARK = re.compile(r"^[=~]|(?<= )[=~](?! )")
# No text goes on like this after a mark: with a weight, a format or a new paragraph.
_SURE_START = re.compile(r"%-?\d+(?:[.,]\d+)?%|\[(?:html|moodle|plain|markdown)\]|<p[ >]")
_ROUGHLY = re.compile(r".*\b(?:is|are|was|be|about|of|by|at|to|only) ~\d$")


@dataclass(slots=True)
class Marked:
    # "=", "~", "~=", or "" for text that stands before any mark.
    mark: str
    body: Passage


def split_answers(answers: Passage, problems: Problems) -> list[Marked]:
    """Moodle splits at every mark. Here the layout tells when one is text, as in `area = 3 times 4`."""
    syntax = answers.syntax
    found = list(_MARK.finditer(syntax))
    opens_line = [match.start() == 0 or syntax[match.start() - 1] == "\n" for match in found]
    if all(opens_line):
        marks = found
    elif sum(opens_line) > 1:
        marks = _marks_by_line(answers, syntax, found, problems)
    else:
        marks = _marks_in_line(syntax, found)
        for match in marks:
            if _means_roughly(syntax, match) and "#" in syntax:
                _warn(answers, match, "starts an answer", problems)
    starts = [match.start() for match in marks] + [len(syntax)]
    pieces = [Marked("", opening)] if starts[0] and (opening := answers.cut(0, starts[0]).strip()) else []
    for match, end in zip(marks, starts[1:], strict=True):
        # The line end before the next mark is the usual space.
        if body := answers.cut(match.end(), end - (syntax[end - 1] == "\n")).strip():
            pieces.append(Marked("".join(match[0].split()), body))
    return pieces


def _leads_a_word(syntax: str, match: re.Match[str]) -> bool:
    """Whether it is typed as marks are: a space before it, and none after."""
    spaced_before = match.start() == 0 or syntax[match.start() - 1].isspace()
    return spaced_before and syntax[match.end() : match.end() + 1] not in " \t\n="


def _means_roughly(syntax: str, match: re.Match[str]) -> bool:
    return bool(_ROUGHLY.match(syntax[max(match.start() - 8, 0) : match.end() + 1]))


def _is_wrapped(answers: Passage, syntax: str, found: list[re.Match[str]]) -> bool:
    """Whether the answers run on as a paragraph does, so that a line break says nothing of where one starts."""
    inner = [match for match in found if match.start() and syntax[match.start() - 1] != "\n"]
    if any(_SURE_START.match(syntax, match.end()) for match in inner):
        return True
    clear = [match for match in inner if _leads_a_word(syntax, match) and not _means_roughly(syntax, match)]
    # Without its one right answer, it would be no question.
    right = [match for match in found if "=" in match[0] or syntax.startswith("%", match.end())]
    if len(right) == 1 and right[0] in clear:
        return True
    typed = answers.lines.typed
    starts_at_brace = "\n" not in typed[typed.rfind("{", 0, answers.start) : answers.start]
    return len(clear) > 1 and starts_at_brace


def _warn(answers: Passage, match: re.Match[str], reading: str, problems: Problems) -> None:
    problems.warning(
        answers.cut(match.start()).location,
        f"this {match[0]} {reading}, which may be a mistake; "
        f"write \\{match[0]} if it is text, or give the answer that it starts a line of its own",
        GIFT_AMBIGUOUS,
    )


def _marks_by_line(
    answers: Passage, syntax: str, found: list[re.Match[str]], problems: Problems
) -> list[re.Match[str]]:
    marks: list[re.Match[str]] = []
    in_feedback = has_arrow = False
    counts = [len(_CLEAR_MARK.findall(line)) for line in syntax.split("\n")]
    # Where the lines hold several answers each, a second mark is no surprise.
    is_regular = all(count > 1 for count in counts[:-1])
    is_wrapped = _is_wrapped(answers, syntax, found)
    for index, match in enumerate(found):
        before = syntax[found[index - 1].end() if index else 0 : match.start()]
        after = syntax[match.end() : found[index + 1].start() if index + 1 < len(found) else len(syntax)]
        in_feedback, has_arrow = in_feedback or "#" in before, has_arrow or "->" in before
        is_sure = (
            (has_arrow and "->" in after)
            or _SURE_START.match(syntax, match.end())
            or (is_wrapped and _leads_a_word(syntax, match) and not _means_roughly(syntax, match))
        )
        if match.start() and syntax[match.start() - 1] != "\n" and not is_sure:
            if not _leads_a_word(syntax, match):
                if match[0] == "~" and not before.endswith(" ") and not in_feedback:
                    _warn(answers, match, "is read as text", problems)
                continue
            if "#" not in after and (in_feedback or not is_regular):
                _warn(answers, match, "is read as text", problems)
                continue
        marks.append(match)
        in_feedback = has_arrow = False
    return marks


def _marks_in_line(syntax: str, found: list[re.Match[str]]) -> list[re.Match[str]]:
    clear = [match for match in found if _leads_a_word(syntax, match)]
    if not any("=" in match[0] or syntax[match.end()] == "%" for match in clear) or clear[0] is not found[0]:
        return found
    clear_starts = {match.start() for match in clear}
    first_feedback = syntax.find("#")

    def is_text(match: re.Match[str]) -> bool:
        if match[0] != "=" or match.start() in clear_starts:
            return False
        is_spaced = syntax[match.start() - 1].isspace()
        return len(clear) > 1 or (is_spaced and 0 <= first_feedback < match.start())

    return [match for match in found if not is_text(match)]
