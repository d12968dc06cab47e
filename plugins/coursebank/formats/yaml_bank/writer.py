"""Questions as plain data in the schema of a YAML bank, with shorthands expanded."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from coursebank.formats.yaml_bank.yaml_text import as_json, as_yaml
from coursebank.model.items import Card, Item, Question, QuestionOrNote
from coursebank.model.scores import FULL, Tolerance, share
from coursebank.model.text import Format, Text
from coursebank.parts.cloze.part import Cloze, NamedGap
from coursebank.parts.short.part import Short

# Written even at their defaults, since readers of the JSON should not have to know those.
_ALWAYS = ("weight", "tolerance")
_FILING = ("tags", "category", "lesson", "lesson_title", "credit")
_VARYING = ("rows", "variables")
_AFTER_ANSWERS = ("if_right", "if_wrong", "explanation", "hints", *_FILING)
_SAME_IN_ANY_FORMAT = re.compile(r"[^\W_]+(?:[ ,.?!;'-]{1,2}[^\W_]+)*[.?!]?")
_LOOKS_LIKE_A_LIST = re.compile(r"\d+\. ")


def as_data(questions: Sequence[Item]) -> dict[str, Any]:
    data = {"questions": [_question(item) for item in questions if not isinstance(item, Card)]}
    cards = [_card(item) for item in questions if isinstance(item, Card)]
    return data | {"cards": cards} if cards else data


def _card(card: Card) -> dict[str, Any]:
    names = {"text": "cloze" if card.is_cloze else "front"}
    data = _mapping(card, Format.MARKDOWN).items()
    return {names.get(name, name): value for name, value in data if name not in ("is_cloze", "category")}


def _question(question: Item) -> dict[str, Any]:
    forms = [{"type": variant.type, **_mapping(variant, None)} for variant in question.variants()]
    if question.variation is None:
        return forms[0]
    written = _expanded(question.variation.written, forms[0])
    return {**_with_placeholders(forms, written), **{name: written[name] for name in _VARYING if name in written}}


def _expanded(as_written: Mapping[str, Any], form: Mapping[str, Any]) -> dict[str, Any]:
    """A question, a part or a gap as it was written, but with its answers listed as in `form`."""
    written = dict(as_written)
    if "parts" in form:
        written["parts"] = list(map(_expanded, written["parts"], form["parts"]))
    if "gaps" in form:
        gaps = zip(form["gaps"].items(), written["gaps"].values(), strict=True)
        written["gaps"] = {name: _expanded(own, gap) for (name, gap), own in gaps}
    if "answers" in form and "answer" in written:
        written["answers"] = written["answer"] if isinstance(written["answer"], list) else [written["answer"]]
    if "tolerance" in written:
        entries = (entry if isinstance(entry, dict) else {"value": entry} for entry in written["answers"])
        written["answers"] = [{"tolerance": written["tolerance"], **entry} for entry in entries]
    return written


def _with_placeholders(forms: list[Any], written: Any) -> Any:
    """The expanded form where all variants agree, and what the author wrote where they differ."""
    first = forms[0]
    if all(form == first for form in forms):
        return first
    if isinstance(first, list):
        written = written if isinstance(written, list) else [written]
        return [_with_placeholders(list(items), typed) for *items, typed in zip(*forms, written, strict=True)]
    if not isinstance(first, dict):
        return written
    if not isinstance(written, dict):
        written = {"value" if "value" in first else "text": written}
    names = dict.fromkeys(name for form in forms for name in form)
    differing = {name for name in names if any(form.get(name) != first.get(name) for form in forms)}
    if "weight" in differing and "weight" not in written:
        # Which option is right depends on the variant, and the weights follow from that.
        return written
    return {
        name: _with_placeholders([form.get(name) for form in forms], written.get(name))
        for name in names
        if name in written or name not in differing
    }


@cache
def _written_fields(kind: Any) -> list[tuple[str, Any]]:
    """Each with the value that goes without saying, if any."""
    return [(each.name, MISSING if each.name in _ALWAYS else each.default) for each in fields(kind) if each.compare]


def _values(item: Any) -> dict[str, Any]:
    """A question's own fields come first, and then its part's."""
    values = {
        name: value
        for name, unsaid in _written_fields(item.__class__)
        if (value := getattr(item, name)) is not None and (unsaid is MISSING or value != unsaid)
    }
    if isinstance(item, QuestionOrNote):
        values.update([(name, values.pop(name)) for name in _FILING if name in values])
    if part := values.pop("part", None):
        values |= _values(part)
        if part.points is not None:
            values.pop("points", None)
    return values


def _mapping(item: Any, inherited: Format | None) -> dict[str, Any]:
    values = _values(item)
    main = values.get("text") or values.get("left")
    own = main.format if isinstance(main, Text) else inherited
    data: dict[str, Any] = {"format": str(own)} if own != inherited else {}
    formats = {}
    for name, value in values.items():
        data[name] = _plain(value, own)
        for text in value if isinstance(value, tuple) else (value,):
            if isinstance(text, Text) and text.format != own and _depends_on_format(text.value):
                formats[name] = str(text.format)
    if isinstance(item, Question) and isinstance(item.part, Cloze) and item.part.named:
        data["gaps"] = {gap.pop("name"): gap for gap in data.pop("named")}
        for gap in item.part.named if item.part.case_sensitive else ():
            if isinstance(gap.part, Short):
                data["gaps"][gap.name]["case_sensitive"] = gap.part.case_sensitive
    return data | {"formats": formats} if formats else data


def _depends_on_format(value: str) -> bool:
    return not _SAME_IN_ANY_FORMAT.fullmatch(value) or bool(_LOOKS_LIKE_A_LIST.match(value))


def _plain(value: Any, text_format: Format | None) -> Any:
    # Nearly all are, and a pattern is slow to try.
    if isinstance(value, Text):
        return value.value
    match value:
        case Tolerance(amount=amount, percent=percent):
            return f"{amount:f}%" if percent else _plain(amount, None)
        case Decimal() if value == value.to_integral_value() and abs(value) < 2**53:
            return int(value)
        case Decimal():
            # A float only where it prints as the same number.
            return float(value) if Decimal(repr(float(value))) == value else str(value)
        case tuple():
            return [_plain(item, text_format) for item in value]
        case str():
            return str(value)
        case Question() | NamedGap():
            return {"type": value.part.type, **_mapping(value, text_format)}
    return _mapping(value, text_format) if is_dataclass(value) else value


def write_json(questions: Sequence[Item]) -> str:
    return as_json(as_data(questions), indent=2) + "\n"


def write_yaml(questions: Sequence[Item]) -> str:
    """A bank to edit: what all questions share is said once, at the top, and the rest in its shortest form."""
    from coursebank.formats.yaml_bank.as_markdown import MarkdownRewriter

    lists = as_data(list(map(MarkdownRewriter().question, questions)))
    entries = [entry for listed in lists.values() for entry in listed]
    shared = {}
    for key in ("credit", "category", "tags"):
        if entries and key in entries[0] and all(entry.get(key) == entries[0][key] for entry in entries):
            for entry in entries:
                shared[key] = entry.pop(key)
    for entry in entries:
        if entry.get("format") == Format.MARKDOWN:
            del entry["format"]
        _use_shorthands(entry)
    blocks = [
        f"{name}:\n" + "\n".join(as_yaml([entry], margin="  ") for entry in listed)
        for name, listed in lists.items()
        if listed
    ]
    return "\n".join([as_yaml(shared)] * bool(shared) + (blocks or ["questions: []\n"]))


def _use_shorthands(entry: dict[str, Any], varies: bool = False) -> None:
    varies = varies or any(name in entry for name in _VARYING)
    for held in (*entry.get("parts", ()), *entry.get("gaps", {}).values()):
        _use_shorthands(held, varies)
    if entry.get("type") == "choice":
        entry["options"] = [_short_option(option, 100, 0) for option in entry["options"]]
    elif varies:
        return
    elif entry.get("type") == "multiple":
        weights = [option["weight"] for option in entry["options"]]
        count = sum(Decimal(weight) > 0 for weight in weights)
        right, wrong = (_plain(part, None) for part in (share(FULL, count), share(-FULL, len(weights) - count)))
        if set(weights) <= {right, wrong}:
            entry["options"] = [_short_option(option, right, wrong) for option in entry["options"]]
    elif "answers" in entry:
        answers = [
            {key: value for key, value in answer.items() if (key, value) not in (("weight", 100), ("tolerance", 0))}
            for answer in entry.pop("answers")
        ]
        if len(answers) == 1 and answers[0].keys() <= {"value", "text", "tolerance"}:
            entry |= {key if key == "tolerance" else "answer": value for key, value in answers[0].items()}
        else:
            entry["answers"] = [next(iter(answer.values())) if len(answer) == 1 else answer for answer in answers]
    # The answers belong beside the text, before what is said of them.
    entry |= {key: entry.pop(key) for key in _AFTER_ANSWERS if key in entry}


def _short_option(option: dict[str, Any] | str, right: object, wrong: object) -> dict[str, Any] | str:
    """`right` and `wrong` are the weights that go without saying."""
    if isinstance(option, str):
        return option
    short = {}
    for key, value in option.items():
        if key != "weight" or value not in (right, wrong):
            short[key] = value
        elif value == right:
            short["correct"] = True
    return short["text"] if list(short) == ["text"] else short
