"""Runs the response processing of a QTI 2 item, to learn the score and the feedback that a response gets."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any
from xml.etree.ElementTree import Element

from coursebank.formats.qti.reading.fields import number
from coursebank.model.scores import NOTHING

# Every value is a list, and NULL is an empty one.
Value = Sequence[Any]

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
    "equal": operator.eq,
}


class UnknownRule(Exception):
    pass


def values_in(element: Element, path: str) -> list[str]:
    return [" ".join((value.text or "").split()) for value in element.findall(f"{path}/value")]


def mapping_of(declaration: Element) -> dict[str, Decimal]:
    entries = declaration.findall("mapping/mapEntry")
    return {" ".join(entry.get("mapKey", "").split()): number(entry.get("mappedValue")) for entry in entries}


class Processing:
    def __init__(self, item: Element) -> None:
        self.declarations = {e.get("identifier", ""): e for e in item.findall("responseDeclaration")}
        self._rules = item.findall("responseProcessing/*")
        outcomes = item.findall("outcomeDeclaration")
        self.defaults = {e.get("identifier", ""): values_in(e, "defaultValue") for e in outcomes}
        self._values: dict[str, Value] = {}

    def outcomes(self, responses: Mapping[str, Value]) -> Mapping[str, Value]:
        """Raises UnknownRule."""
        self._values = {**self.defaults, **responses}
        self._run(self._rules)
        return self._values

    def _run(self, rules: Iterable[Element]) -> None:
        for rule in rules:
            if rule.tag == "setOutcomeValue" and len(rule):
                # A rule may add a variable to itself, so what repeats is dropped.
                self._values[rule.get("identifier", "")] = list(dict.fromkeys(self._value(rule[0])))
            elif rule.tag == "responseCondition":
                for branch in filter(len, rule):
                    if branch.tag == "responseElse" or True in self._value(branch[0]):
                        self._run(branch if branch.tag == "responseElse" else branch[1:])
                        break
            else:
                raise UnknownRule

    def _value(self, expression: Element) -> Value:
        name = expression.get("identifier", "")
        declaration = self.declarations.get(name, expression)
        operands = [self._value(operand) for operand in expression]
        match expression.tag, operands:
            case "baseValue", _:
                return [" ".join((expression.text or "").split())]
            case "variable", _:
                return self._values.get(name, [])
            case "correct", _:
                return values_in(declaration, "correctResponse")
            case "mapResponse", _:
                mapping = mapping_of(declaration)
                return [sum((mapping.get(value, NOTHING) for value in self._values.get(name, [])), NOTHING)]
            case "multiple" | "ordered", _:
                return [value for operand in operands for value in operand]
            case "isNull", [value]:
                return [not value]
            case "not", [value]:
                return [not each for each in value]
            case "and" | "or", _:
                return [(all if expression.tag == "and" else any)(True in operand for operand in operands)]
            case "match" | "stringMatch", [first, second]:
                return [set(first) == set(second)]
            case "member", [first, second]:
                return [not set(first).isdisjoint(second)]
            case "sum", _:
                return [sum(map(as_number, operands), NOTHING)]
            case tag, [first, second] if tag in _COMPARISONS:
                return [_COMPARISONS[tag](as_number(first), as_number(second))]
        raise UnknownRule


def as_number(value: Value) -> Decimal:
    return number(str(value[0])) if value else NOTHING
