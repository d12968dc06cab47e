"""Fills a question's `{{ placeholders }}`, once for each combination of its variables' values."""

import re
from collections.abc import Iterable, Iterator
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from functools import lru_cache
from typing import Any

from coursebank.codes import OVER_LIMIT
from coursebank.language import Language
from coursebank.markup.scan import scan
from coursebank.model.items import SAME_IN_EVERY_VARIANT
from coursebank.model.problems import Unreadable, quoted, suggestion
from coursebank.model.text import Format
from coursebank.schema.arithmetic import CONSTANTS, evaluate
from coursebank.schema.codes import BAD_PLACEHOLDER, BAD_VARIABLE
from coursebank.schema.combinations import Chosen, Combinations
from coursebank.schema.numbers import parse_value
from coursebank.schema.tex_values import in_item_key, in_prose, in_tex
from coursebank.schema.yaml_tree import Mapping, Node, Scalar, Sequence, key_name, value_of

MAX_WRITTEN_OUT = 50_000_000
# The keys that give a question its variants.
VARYING = ("rows", "variables")

_NAME = r"[^\W\d]\w*"
PLACEHOLDER = re.compile(rf"\{{\{{( *)({_NAME}) *+(?:: *+([^{{}}\s]*+) *+)?\}}\}}")
_EXPRESSION_IN_BRACES = re.compile(r"\{\{ [^{}\\]++(?<= )\}\}")
_NUMBER_FORMAT = re.compile(r"\+?,?(?:(?:\.\d{1,2})?[feg%]|d)?")
_PLAIN_NUMBER = re.compile(r"[-+]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e[-+]\d+)?%?")
_CODE = re.compile(r"(`++)[^`]++\1|<[A-Za-z][^<>]*+>|\]\([^()]*+\)")
# The keys whose text is never typed or picked, and so may gain brackets outside math too.
_SENTENCES = {"text", "explanation", "if_right", "if_wrong", "hints", "feedback", "model_answer"}
_ITEMS = {"options", "left", "right", "distractors", "steps", "rubric"}
# The keys whose text a learner reads, and no program.
_PROSE = {*_SENTENCES, *_ITEMS, "title", "label", "alt", "where"}
_NAMING = (*VARYING, "gaps")
_SCALAR_COST = 40
_SHOWN = Context(prec=12, rounding=ROUND_HALF_UP)


def has_variables(node: Node) -> bool:
    return isinstance(node, Mapping) and any(key.lower() in VARYING for key in node)


def refuse_overgrown(nodes: Iterable[Node]) -> None:
    """Takes all of a file's, before any is expanded: each may be within its own limits, and the sum far too large."""
    total = 0
    for node in nodes:
        total += _written_out(node) if isinstance(node, Mapping) else 0
        if total > MAX_WRITTEN_OUT:
            message = (
                f"with its variants and aliases written out, this file exceeds {MAX_WRITTEN_OUT:,} characters here"
            )
            raise Unreadable(node.location, f"{message}; list fewer values, or split it", OVER_LIMIT)


def _written_out(question: Mapping) -> int:
    if not has_variables(question):
        return question.size
    try:
        combinations = Combinations(question)
    except Unreadable:
        # That has a message of its own.
        return question.size
    # Each variant holds one value from a list, not all of them.
    texts = [text for key, value in question.items() if key.lower() not in VARYING for text in scalars_in(value)]
    filled = sum(len(text) + _SCALAR_COST + combinations.longest * text.count("{{") for text in texts)
    label = combinations.longest * len(next(iter(combinations)))
    return question.size + (filled + label) * combinations.count


