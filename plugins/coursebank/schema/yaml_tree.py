"""YAML as plain data in which every scalar is the text that was typed, and everything knows its line."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

import yaml

from coursebank.codes import OVER_LIMIT
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable, quoted
from coursebank.schema.codes import NEEDS_QUOTES, REPEATED_KEY, YAML_SYNTAX
from coursebank.schema.json_events import json_events
from coursebank.schema.tex_escapes import N_COMMAND
from coursebank.text_files import clean_text

MAX_DEPTH = 40
MAX_ALIASED_CHARS = 10_000_000

QUOTE_IT = "put the text in 'single quotes', or on the lines below a |"

_TOO_DEEP = f"this is nested more than {MAX_DEPTH} levels deep; flatten it"
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Set off by two spaces, and followed by one, a # is plainly a comment.
_COMMENT_AHEAD = re.compile(r"[ \t]#|[ \t]++#(?!\s)")
_THOUSANDS_AHEAD = re.compile(r",\d{3}(?!\d)")
_DOLLAR_OR_ESCAPE = re.compile(r"\$|\\(?:[A-Za-z]+|.)")
_LOST_TEX = re.compile(r"\\(?:[abefv]|[LNPr][a-z]|t(?:heta|imes|ext[a-z]*|au|anh?|ilde|frac)$|n(?:eq|abla|otin)$)")
# These are also a tab or a new line before a word, so they count only between dollars.
_LOST_IN_MATH = re.compile(rf"\\(?:t[a-z]|{N_COMMAND})")


class Scalar(str):
    __slots__ = ("is_cut", "location", "neutral", "typed")

    location: Location
    typed: str
    # Whether YAML dropped the rest of the line as a comment.
    is_cut: bool
    # Where numbers were filled in with the marks of the site's language: the same with English marks.
    neutral: str

    def __new__(cls, value: str, location: Location, typed: str, is_cut: bool = False) -> Self:
        scalar = str.__new__(cls, value)
        scalar.location, scalar.typed, scalar.is_cut, scalar.neutral = location, typed, is_cut, ""
        return scalar


class Sequence(list["Node"]):
    location: Location


class Mapping(dict[Scalar, "Node"]):
    location: Location
    # Its characters, with aliases written out and a few more for each scalar.
    size = 0


Node = Scalar | Sequence | Mapping


def key_name(key: str) -> str:
    """Keys may be in any letter case, and have hyphens for underscores."""
    return key.lower().replace("-", "_")


def value_of(node: Mapping, name: str) -> Node | None:
    for key in node:
        if key.lower() == name:
            return node[key]
    return None


def as_node(data: object, location: Location, as_scalar: Callable[[Any], Scalar]) -> Node:
    """Dicts and lists as if they had been read at `location`. A key is where its value is."""
    node: Mapping | Sequence
    if isinstance(data, dict):
        values = {key: as_node(value, location, as_scalar) for key, value in data.items()}
        node = Mapping({Scalar(key, value.location, key): value for key, value in values.items()})
    elif isinstance(data, list | tuple):
        node = Sequence(as_node(value, location, as_scalar) for value in data)
    else:
        return as_scalar(data)
    node.location = location
    return node


def read_yaml(text: str, start: Location, problems: Problems) -> Node | None:
    """None for an empty document. Raises Unreadable for one that is not YAML."""
    try:
        return _Builder(text, iter(_Loader(text).get_event, None), start, problems).document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text, start) from None
    except yaml.YAMLError:
        control = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        location = start.down(text.count("\n", 0, control.start() if control else 0))
        raise Unreadable(location, "this line contains a control character; delete it", YAML_SYNTAX) from None


def read_json(text: str, start: Location, problems: Problems) -> Node | None:
    return _Builder(text, json_events(text, start), start, problems, is_json=True).document()


def _explained(error: yaml.MarkedYAMLError, text: str, start: Location) -> Unreadable:
    problem = error.problem or ""
    # An unclosed quote or bracket is only noticed further down.
    is_unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if is_unclosed and "escape" not in problem else error.problem_mark
    lines = text.split("\n")
    number = min(mark.line if mark else 0, len(lines) - 1)
    if lines[number].lstrip(" ").startswith("\t"):
        remedy = "indent with spaces, not tabs"
    elif found := re.search(r"^[ -]*+[\w-]*+:?\xa0", "\n".join(lines[: number + 1]), re.MULTILINE):
        message = "this line has a no-break space, which YAML does not treat as a space; type an ordinary one"
        return Unreadable(start.down(text.count("\n", 0, found.start())), message, YAML_SYNTAX)
    elif "nesting" in problem:
        return Unreadable(start.down(number), _TOO_DEEP, OVER_LIMIT)
    elif "escape" in problem or "hexdecimal" in problem:
        remedy = f"a backslash has its own meaning in double quotes, so {QUOTE_IT}"
    else:
        remedy = f'check the indentation, and if a text contains ": " or starts with a symbol or bracket, {QUOTE_IT}'
    return Unreadable(start.down(number), f"this is not valid YAML ({problem}); {remedy}", YAML_SYNTAX)


class _Builder:
    def __init__(
        self, text: str, events: Iterable[Any], start: Location, problems: Problems, is_json: bool = False
    ) -> None:
        self._is_json = is_json
        self._text = text
        self._start = self._location = start
        self._line = 0
        self._problems = problems
        self._events: Iterator[Any] = iter(events)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused_anchors: dict[str, Location] = {}
        self._size = self._aliased = 0

    def document(self) -> Node | None:
        root: Node | None = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if root and node:
                    raise Unreadable(
                        node.location, "a second YAML document starts here; remove the --- above it", YAML_SYNTAX
                    )
                root = root or node
        for name, location in self._unused_anchors.items():
            self._problems.error(location, f"YAML takes &{name} for a label and drops it; {QUOTE_IT}", NEEDS_QUOTES)
        return None if root == "" else root

    def _node(self, event: Any, depth: int) -> Node:
        if (line := event.start_mark.line) != self._line:
            self._line, self._location = line, self._start.down(line)
        location = self._location
        if depth > MAX_DEPTH:
            raise Unreadable(location, _TOO_DEEP, OVER_LIMIT)
        kind = type(event)
        if kind is yaml.ScalarEvent and not event.anchor:
            return self._scalar(event, location)
        size_before = self._size
        node: Node
        if kind is yaml.ScalarEvent:
            node = self._scalar(event, location)
        elif kind is yaml.AliasEvent:
            return self._alias(event.anchor or "", location)
        elif kind is yaml.SequenceStartEvent:
            self._size += 1
            node = self._sequence(bool(event.flow_style), location, depth)
        else:
            self._size += 1
            node = self._mapping(location, depth)
            node.size = self._size - size_before
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before
            if isinstance(node, Scalar):
                self._unused_anchors[event.anchor] = location
        return node

    def _alias(self, name: str, location: Location) -> Node:
        if name not in self._anchors:
            raise Unreadable(location, f"YAML takes *{name} for a reference; {QUOTE_IT}", NEEDS_QUOTES)
        node, size = self._anchors[name]
        self._unused_anchors.pop(name, None)
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_CHARS:
            raise Unreadable(location, f"aliases repeat over {MAX_ALIASED_CHARS:,} characters; use fewer", OVER_LIMIT)
        return node

    def _scalar(self, event: Any, location: Location) -> Scalar:
        text, value, end = self._text, event.value, event.end_mark.index
        self._size += len(value) + 21
        typed = text[event.start_mark.index : end]
        # Most are, and then one copy will do.
        typed = value if typed == value else typed
        if event.tag and not event.tag.startswith("tag:yaml.org") and text[event.start_mark.index] == "!":
            self._problems.error(location, f"YAML takes a leading ! for a tag and drops it; {QUOTE_IT}", NEEDS_QUOTES)
        if not event.style:
            # Nearly every node is one, and calling the class would cost as much again.
            scalar = str.__new__(Scalar, value)
            scalar.location, scalar.typed, scalar.neutral = location, typed, ""
            scalar.is_cut = text[end : end + 1] in " \t" and _COMMENT_AHEAD.match(text, end) is not None
            return scalar
        if event.style in ("|", ">"):
            return Scalar(value, location.down(1), typed.partition("\n")[2])
        if event.style == '"' and "\\" in typed:
            self._report_lost_tex(typed, location)
            value = clean_text(value)
        return Scalar(value, location, typed)

    def _report_lost_tex(self, typed: str, location: Location) -> None:
        in_math = False
        for command in _DOLLAR_OR_ESCAPE.finditer(typed):
            in_math ^= command[0] == "$"
            # In JSON, which programs write, a new line or a tab is meant, whatever word follows it.
            if command[0].startswith((r"\n", r"\t")) and (self._is_json or self._text.startswith("{")):
                continue
            if _LOST_TEX.match(command[0]) or (in_math and _LOST_IN_MATH.match(command[0])):
                reader, remedy = ("JSON", "write the backslash twice") if self._is_json else ("YAML", QUOTE_IT)
                message = f"in double quotes {reader} turns {command[0][:30]} into a control character; {remedy}"
                self._problems.error(location.down(typed.count("\n", 0, command.start())), message, NEEDS_QUOTES)
                return

    def _sequence(self, in_brackets: bool, location: Location, depth: int) -> Sequence:
        sequence = Sequence()
        sequence.location = location
        for event in self._events:
            if type(event) is yaml.SequenceEndEvent:
                break
            sequence.append(self._node(event, depth + 1))
            is_bare = in_brackets and isinstance(event, yaml.ScalarEvent) and not event.style
            if is_bare and event.value[-1:].isdigit() and _THOUSANDS_AHEAD.match(self._text, event.end_mark.index):
                self._report_split(location, "a number")
        if in_brackets and _is_split_prose(sequence):
            self._report_split(location, "a sentence")
        return sequence

    def _report_split(self, location: Location, what: str) -> None:
        message = f'in [brackets] every comma starts a new item, even in {what}; put each item on a line after "- "'
        self._problems.error(location, message, NEEDS_QUOTES)

    def _mapping(self, location: Location, depth: int) -> Mapping:
        mapping = Mapping()
        mapping.location = location
        merged: list[Node] = []
        lines: dict[str, int] = {}
        for event in self._events:
            if type(event) is yaml.MappingEndEvent:
                break
            key = self._node(event, depth + 1)
            value = self._node(next(self._events), depth + 1)
            if not isinstance(key, Scalar):
                raise Unreadable(key.location, f"YAML takes the brackets here for structure; {QUOTE_IT}", NEEDS_QUOTES)
            if key == "<<":
                merged += value if isinstance(value, Sequence) else [value]
            elif key in lines:
                message = f"{quoted(key)} is already given on line {lines[key]}; remove one of the two"
                self._problems.error(key.location, message, REPEATED_KEY)
            else:
                mapping[key], lines[key] = value, key.location.line
        for defaults in merged:
            if not isinstance(defaults, Mapping):
                raise Unreadable(location, "<< takes keys and values; point it at a mapping", YAML_SYNTAX)
            mapping.update({key: value for key, value in defaults.items() if key not in mapping})
        return mapping


def _is_split_prose(items: Sequence) -> bool:
    """Whether bare items read as one sentence: a capital first, and a later part that goes on in lower case."""
    bare = [item for item in items if isinstance(item, Scalar) and item == item.typed]
    if len(bare) < 2 or len(bare) < len(items):
        return False
    if any(item.count("(") > item.count(")") or (item.count("$") == 1 and "\\" in item) for item in bare):
        return True
    goes_on = [item for item in bare[1:] if item.split(" ")[0].islower() and " " in item]
    is_sentence = bare[-1].endswith((".", "?", "!")) or any(
        item.split(" ")[0] in ("and", "but", "or", "so", "then", "because", "which", "not") for item in goes_on
    )
    return bool(goes_on) and (is_sentence or (bare[0][:1].isupper() and " " in bare[0]))
