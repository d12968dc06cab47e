"""Takes out Quarto's `::: {.content-hidden}` blocks, in which authors keep solutions and notes."""

import re

from coursebank.formats.myst import codes
from coursebank.markup.fences import blank_out, code_blocks
from coursebank.model.location import Location
from coursebank.model.problems import Problems

_CLASS = "content-hidden"
_FENCE = re.compile(r"[ \t>]*+(?:(?:[-*+]|\d++[.)]) ++)?:{3,}+(?P<attributes>.*)")
_HAS_CLASS = re.compile(rf"^\s*+{_CLASS}(?![\w-])|\.{_CLASS}(?![\w-])")
_FORMAT = re.compile(r"""(when|unless)-format=["']?([\w:+-]++)""")
_HTML = ("html", "html4", "html5", "html:js")


def _hides(attributes: str) -> bool:
    """Only a format can show it. A course has none of Quarto's profiles, and one may be what hides a solution."""
    conditions = _FORMAT.findall(attributes)
    return bool(_HAS_CLASS.search(attributes)) and all((name in _HTML) == (word == "when") for word, name in conditions)


class HiddenBlocks:
    """Reads one lesson. A notebook gives it one cell after another, since a block may span several."""

    def __init__(self) -> None:
        self.opened_at: Location | None = None
        self._depth = 0

    def removed_from(self, source: str, start: Location) -> str:
        """Every other line keeps its number."""
        if not self._depth and _CLASS not in source:
            return source
        lines = source.split("\n")
        prose = blank_out(source, (block for block in code_blocks(source) if block.fenced))
        for number, line in enumerate(prose.split("\n")):
            fence = _FENCE.match(line)
            if not self._depth and not (fence and _hides(fence["attributes"])):
                continue
            lines[number] = ""
            if fence:
                self._depth += 1 if fence["attributes"].strip() else -1
                self.opened_at = (self.opened_at or start.down(number)) if self._depth else None
        return "\n".join(lines)

    def finish(self, problems: Problems) -> None:
        if self.opened_at:
            message = "this hidden block is never closed, so everything below it is left out; end it with :::"
            problems.warning(self.opened_at, message, codes.UNCLOSED_BLOCK)
