"""Fills a question's `{{ placeholders }}`, once for each combination of its variables' values."""

import math
import re
from collections.abc import Iterable, Iterator
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from functools import lru_cache
from itertools import product
from typing import Any

from coursebank.codes import OVER_LIMIT
from coursebank.language import Language
from coursebank.markup.scan import scan
from coursebank.model.items import SAME_IN_EVERY_VARIANT
from coursebank.model.problems import Unreadable, quoted, suggestion
from coursebank.model.text import Format
from coursebank.schema.arithmetic import evaluate
from coursebank.schema.codes import BAD_PLACEHOLDER, BAD_VARIABLE
from coursebank.schema.numbers import parse_value
from coursebank.schema.tex_values import in_prose, in_tex
from coursebank.schema.yaml_tree import Mapping, Node, Scalar, Sequence, key_name, value_of

MAX_VARIANTS = 500
MAX_VARIABLES = 50
MAX_WRITTEN_OUT = 50_000_000

_NAME = r"[^\W\d]\w*"
PLACEHOLDER = re.compile(rf"\{{\{{( *)({_NAME}) *+(?:: *+([^{{}}\s]*+) *+)?\}}\}}")
_EXPRESSION_IN_BRACES = re.compile(r"\{\{ [^{}\\]++(?<= )\}\}")
_NUMBER_FORMAT = re.compile(r"\+?,?(?:(?:\.\d{1,2})?[feg%]|d)?")
_PLAIN_NUMBER = re.compile(r"[-+]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e[-+]\d+)?%?")
_CODE = re.compile(r"(`++)[^`]++\1|<[A-Za-z][^<>]*+>|\]\([^()]*+\)")
# The keys whose text a learner reads, and no program.
_PROSE = {
    "text",
    "title",
    "label",
    "explanation",
    "if_right",
    "if_wrong",
    "hints",
    "feedback",
    "options",
    "left",
    "right",
    "distractors",
    "steps",
    "rubric",
    "model_answer",
}
# Of those, the ones that are never typed or picked, and so may gain brackets outside math too.
_SENTENCES = {"text", "explanation", "if_right", "if_wrong", "hints", "feedback", "model_answer"}
_SHOWN = Context(prec=12, rounding=ROUND_HALF_UP)


def has_variables(node: Node) -> bool:
    return isinstance(node, Mapping) and value_of(node, "variables") is not None


def refuse_overgrown(nodes: Iterable[Node]) -> None:
    """Takes all of a file's, before any is expanded: each may be within its own limits, and the sum far too large."""
    total = 0
    for node in nodes:
        total += _written_out(node) if isinstance(node, Mapping) else 0
        if total > MAX_WRITTEN_OUT:
            message = f"with its variants and aliases written out, this file passes {MAX_WRITTEN_OUT:,} characters here"
            raise Unreadable(node.location, f"{message}; list fewer values, or split it", OVER_LIMIT)


def _written_out(question: Mapping) -> int:
    variables = value_of(question, "variables")
    if not isinstance(variables, Mapping) or len(variables) > MAX_VARIABLES:
        return question.size
    count = math.prod(len(set(scalars_in(value))) for value in variables.values())
    longest = max(map(len, scalars_in(variables)), default=0)
    # Each variant holds one value from a list, not all of them.
    filled = question.size - variables.size + longest * len(variables)
    filled += longest * sum(text.count("{{") for text in scalars_in(question))
    # Too many variants have a message of their own.
    return variables.size + filled * (count if 0 < count <= MAX_VARIANTS else 1)


