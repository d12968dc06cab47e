"""MyST's blocks, such as {note} and {figure}, as callouts, figures, math and code."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote

from coursebank.formats.myst import codes
from coursebank.formats.myst.inline import Inline
from coursebank.formats.myst.lines import INDENT, Line, dedented, joined, made_at, prefixed, trimmed
from coursebank.formats.myst.references import Label, anchor_of, label_key
from coursebank.language import Language, translatable
from coursebank.model.problems import Problems, suggestion

_OPTION = re.compile(r"[ \t]*+:([\w-]++):(?:[ \t]++(.*)|$)")
_YAML_OPTION = re.compile(r"([\w-]++):[ \t]*+(.*)")
_WIDTH = re.compile(r"(\d{1,4}(?:\.\d{1,4})?) ?(%|px|em|rem|cm|in|pt|)")
_OWN_ROWS = re.compile(r"\s*+\\begin\{(?:align|eqnarray|equation|gather|multline)")
_TABLE_CELL = re.compile(r"(?P<row>[*-] ++)-(?: ++|$)|(?: {2,4})-(?: ++|$)")
_BLOCK_START = re.compile(r"```|~~~|:::|[-*+] ")
_LANGUAGE = re.compile(r"[\w+#.-]{1,40}")


class _Callout(NamedTuple):
    # Material's name for its colour and icon.
    look: str
    title: str = ""
    is_numbered: bool = False
    is_folded: bool = False


_CALLOUTS = {
    "note": _Callout("note", translatable("Note")),
    "tip": _Callout("tip", translatable("Tip")),
    "hint": _Callout("tip", translatable("Hint")),
    "important": _Callout("info", translatable("Important")),
    "attention": _Callout("warning", translatable("Attention")),
    "warning": _Callout("warning", translatable("Warning")),
    "caution": _Callout("danger", translatable("Caution")),
    "danger": _Callout("danger", translatable("Danger")),
    "error": _Callout("failure", translatable("Error")),
    "seealso": _Callout("info", translatable("See also")),
    "exercise": _Callout("question", translatable("Exercise"), is_numbered=True),
    "challenge": _Callout("question", translatable("Exercise"), is_numbered=True),
    "solution": _Callout("success", translatable("Solution"), is_folded=True),
    "objectives": _Callout("abstract", translatable("Objectives")),
    "questions": _Callout("question", translatable("Questions")),
    "keypoints": _Callout("takeaways", translatable("Key points")),
    "prereq": _Callout("info", translatable("Prerequisites")),
    "prerequisites": _Callout("info", translatable("Prerequisites")),
    "discussion": _Callout("question", translatable("Discussion")),
    "instructor-note": _Callout("note", translatable("For teachers"), is_folded=True),
    "definition": _Callout("abstract", translatable("Definition"), is_numbered=True),
    "theorem": _Callout("abstract", translatable("Theorem"), is_numbered=True),
    "lemma": _Callout("abstract", translatable("Lemma"), is_numbered=True),
    "corollary": _Callout("abstract", translatable("Corollary"), is_numbered=True),
    "proposition": _Callout("abstract", translatable("Proposition"), is_numbered=True),
    "algorithm": _Callout("abstract", translatable("Algorithm"), is_numbered=True),
    "observation": _Callout("note", translatable("Observation"), is_numbered=True),
    "remark": _Callout("note", translatable("Remark"), is_numbered=True),
    "example": _Callout("example", translatable("Example"), is_numbered=True),
    "proof": _Callout("quote", translatable("Proof")),
    **dict.fromkeys(("admonition", "callout", "topic", "sidebar", "margin", "grid-item-card"), _Callout("note")),
    **dict.fromkeys(("dropdown", "toggle", "tab", "tab-item", "group-tab"), _Callout("note", is_folded=True)),
}
# Blocks that only hold others.
_FRAMES = ("tab-set", "tabs", "grid", "grid-item", "div", "container")
_QUOTATIONS = ("epigraph", "pull-quote", "highlights")
# A course has its own navigation and search.
_NAVIGATION = ("index", "toctree", "tableofcontents", "contents")
_CODE = ("code-cell", "code-block", "code", "sourcecode")
# R Markdown and Quarto put a cell's language in braces.
_LANGUAGES = ("python", "r", "julia", "bash", "sql", "mermaid")
_OTHERS = ("math", "figure", "image", "list-table", "table", "rubric")


def is_supported(name: str) -> bool:
    known = (*_CALLOUTS, *_FRAMES, *_QUOTATIONS, *_NAVIGATION, *_CODE, *_LANGUAGES, *_OTHERS)
    return re.sub("^prf:|-(?:start|end)$", "", name.lower()) in known


class Directive(NamedTuple):
    name: str
    argument: str
    options: Mapping[str, str]
    content: Sequence[Line]
    line: Line

    @classmethod
    def read(cls, name: str, argument: str, lines: Sequence[Line], first: Line) -> "Directive":
        """Options are lines such as `:width: 50%`, or YAML between two rules."""
        texts = [line.text.strip() for line in lines]
        if texts[:1] == ["---"] and "---" in texts[1:]:
            end = texts.index("---", 1) + 1
            options = _options(texts[1 : end - 1], _YAML_OPTION)
        else:
            end = next((number for number, text in enumerate(texts) if not _OPTION.match(text)), len(texts))
            options = _options(texts[:end], _OPTION)
        return cls(name.lower().removeprefix("prf:"), argument.strip(), options, dedented(trimmed(lines[end:])), first)

    @property
    def label(self) -> str:
        return self.options.get("label") or self.options.get("name") or ""


def _options(texts: Iterable[str], option: re.Pattern[str]) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    value: list[str] = []
    for text in texts:
        if found := option.match(text):
            value = values[found[1].lower()] = [found[2] or ""]
        else:
            value.append(text)
    return {name: " ".join(parts).strip("\"'>| ") for name, parts in values.items()}


def tags_in(tags: Iterable[str]) -> set[str]:
    """Jupyter Book writes remove-cell, and nbconvert's users remove_cell."""
    return {tag.strip().lower().replace("_", "-") for tag in tags}


