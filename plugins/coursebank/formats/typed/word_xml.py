"""Writes into a Word document's text what mammoth would drop: automatic numbers, equations, shifts and shading."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from coursebank.formats.typed.equations import MATH, UnknownMath, as_tex

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Starts and ends a note, in the text, of something that was lost there. Word does not write this character.
LOST = "\ufdd0"
MAX_STYLE_CHAIN = 20

_OFF = ("0", "false", "off")
_ROMAN = ((100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))
_OBJECTS = {"chart": "chart", "diagram": "diagram", "wordprocessingShape": "shape", "wordprocessingGroup": "shape"}


def _value(parent: Element | None, *path: str) -> str | None:
    found = None if parent is None else parent.find("/".join(W + tag for tag in path))
    return None if found is None else found.get(f"{W}val", "")


def _count(written: str | None, otherwise: int) -> int:
    return int(written) if written and written.isdecimal() and len(written) < 6 else otherwise


def _is_on(properties: Element | None, tag: str) -> bool:
    return _value(properties, tag) not in (None, *_OFF)


def _run(text: str, properties: Element | None = None) -> Element:
    run = Element(f"{W}r")
    run.extend([] if properties is None else [properties])
    SubElement(run, f"{W}t").text = text
    return run


class _Numbering:
    """Counts as Word does: lists that share a definition go on from each other, unless one says where it starts."""

    def __init__(self, numbering: Element, styles: Element) -> None:
        self._definitions = {e.get(f"{W}abstractNumId"): e for e in numbering.findall(f"{W}abstractNum")}
        self._lists = {e.get(f"{W}numId"): e for e in numbering.findall(f"{W}num")}
        self._styles = {e.get(f"{W}styleId"): e for e in styles.findall(f"{W}style")}
        self._counts: dict[str | None, dict[int, int]] = {}
        self._started: set[tuple[str | None, int]] = set()

    def _inherited(self, paragraph: Element, tag: str) -> str | None:
        holder: Element | None = paragraph
        for _ in range(MAX_STYLE_CHAIN):
            if (value := _value(holder, "pPr", "numPr", tag)) is not None or holder is None:
                return value
            holder = self._styles.get(_value(holder, "pPr", "pStyle") or _value(holder, "basedOn") or "")
        return None

    def label(self, paragraph: Element) -> str:
        name, depth = self._inherited(paragraph, "numId"), min(_count(self._inherited(paragraph, "ilvl"), 0), 8)
        own = self._lists.get(name)
        if own is None:
            return ""
        shared = _value(own, "abstractNumId")
        if link := _value(self._definitions.get(shared), "numStyleLink"):
            shared = _value(self._lists.get(_value(self._styles.get(link), "pPr", "numPr", "numId")), "abstractNumId")
        holders = [*self._definitions.get(shared, ()), *own.iterfind(f"{W}lvlOverride/{W}lvl")]
        levels = {_count(level.get(f"{W}ilvl"), 0): level for level in holders if level.tag == f"{W}lvl"}
        counts = self._counts[shared] = {at: n for at, n in self._counts.get(shared, {}).items() if at <= depth}
        restart = _value(own.find(f"{W}lvlOverride[@{W}ilvl='{depth}']"), "startOverride")
        first = _count(restart or _value(levels.get(depth), "start"), 1)
        is_restarted = restart and (name, depth) not in self._started
        counts[depth] = first if is_restarted or depth not in counts else counts[depth] + 1
        self._started.add((name, depth))
        if _value(levels.get(depth), "numFmt") == "bullet":
            return "•"

        def written(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            return _formatted(counts.get(at, 1), _value(levels.get(at), "numFmt") or "")

        label = re.sub(r"%([1-9])", written, (_value(levels.get(depth), "lvlText") or "")[:100])
        return f"{label}." if label.isalnum() else label


def _formatted(count: int, form: str) -> str:
    if form.endswith("Letter"):
        written = chr(ord("a") + (count - 1) % 26)
    elif form.endswith("Roman"):
        written = ""
        for size, numeral in _ROMAN:
            times, count = divmod(count, size)
            written += numeral * times
    else:
        return "" if form == "none" else str(count)
    return written.upper() if form.startswith("upper") else written


def keep_as_text(document: Element, numbering: Element, styles: Element) -> None:
    labels = _Numbering(numbering, styles)
    for parent in list(document.iter()):
        parent[:] = [kept for child in parent for kept in _in_place_of(child)]
    for paragraph in list(document.iter(f"{W}p")):
        properties = paragraph.find(f"{W}pPr")
        mark = paragraph.find(f"{W}pPr/{W}rPr")
        if _value(mark, "del") is None and not _is_on(mark, "vanish") and (label := labels.label(paragraph)):
            # A number takes the format of the paragraph mark, which nobody sees, so it gets none.
            paragraph.insert(properties is not None, _run(f"{label} "))
        for run in paragraph.findall(f"{W}r"):
            _shift_as_script(run)
            if _is_shaded(properties) or _is_shaded(run.find(f"{W}rPr")):
                own = run.find(f"{W}rPr")
                SubElement(SubElement(run, f"{W}rPr") if own is None else own, f"{W}highlight", {f"{W}val": "yellow"})


def _shift_as_script(run: Element) -> None:
    """LibreOffice may save a subscript as lowered text. Converted PDFs raise whole lines, but only by a point."""
    own = run.find(f"{W}rPr")
    shift = _value(own, "position") or ""
    if own is not None and run.find(f"{W}t") is not None and _value(own, "vertAlign") in (None, "baseline"):
        is_lowered = shift.startswith("-")
        if _count(shift.removeprefix("-"), 0) >= (2 if is_lowered else 4):
            own.insert(0, Element(f"{W}vertAlign", {f"{W}val": "subscript" if is_lowered else "superscript"}))


def _is_shaded(properties: Element | None) -> bool:
    """Text pasted from the web often has a white or grey background."""
    shading = None if properties is None else properties.find(f"{W}shd")
    fill = "" if shading is None else shading.get(f"{W}fill", "").lower()
    if not re.fullmatch(r"[0-9a-f]{6}", fill):
        return False
    channels = bytes.fromhex(fill)
    return max(channels) - min(channels) > 24


def _lost(what: str, shown: str = "") -> Element:
    return _run(f"{LOST}{what}{LOST}{shown}")


def _in_place_of(element: Element) -> Iterator[Element]:
    if element.tag in (f"{MATH}oMath", f"{MATH}oMathPara"):
        try:
            yield _run(rf"\({as_tex(element).strip()}\)")
        except UnknownMath:
            yield _lost("an equation", "[equation]")
    elif element.tag == f"{W}fldSimple":
        yield from element
    elif element.tag != f"{W}r":
        yield element
    elif _is_on(element.find(f"{W}rPr"), "vanish"):
        if "".join(element.itertext()).strip():
            yield _lost("hidden text")
    elif element.find(f"{W}footnoteReference") is not None or element.find(f"{W}endnoteReference") is not None:
        yield _lost("a footnote")
    elif any(inner.get("ProgID", "").startswith(("Equation", "MathType")) for inner in element.iter()):
        yield _lost("an equation", "[equation]")
    else:
        yield element
        for inner in element.iterfind(".//{*}graphicData"):
            if kind := _OBJECTS.get(inner.get("uri", "").rpartition("/")[2]):
                yield _lost(f"a {kind}")
