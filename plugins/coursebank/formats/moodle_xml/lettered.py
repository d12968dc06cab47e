"""Takes apart the cloze as which our own downloads write a question in parts."""

from dataclasses import replace
from decimal import Decimal

from coursebank.formats.moodle.embedded import count_gaps, lone_gap, read_cloze
from coursebank.formats.moodle.markers import LETTERED, LETTERED_END, OWN_ENTRY, TRUE_FALSE_ENTRY, WITH_LETTER
from coursebank.model.items import Question
from coursebank.model.problems import Problems
from coursebank.model.scores import FULL
from coursebank.model.text import Text
from coursebank.parts.choice.part import Choice, TrueFalse
from coursebank.parts.parts.part import Parts


def read_lettered(text: Text, points: Decimal | None, problems: Problems) -> tuple[Parts, Text] | None:
    """None for any other cloze, and for one that was edited until its parts cannot be told."""
    opening, *pieces = (piece.strip() for piece in text.value.split(LETTERED))
    if not (opening and pieces) or count_gaps(opening):
        return None
    parts = []
    for piece in pieces:
        body = WITH_LETTER.sub("", piece.removesuffix(LETTERED_END), count=1)
        asked, marked, entry = body.replace(TRUE_FALSE_ENTRY, OWN_ENTRY).rpartition(OWN_ENTRY)
        if not piece.endswith(LETTERED_END) or not count_gaps(body) or (marked and count_gaps(body) != 1):
            return None
        if marked and count_gaps(entry) and asked:
            part, fields = lone_gap(replace(text, value=entry))
            fields["text"] = replace(text, value=asked)
        else:
            part, fields = read_cloze(replace(text, value=body), problems, stays_in_text=True)
        if TRUE_FALSE_ENTRY in body and isinstance(part, Choice) and len(part.options) == 2:
            wrong, right = sorted(part.options, key=lambda option: option.weight)
            fields |= {"if_right": right.feedback, "if_wrong": wrong.feedback}
            part = TrueFalse(answer=part.options[0].weight == FULL)
        assert part
        parts.append(Question(location=text.location, part=part, **fields))
    if points is not None and (total := sum(part.points for part in parts)):
        parts = [replace(part, points=round(part.points * points / total, 7).normalize() + 0) for part in parts]
    return Parts(parts=tuple(parts)), replace(text, value=opening)