def code_block(lines: Sequence[Line], language: str) -> list[Line]:
    if not lines:
        return []
    marks = "`" * max(3, 1 + max(map(len, re.findall("`+", joined(lines))), default=0))
    name = found[0].lower() if (found := _LANGUAGE.match(language)) else ""
    name = "python" if name.startswith("ipython") else name
    return [lines[0].with_text(marks + name), *lines, lines[-1].with_text(marks)]


def folded(title: str, lines: Sequence[Line]) -> list[Line]:
    return [lines[0].with_text(f'??? quote "{title}"'), *prefixed(INDENT, lines)] if lines else []


def formula(lines: Sequence[Line], label: str = "") -> list[Line]:
    """As Sphinx does, it aligns the rows of a formula that has several."""
    if not (rows := [line.with_text(line.text.strip()) for line in lines if not line.is_blank]):
        return []
    tex = joined(rows)
    is_aligned = "\\\\" in tex and not _OWN_ROWS.match(tex) and r"\tag" not in tex
    before, after = ([r"\begin{aligned}"], [r"\end{aligned}"]) if is_aligned else ([], [])
    after += [rf"\label{{{label}}}"] if label else []
    return [*made_at(rows[0].location, "$$", *before), *rows, *made_at(rows[-1].location, *after, "$$")]


