"""Takes out what Quarto's `content-hidden` and `content-visible` keep from a web page, such as solutions and notes."""

import re
from collections.abc import Iterator

from coursebank.formats.myst import codes
from coursebank.formats.myst.signs import CODE_SPAN
from coursebank.markup.fences import CodeBlock, blank_out, code_blocks
from coursebank.markup.splice import Edit, splice
from coursebank.model.location import Location
from coursebank.model.problems import Problems

# Every lesson is searched for it, and a pattern that opens with plain letters is far quicker to find.
_CLASS = re.compile(r"content-(?<![\w-]content-)(hidden|visible)(?![\w-])")
_CONDITION = re.compile(r"""(when|unless)-(format|profile|meta) *+= *+["']?([\w:+-]*+)""")
_HTML = {"html", "html4", "html5", "html:js"}
_EDGE = re.compile(
    r"^(?P<margin>[ \t>]*+(?:(?:[-*+]|\d++[.)]) ++)?):{3,}+(?P<of_colons>.*)"
    rf"|<(?P<end>/)?(?P<element>div|span)\b(?P<of_element>[^<>]*+)>|{CODE_SPAN}",
    re.MULTILINE,
)
_PARAGRAPH = re.compile(r"(?:^[ \t]*+\S.*+\n?)++", re.MULTILINE)
# Code and formulas may have a bracket on its own, as in [0, 1).
_BRACKET = re.compile(
    rf"\\.|{CODE_SPAN}|\$(?!\s)(?:(?!content-)[^$])++(?<!\s)\$"
    r"|(?P<opening>!?\[)|(?P<closing>\](?P<url>\([^()\n]*+\))?)(?:\{(?P<attributes>[^{}]*+)\})?"
)


class HiddenContent:
    """Reads one lesson. A notebook gives it one cell after another, since a block may span several."""

    def __init__(self) -> None:
        self.opened_at: Location | None = None
        # Of the hidden block that is open: its element, or None for colons, and how many of that kind are open in it.
        self._element: str | None = None
        self._depth = 0
        # For each block that is open around what is shown, whether it has a condition.
        self._shown: list[bool] = []
        self._undecided: Location | None = None

    def removed_from(self, source: str, start: Location) -> str:
        """Every other paragraph keeps its line number."""
        if not (self._depth or self._shown or _CLASS.search(source)):
            return source
        for find in (self._blocks, self._code, self._spans):
            fenced = [block for block in code_blocks(source) if block.fenced]
            source = splice(source, find(source, fenced, start))
        return source

    def finish(self, problems: Problems) -> None:
        if self.opened_at:
            closing = f"</{self._element}>" if self._element else ":::"
            message = f"this hidden block is never closed, so everything below it is left out; end it with {closing}"
            problems.warning(self.opened_at, message, codes.UNCLOSED_BLOCK)
        if self._undecided:
            message = "content that depends on a Quarto profile or metadata is left out, since it may be a solution"
            problems.advice(self._undecided, f"{message}; to publish it, remove the condition", codes.QUARTO_CONDITION)

    def _hides(self, attributes: str, source: str, offset: int, start: Location) -> bool:
        if not (classes := _CLASS.findall(attributes)):
            return False
        conditions = _CONDITION.findall(attributes)
        when, unless = ({name for *key, name in conditions if key == [word, "format"]} for word in ("when", "unless"))
        is_met = bool(not when or when & _HTML) and not unless & _HTML
        if is_met and any(kind != "format" for _, kind, _ in conditions):
            # Authors keep solutions both under when-profile="teacher" and under unless-profile="student".
            self._undecided = self._undecided or start.down(source.count("\n", 0, offset))
            return True
        return is_met != ("visible" in classes)

    def _blocks(self, source: str, fenced: list[CodeBlock], start: Location) -> Iterator[Edit]:
        hidden_from, was_open = 0, bool(self._depth)
        for edge in _EDGE.finditer(blank_out(source, fenced)):
            if (attributes := edge["of_element"] if edge["element"] else edge["of_colons"]) is None:
                continue
            opens = not edge["end"] if edge["element"] else bool(attributes.strip())
            if self._depth:
                self._depth += (1 if opens else -1) * (edge["element"] == self._element)
                if not self._depth:
                    self.opened_at, was_open = None, False
                    yield _emptied(source, hidden_from, edge.end())
            elif opens and self._hides(attributes, source, edge.start(), start):
                hidden_from, self._element, self._depth = edge.start(), edge["element"], 1
            elif not edge["element"] and self._is_edge_of_shown(attributes, opens):
                yield *edge.span(), edge["margin"].rstrip()
        if self._depth:
            self.opened_at = self.opened_at if was_open else start.down(source.count("\n", 0, hidden_from))
            yield _emptied(source, hidden_from, len(source))

    def _is_edge_of_shown(self, attributes: str, opens: bool) -> bool:
        if not opens:
            return bool(self._shown) and self._shown.pop()
        if (has_condition := bool(_CLASS.search(attributes))) or self._shown:
            self._shown.append(has_condition)
        return has_condition

    def _code(self, source: str, fenced: list[CodeBlock], start: Location) -> Iterator[Edit]:
        for block in fenced:
            if self._hides(source[block.start : block.end].partition("\n")[0], source, block.start, start):
                yield _emptied(source, block.start, block.end)

    def _spans(self, source: str, fenced: list[CodeBlock], start: Location) -> Iterator[Edit]:
        for paragraph in _PARAGRAPH.finditer(blank_out(source, fenced)):
            if not _CLASS.search(paragraph[0]):
                continue
            # What is kept so far, and the place in it of each bracket that is open.
            kept, opened, position = [""], [], paragraph.start()
            for found in _BRACKET.finditer(source, *paragraph.span()):
                kept += source[position : found.start()], found[0]
                position = found.end()
                if found["opening"]:
                    opened.append(len(kept) - 1)
                elif found["closing"]:
                    first, attributes = opened.pop() if opened else 0, found["attributes"] or ""
                    if self._hides(attributes, source, found.start(), start):
                        kept[first:] = [""]
                    elif _CLASS.search(attributes):
                        kept[first], kept[-1] = (kept[first], found["closing"]) if found["url"] else ("", "")
            lines = ("".join(kept) + source[position : paragraph.end()]).split("\n")
            text = "\n".join(line for line in lines if line.strip())
            yield *paragraph.span(), text + "\n" * (paragraph[0].count("\n") - text.count("\n"))


def _emptied(source: str, start: int, end: int) -> Edit:
    return start, end, "\n" * source.count("\n", start, end)