def scalars_in(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for part in node.values() if isinstance(node, Mapping) else node:
            yield from scalars_in(part)


def expand(question: Mapping, language: Language) -> Iterator[tuple["Values", Mapping]]:
    """Each variant, with the values that make it. Raises Unreadable."""
    variables = value_of(question, "variables")
    assert variables is not None
    if not isinstance(variables, Mapping) or not 0 < len(variables) <= MAX_VARIABLES:
        message = f'"variables" holds 1 to {MAX_VARIABLES} names; write each as "n: [1, 2]" or "total: 2 * n"'
        raise Unreadable(variables.location, message, BAD_VARIABLE)
    lists = {name: _choices(name, value) for name, value in variables.items() if not isinstance(value, Scalar)}
    if (count := math.prod(map(len, lists.values()))) > MAX_VARIANTS:
        message = f"these lists make {count:,} variants, and {MAX_VARIANTS} is the most; list fewer values"
        raise Unreadable(variables.location, message, OVER_LIMIT)
    kind = str(value_of(question, "type")).lower()
    for combination in product(*lists.values()):
        values = Values(variables, dict(zip(lists, combination, strict=True)), language)
        for name in variables:
            values.shown(name, "")
        filled = Mapping()
        filled.location = question.location
        for key, value in question.items():
            if key.lower() in SAME_IN_EVERY_VARIANT and PLACEHOLDER.search(str(value)):
                raise Unreadable(
                    key.location,
                    f"{quoted(key)} is the same in every variant; take the placeholder out",
                    BAD_PLACEHOLDER,
                )
            if key.lower() != "variables":
                filled[key] = values.fill(value, key, kind)
        yield values, filled


def _choices(name: Scalar, listed: Node) -> list[Scalar]:
    choices = [item for item in listed if isinstance(item, Scalar) and item.strip()]
    if not isinstance(listed, Sequence) or not choices or len(choices) < len(listed):
        raise Unreadable(
            name.location,
            f"{quoted(name)} needs a list of values or an expression; write [1, 2] or 2 * n",
            BAD_VARIABLE,
        )
    return list(dict.fromkeys(choices))


class Values:
    """The variables of one variant. `chosen` has a value from each list."""

    def __init__(self, variables: Mapping, chosen: dict[Scalar, Scalar], language: Language) -> None:
        self._language = language
        self._written = variables
        self._variables: dict[str, Node] = {str(name): value for name, value in variables.items()}
        self.chosen = {str(name): value for name, value in chosen.items()}
        self._numbers: dict[str, Decimal | None] = {}
        self.label = ", ".join(f"{name} = {value}" for name, value in chosen.items())
        self.where = f"with {self.label}, " if self.label else ""
        self.names = self._variables.keys()

    def with_value(self, name: str, value: str) -> "Values":
        other = Values(self._written, {}, self._language)
        other.chosen = self.chosen | {name: Scalar(value, self.chosen[name].location, value)}
        return other

    def number(self, name: str) -> Decimal:
        if name not in self._variables:
            raise ValueError(f"{quoted(name)} is not a variable; {suggestion(name, self._variables, 'add it to them')}")
        if name not in self._numbers:
            self._numbers[name] = None
            self._numbers[name] = self._work_out(name)
        if (number := self._numbers[name]) is None:
            raise ValueError(f"{quoted(name)} depends on itself; break the circle")
        return number

    def _work_out(self, name: str) -> Decimal:
        typed = self.chosen.get(name) or self._variables[name]
        assert isinstance(typed, Scalar)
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
            if self._language.tag == "en" or not (key in _PROSE or (kind == "short" and key.startswith("answer"))):
                return neutral
            local = self._fill_text(node, is_local=True, is_prose=key in _SENTENCES)
            local.neutral = "" if local == neutral else neutral
            return local
        filled: Sequence | Mapping
        if isinstance(node, Sequence):
            filled = Sequence(self.fill(item, key, kind) for item in node)
        else:
            # An answer's or an option's own "text" is no sentence.
            filled = Mapping(
                {
                    name: self.fill(value, key if key_name(name) == "text" else name, kind)
                    for name, value in node.items()
                }
            )
        filled.location = node.location
        return filled

    def _fill_text(self, text: Scalar, is_tex: bool = False, is_local: bool = False, is_prose: bool = False) -> Scalar:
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
                if in_math:
                    is_signed = any(value.startswith("-") for value in scalars_in(self._variables[found[2]]))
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
    formulas = (span for span in spans if span.kind in ("inline", "display"))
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
    """Plain data, with the keys in lower case, but for the names of variables."""
    if isinstance(node, Mapping):
        return {
            str(key) if keeps_case else key_name(key): as_written(value, key.lower() == "variables")
            for key, value in node.items()
        }
    return [as_written(item) for item in node] if isinstance(node, Sequence) else node.strip()