class Directives:
    def __init__(
        self, blocks: Callable[[Sequence[Line]], list[Line]], inline: Inline, language: Language, problems: Problems
    ) -> None:
        self._blocks = blocks
        self._inline = inline
        self._language = language
        self._problems = problems
        self._counts: Counter[str] = Counter()
        # The targets that take their words from the next heading.
        self._untitled: list[str] = []
        self.labels: dict[str, Label] = {}
        self.code_language = "python"

    @staticmethod
    def is_callout(name: str) -> bool:
        return name in _CALLOUTS

    @staticmethod
    def holds_blocks(name: str) -> bool:
        """One that is not known may, and is left out whole."""
        return name.lower().removeprefix("prf:") in (*_CALLOUTS, *_FRAMES) or not is_supported(name)

    def target(self, name: str, line: Line) -> list[Line]:
        self._untitled.append(name)
        return self._anchor(name, Label(name), line)

    def heading(self, words: str, line: Line) -> None:
        while self._untitled:
            self.labels[label_key(self._untitled.pop())] = Label(self._inline.text(words.strip(" #"), line))

    def rewritten(self, directive: Directive, is_open: bool = False) -> list[Line]:
        """With `is_open`, the content of a callout is yet to come."""
        name, content = directive.name, directive.content
        argument = [directive.line.with_text(directive.argument)] if directive.argument else []
        if name in _CALLOUTS:
            return self._callout(directive, is_open)
        if name in _CODE or name in _LANGUAGES:
            return self._code(directive)
        if name in _FRAMES:
            return self._blocks(content)
        if name in _QUOTATIONS:
            return prefixed("> ", self._blocks([*argument, *content]))
        if name in _NAVIGATION:
            return []
        match name:
            case "math":
                if directive.label:
                    self.labels[label_key(directive.label)] = Label(directive.label, is_equation=True)
                return formula([*argument, *content], directive.label)
            case "figure" | "image" if argument:
                return self._figure(directive)
            case "rubric" if argument:
                return self._inline.lines([directive.line.with_text(f"**{directive.argument}**")])
            case "table":
                return self._table(directive, content)
            case "list-table":
                rows = _rows(content)
                return self._table(directive, _pipe_table(rows, directive) if rows else content)
        return self._unknown(directive)

    def _anchor(self, name: str, label: Label, line: Line) -> list[Line]:
        if not name:
            return []
        self.labels[label_key(name)] = label
        return made_at(line.location, f'<span id="{anchor_of(name)}"></span>', "")

    def _number(self, kind: str) -> str:
        self._counts[kind] += 1
        return str(self._counts[kind])

    def _callout(self, directive: Directive, is_open: bool) -> list[Line]:
        callout, content, line = _CALLOUTS[directive.name], directive.content, directive.line
        classes = directive.options.get("class", "").split()
        kind = self._language.t(callout.title) if callout.title else ""
        number = self._number(callout.title) if callout.is_numbered and "nonumber" not in directive.options else ""
        kind = f"{kind} {number}".strip()
        own = self._inline.text(directive.argument, line)
        if directive.name == "solution" and (solved := self.labels.get(label_key(directive.argument))):
            own = solved.words
        elif own and not (content or is_open or callout.is_folded):
            own, content = "", [line.with_text(directive.argument)]
        is_named = callout.is_numbered or directive.name == "solution"
        title = self._language.labelled(kind, own) if own and is_named else own or kind
        is_folded = callout.is_folded or not {"dropdown", "toggle"}.isdisjoint(classes)
        title = title or (self._language.t("Show more") if is_folded else "")
        look = next((_CALLOUTS[name].look for name in classes if name in _CALLOUTS and _CALLOUTS[name].title), "")
        mark = "!!!" if not is_folded else "???+" if "open" in directive.options else "???"
        anchor = self._anchor(directive.label, Label(kind if number else title, number), line)
        opening = line.with_text(f'{mark} {look or callout.look} "{title}"')
        return [*anchor, opening, *prefixed(INDENT, self._blocks(content))]

    def _code(self, directive: Directive) -> list[Line]:
        tags = tags_in(re.findall(r"\w[\w-]*", directive.options.get("tags", "")))
        if tags & {"remove-cell", "remove-input"}:
            return []
        default = self.code_language if directive.name == "code-cell" else ""
        code = code_block(
            directive.content, directive.name if directive.name in _LANGUAGES else directive.argument or default
        )
        caption = self._inline.text(directive.options.get("caption", ""), directive.line)
        anchor = self._anchor(directive.label, Label(caption or directive.label), directive.line)
        if tags & {"hide-cell", "hide-input"}:
            return anchor + folded(caption or self._language.t("Show the code"), code)
        return anchor + (made_at(directive.line.location, f"**{caption}**", "") if caption else []) + code

    def _figure(self, directive: Directive) -> list[Line]:
        line, options = directive.line, directive.options
        alt = re.sub(r"[][\\]", " ", options.get("alt", ""))
        image = self._inline.text(f"![{alt}]({quote(directive.argument, safe='%/:?#=&+,;@')})", line)
        if width := _WIDTH.fullmatch(options.get("width", "")):
            image += f'{{: style="width: {width[1]}{width[2] or "px"}" }}'
        if directive.name == "image" or not (directive.content or directive.label):
            anchor = self._anchor(directive.label, Label(alt or directive.label), line)
            return [*anchor, *made_at(line.location, image, ""), *self._blocks(directive.content)]
        number = self._number("figure")
        name = self._language.t("Figure {number}.", number=int(number))
        first, *rest = self._blocks(directive.content) or [line.with_text("")]
        return [
            *self._anchor(directive.label, Label(name.rstrip("."), number), line),
            *made_at(line.location, image, "/// caption", "    attrs: {class: cb-figure}", ""),
            first.with_text(f"**{name}** {first.text}"),
            *rest,
            line.with_text("///"),
        ]

    def _table(self, directive: Directive, table: Sequence[Line]) -> list[Line]:
        title = self._inline.text(directive.argument, directive.line)
        anchor = self._anchor(directive.label, Label(title or directive.label, self._number("table")), directive.line)
        return anchor + (made_at(directive.line.location, f"**{title}**", "") if title else []) + self._blocks(table)

    def _unknown(self, directive: Directive) -> list[Line]:
        """It is left out, since a block such as {only} may hold what learners are not to see."""
        known = (*_CALLOUTS, *_CODE, *_OTHERS)
        name = directive.name
        remedy = "check its content" if name in known else suggestion(name, known, "rewrite it in Markdown")
        message = f"the MyST block {{{name}}} is not supported, so it was left out; {remedy}"
        self._problems.warning(directive.line.location, message, codes.UNKNOWN_MYST)
        return []


