"""The rules by which a QTI 1.2 item is scored, reduced to what each one tests, gives and shows."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple
from xml.etree.ElementTree import Element

from coursebank.formats.qti.reading.fields import number
from coursebank.model.scores import FULL, NOTHING


class Condition(NamedTuple):
    # The comparisons that are not negated.
    tests: list[Element]
    has_negation: bool
    score: Decimal
    # The idents of its feedback.
    shows: list[str]

    def about(self, response: str | None) -> list[Element]:
        """Some programs misname the response of an item that has only one, so None matches any."""
        return [test for test in self.tests if response in (None, test.get("respident"))]

    def values(self, response: str | None) -> list[str]:
        return [value_of(test) for test in self.about(response) if test.tag == "varequal" and value_of(test)]


def value_of(element: Element) -> str:
    return (element.text or "").strip()


def conditions_of(item: Element) -> list[Condition]:
    return [
        Condition(
            [test for tests in rule.findall("conditionvar") for test in _tests(tests)],
            rule.find("conditionvar//not") is not None,
            _score(rule),
            [shown.get("linkrefid", "") for shown in rule.findall("displayfeedback")],
        )
        for rule in item.iter("respcondition")
    ]


def _tests(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag in ("and", "or"):
            yield from _tests(child)
        elif child.tag.startswith("var"):
            yield child


def _score(rule: Element) -> Decimal:
    for change in rule.findall("setvar"):
        # Brightspace also counts wrong answers, in a variable of their own.
        if "incorrect" not in change.get("varname", "").lower() and (value := value_of(change)):
            size = FULL if value == "SCORE.max" else number(value) if not value[0].isalpha() else NOTHING
            return -size if change.get("action", "").lower() == "subtract" else size
    # Blackboard names the rule, and may give it no score.
    return FULL if rule.get("title") == "correct" else NOTHING
