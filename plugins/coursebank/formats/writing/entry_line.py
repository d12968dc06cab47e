"""Where a numeric question's label and unit go, in a format that has only text for them."""

import re

from coursebank.formats.moodle.markers import ENTRY_LINE, LABEL, PART_END, UNIT
from coursebank.markup.dom import in_text
from coursebank.model.text import GAP

_GAP = re.compile(f"{GAP}_*")


def with_entry(stem: str, label: str, unit: str, marked: bool = False) -> str:
    """Round the text's own gap, or else round a new one below it. `marked` lets our reader take them out again."""
    if not (label or unit):
        return stem
    gap = next(iter(in_text(stem, _GAP)), None)
    if gap is None:
        return f"{stem}{ENTRY_LINE if marked else '<p>'}{f'{label} {GAP} {unit}'.strip()}</p>"
    before, after = stem[: gap.start()], stem[gap.end() :]
    if label and not before.rstrip().endswith(label):
        before += f"{LABEL}{label} {PART_END}" if marked else f"{label} "
    if unit and not re.match(rf"\s*{re.escape(unit)}(?!\w)", after):
        after = (f"{UNIT} {unit}{PART_END}" if marked else f" {unit}") + after
    return before + gap[0] + after