def _rows(lines: Sequence[Line]) -> list[list[list[str]]]:
    """A {list-table}'s rows of cells, each as its lines. Empty if it must stay a list, as when cells hold blocks."""
    rows: list[list[list[str]]] = []
    for line in lines:
        start = _TABLE_CELL.match(line.text)
        if start and start["row"]:
            rows.append([])
        if not rows:
            return []
        if start:
            rows[-1].append([])
        rows[-1][-1].append(line.text[start.end() if start else 0 :].strip())
        if _BLOCK_START.match(rows[-1][-1][-1]):
            return []
    return rows


def _pipe_table(rows: list[list[list[str]]], directive: Directive) -> list[Line]:
    width = max(map(len, rows))
    texts = [" | ".join(_cell(cell) for cell in row) for row in rows]
    has_header = directive.options.get("header-rows", "0") != "0"
    header = texts.pop(0) + " |" * (width - len(rows[0])) if has_header else " |" * (width - 1)
    return made_at(directive.line.location, f"| {header} |", "|" + " --- |" * width, *(f"| {row} |" for row in texts))


def _cell(lines: list[str]) -> str:
    """A bar in code or math ends no cell."""
    return re.sub(r"(`[^`]*+`|\$[^$]*+\$)|\|", lambda found: found[1] or r"\|", " ".join(filter(None, lines)))
