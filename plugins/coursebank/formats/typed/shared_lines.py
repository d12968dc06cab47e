"""Cuts a line that holds several options, or an answer too, into a line for each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from coursebank.formats.typed import labels
from coursebank.formats.typed.lines import Line

_LABEL_WITHIN = re.compile(r"(?<=\s)\*?\(?([A-Za-z])[.)](?=\s)")
# "Major key: C" and "Both are correct: a, b" are options.
_ANSWER_WITHIN = re.compile(
    rf"(?<=\s)(?!key|solu|lösung|correct ?:){labels.ANSWER_WORD} ?: ?"
    r"\(?[a-h](?:[.)](?!\w)|(?:, ?[a-h])*+(?:$|(?= \w++:)))",
    re.IGNORECASE,
)


def start_or_option(line: Line) -> re.Match[str] | None:
    return labels.QUESTION.match(line.text) or labels.OPTION.match(line.text)


def one_option_each(lines: Sequence[Line]) -> Iterator[Line]:
    """Options may share a line with each other, or with their question."""
    for index, line in enumerate(lines):
        following = labels.OPTION.match(lines[index + 1].text) if index + 1 < len(lines) else None
        cuts = _cuts(line, following["letter"] if following else "")
        yield line[: cuts[0]] if cuts else line
        for start, end in pairwise([*cuts, len(line.text)]):
            yield replace(line[start:end], follows_blank=False, starts_paragraph=False)


def _cuts(line: Line, letter_below: str) -> list[int]:
    if not (start := start_or_option(line)):
        return []
    answer = _ANSWER_WITHIN.search(line.text, start.end() + 1)
    cuts = _option_cuts(line[: answer.start()] if answer else line, start, letter_below)
    follows_options = (cuts or start.re is labels.OPTION) and letter_below in "aA"
    return [*cuts, answer.start()] if answer and follows_options else cuts


def _option_cuts(line: Line, start: re.Match[str], letter_below: str) -> list[int]:
    first = start.groupdict().get("letter", "")
    found_within = [
        found
        for found in islice(_LABEL_WITHIN.finditer(line.text, start.end() + 1), 52)
        if not first or found[1].isupper() == first.isupper()
    ]
    in_columns = [found for found in found_within if line.text[: found.start()].endswith(("\t", "   "))]
    if first and in_columns:
        return [found.start() for found in in_columns]
    run: list[re.Match[str]] = []
    for found in found_within:
        expected = chr(ord(run[-1][1] if run else first) + 1) if run or first else "aA"
        if found[1] in expected:
            run.append(found)
    # "a) both b) and c)" has its b) on the line below.
    if not run or letter_below.lower() in (found[1].lower() for found in run):
        return []
    before = line.text[: run[0].start()]
    if first:
        # "D. Both have E. coli" is one option.
        is_enough = len(run) > 1 or first in "aA" or run[0][0].endswith(")") or before.endswith("  ")
    else:
        is_enough = len(run) > 2 or (len(run) == 2 and before.rstrip().endswith(("?", ":")))
    return [found.start() for found in run] if is_enough else []