def scalars_in(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for part in node.values() if isinstance(node, Mapping) else node:
            yield from scalars_in(part)


def expand(question: Mapping, language: Language) -> Iterator[tuple["Values", Mapping]]:
    """Each variant, with the values that make it. Raises Unreadable."""
    combinations, kind = Combinations(question), type_of(question)
    for key, value in question.items():
        if key.lower() in SAME_IN_EVERY_VARIANT:
            _refuse_placeholder(key, value)
    for inner in inner_questions(question):
        for key, value in inner.items():
            if key.lower() == "points":
                _refuse_placeholder(key, value)
    for chosen in combinations:
        values = Values(combinations, chosen, language)
        for name in combinations.expressions:
            values.shown(name, "")
        filled = Mapping(
            {key: values.fill(value, key, kind) for key, value in question.items() if key.lower() not in VARYING}
        )
        filled.location = question.location
        yield values, filled


def _refuse_placeholder(key: Scalar, value: Node) -> None:
    if PLACEHOLDER.search(str(value)):
        message = f"{quoted(key)} is the same in every variant; remove the placeholder"
        raise Unreadable(key.location, message, BAD_PLACEHOLDER)


def type_of(question: Mapping) -> str:
    return str(value_of(question, "type") or "").strip().lower()


def inner_questions(question: Mapping) -> Iterator[Mapping]:
    """Its parts and gaps, and theirs."""
    for name in ("parts", "gaps"):
        held = value_of(question, name)
        for inner in held.values() if isinstance(held, Mapping) else held if isinstance(held, Sequence) else ():
            if isinstance(inner, Mapping):
                yield inner
                yield from inner_questions(inner)


class Values:
    """The variables of one variant. `chosen` has a row, and a value from each list and range."""

    def __init__(self, combinations: Combinations, chosen: Chosen, language: Language) -> None:
        self._language = language
        self._combinations = combinations
        self._variables = chosen | combinations.expressions
        self.chosen = chosen
        self._numbers: dict[str, Decimal | None] = {}
        self.label = ", ".join(f"{name} = {value}" for name, value in chosen.items())
        self.where = f"with {self.label}, " if self.label else ""
        self.names = self._variables.keys()

    def with_value(self, name: str, value: str) -> "Values":
        other = Scalar(value, self.chosen[name].location, value)
        return Values(self._combinations, self.chosen | {name: other}, self._language)

    def number(self, name: str) -> Decimal:
        if name not in self._variables:
            if name in CONSTANTS:
                return CONSTANTS[name]
            raise ValueError(f"{quoted(name)} is not a variable; {suggestion(name, self._variables, 'add it to them')}")
        if name not in self._numbers:
            self._numbers[name] = None
            self._numbers[name] = self._work_out(name)
        if (number := self._numbers[name]) is None:
            raise ValueError(f"{quoted(name)} depends on itself; remove the circular reference")
        return number

    def _work_out(self, name: str) -> Decimal:
        typed = self._variables[name]
        try:
            return parse_value(typed)[0] if name in self.chosen else evaluate(typed, self.number)
        except ValueError as error:
            where = self.where if "has no value" in str(error) else ""
            raise Unreadable(typed.location, f"{where}{error}", BAD_VARIABLE) from None

    def shown(self, name: str, number_format: str) -> str:
        if name in self.chosen and not number_format:
            return self.chosen[name]
        # Rounding first clears the last-digit errors of division, so that 1 / 3 * 3 is 1.
        number = Context(prec=24).plus(self.number(name)) + 0
        if not number_format:
            return f"{(number if number == number.to_integral_value() else _SHOWN.plus(number)).normalize():f}"
        if not _NUMBER_FORMAT.fullmatch(number_format):
            raise ValueError(f"{quoted(number_format)} is not a number format; write one such as .2f, ,.0f or .1%")
        with localcontext(rounding=ROUND_HALF_UP):
            shown = format(number, number_format.replace("d", ".0f"))
        return shown if re.search("[1-9]", shown) else shown.lstrip("-")

    def fill(self, node: Node, key: str, kind: str) -> Node:
        """`key` is the one that the node stands under, in a question of the type `kind`."""
        key = key_name(key)
        if isinstance(node, Scalar):
            if "{{" not in node:
                return node
            neutral = self._fill_text(node, is_tex=(kind, key) == ("formula", "answer"), is_prose=key in _SENTENCES)
            is_worded = key in _PROSE or (kind == "short" and key.startswith("answer"))
            is_local = self._language.tag != "en" and is_worded
            local = self._fill_text(node, is_local=True, is_prose=key in _SENTENCES) if is_local else neutral
            if key in _ITEMS:
                neutral = self._fill_text(node, is_key=True)
            local.neutral = "" if local == neutral else neutral
            return local
        filled: Sequence | Mapping
        if isinstance(node, Sequence):
            filled = Sequence(self.fill(item, key, kind) for item in node)
        elif isinstance(value_of(node, "type"), Scalar):
            # A part or a gap is filled in as a question of its own type is.
            filled = Mapping({name: self.fill(value, name, type_of(node)) for name, value in node.items()})
        else:
            # An answer's or an option's own "text" is no sentence.
            own = key if key.startswith("answer") else "options"
            filled = Mapping(
                {
                    name: self.fill(value, own if key_name(name) == "text" else name, kind)
                    for name, value in node.items()
                }
            )
        filled.location = node.location
        return filled

    def _fill_text(
        self, text: Scalar, is_tex: bool = False, is_local: bool = False, is_prose: bool = False, is_key: bool = False
    ) -> Scalar:
        in_code = [range(*code.span()) for code in _CODE.finditer(text)] if is_local or is_prose else []

        def replace(found: re.Match[str]) -> str:
            # Without a space, braces around an unknown name are TeX's own, as in x^{{n}}.
            if not found[1] and not found[3] and found[2] not in self._variables:
                return found[0]
            try:
                shown = self.shown(found[2], found[3] or "")
                in_math = is_tex or found.start() in _placeholders_in_math(str(text))
                is_number = _PLAIN_NUMBER.fullmatch(shown) and not any(found.start() in at for at in in_code)
                is_term = (found[3] or "").startswith("+")
                if is_local and is_number:
                    shown = _with_own_marks(shown, found, in_math, self._language)
                if in_math and is_key:
                    return in_item_key(shown, found)
                if in_math:
                    is_signed = found[2] in self._combinations.signed
                    return in_tex(shown, found, is_answer=is_tex, is_term=is_term, may_be_negative=is_signed)
                is_read = is_prose and is_number and not is_term and not _is_in_blank(found)
                return in_prose(shown, found) if is_read else shown
            except ValueError as error:
                raise Unreadable(
                    text.location.down(text.count("\n", 0, found.start())), str(error), BAD_PLACEHOLDER
                ) from None

        value = PLACEHOLDER.sub(replace, text)
        if left := _EXPRESSION_IN_BRACES.search(value):
            message = f"{quoted(left[0])} is not a placeholder; make the expression a variable, and name that here"
            raise Unreadable(text.location.down(value.count("\n", 0, left.start())), message, BAD_PLACEHOLDER)
        return Scalar(value, text.location, text.typed, text.is_cut)


@lru_cache(maxsize=256)
def _placeholders_in_math(text: str) -> frozenset[int]:
    # With digits in the placeholders' places, money is told from math as it will be once they are filled.
    spans = scan(PLACEHOLDER.sub(lambda found: "0" * len(found[0]), text), Format.MARKDOWN)
    formulas = (span for span in spans if span.is_formula)
    return frozenset(found.start() for span in formulas for found in PLACEHOLDER.finditer(text, span.start, span.end))


def _is_in_blank(place: re.Match[str]) -> bool:
    return place.string.rfind("[[", 0, place.start()) > place.string.rfind("]]", 0, place.start())


def _with_own_marks(number: str, place: re.Match[str], in_math: bool, language: Language) -> str:
    """A German reader would take 1.125 for over a thousand. A blank accepts the number either way."""
    local = language.with_own_marks(number)
    if in_math:
        return re.sub(r"\s", r"\\,", local.replace(",", "{,}"))
    text, start, end = place.string, *place.span()
    if not _is_in_blank(place):
        return local
    is_whole_spelling = text[:start].rstrip().endswith(("[[", "|")) and text[end:].lstrip().startswith(("]]", "|"))
    return f"{local}|{number}" if is_whole_spelling and local != number else number


def as_written(node: Node, keeps_case: bool = False) -> Any:
    """Plain data, with the keys in lower case, but for the names of variables and gaps."""
    if isinstance(node, Mapping):
        return {
            str(key) if keeps_case else key_name(key): as_written(value, not keeps_case and key.lower() in _NAMING)
            for key, value in node.items()
        }
    return [as_written(item, keeps_case) for item in node] if isinstance(node, Sequence) else node.strip()
