"""The YAML that our readers take, as a JSON Schema for editors.

Pydantic's own would describe the values after they are read. An editor sees them before: `1.10` and `No` are not yet
text, and a shorthand is not yet expanded. The draft is 7, which every YAML editor knows.
"""

import inspect
import json
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BeforeValidator, TypeAdapter
from pydantic.fields import FieldInfo

from coursebank.course.key_descriptions import KEYS
from coursebank.course.page_schema import CourseSchema
from coursebank.formats.yaml_bank.card import CardSchema
from coursebank.formats.yaml_bank.reader import BankSchema
from coursebank.model.location import Location
from coursebank.model.scores import Tolerance
from coursebank.parts.registry import TYPE_WORDS
from coursebank.parts.schema import ByType, QuestionSchema, question_schema
from coursebank.schema.base import TRUE_WORDS, Schema
from coursebank.schema.yaml_tree import Scalar

Json = dict[str, Any]

DOCUMENTS: dict[str, type[Schema]] = {"bank": BankSchema, "course": CourseSchema}

_FALSE_WORDS = ("false", "no", "off", "n", "f", "0")
_SCALARS = ["string", "number", "boolean", "null"]
# A plain list of types would make editors offer "true" and "null" in the middle of prose.
_TEXT: Json = {"anyOf": [{"type": "string"}, {"not": {"type": ["array", "object"]}}]}
_NUMBERS = (Decimal, int, float, Tolerance, tuple[Decimal, Decimal])
_TEXT_RULES = ("pattern", "patternErrorMessage")
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}


class _Range(Schema):
    min: Decimal
    max: Decimal
    step: Decimal = Decimal(1)


def json_schema(document: str) -> str:
    definitions = _Definitions()
    root = definitions.value(DOCUMENTS[document])
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"coursebank {document}"}
    whole = _unless_draft(root) if document == "bank" else root
    return json.dumps(heading | whole | {"definitions": definitions.named}, indent=1) + "\n"


def _any_case(words: Iterable[str]) -> str:
    """A pattern, since JSON Schema has no flags. To our readers a hyphen is an underscore."""

    def either(char: str) -> str:
        return "[-_]" if char in "-_" else f"[{char}{char.upper()}]" if char.isalpha() else char

    return "(?:" + "|".join("".join(map(either, word)) for word in words) + ")"


def _written_as(types: list[str], pattern: str, remedy: str) -> Json:
    """A value of these types, or a text that fits the pattern. An empty one counts as absent."""
    # VS Code shows the remedy in place of the pattern.
    return {"type": [*types, "string", "null"], "pattern": pattern, "patternErrorMessage": remedy}


def _or_placeholder(pattern: str) -> str:
    return rf"^\s*{pattern}?\s*$|\{{\{{"


def _one_of(words: list[str]) -> Json:
    # The first branch is for completion.
    loosely = _written_as([], _or_placeholder(_any_case(words)), f"Write one of {', '.join(words)}.")
    return {"anyOf": [loosely, {"enum": words}]}


def _has(key: str, value: Json) -> Json:
    """Matches a mapping that has this key, in any case, with such a value."""
    return {"not": {"patternProperties": {f"^{_any_case([key])}$": {"not": value}}}}


def _is_word(words: Iterable[str]) -> Json:
    return {"type": "string", "pattern": rf"^\s*{_any_case(words)}\s*$"}


def _unless_draft(schema: Json) -> Json:
    """A draft is not checked, since it may be unfinished."""
    return {"if": _has("draft", {"anyOf": [{"enum": [True, 1]}, _is_word(TRUE_WORDS)]}), "else": schema}


class _Definitions:
    """Describes types. Each key is defined once, under the name of the class that declares it."""

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}

    def value(self, annotation: Any, notes: Iterable[Any] = ()) -> Json:
        schema = self._bare(annotation)
        for note in notes:
            if isinstance(note, FieldInfo):
                schema = self.value(annotation, note.metadata)
            elif isinstance(note, ByType):
                schema = self._mapping() | self._by_type(note.common, note.words, note.schema)
            elif isinstance(note, BeforeValidator):
                schema = self._with_shorthand(schema, note)
            else:
                schema = schema | {
                    word: getattr(note, bound) for bound, word in _BOUNDS.items() if hasattr(note, bound)
                }
        return schema

    def _bare(self, annotation: Any) -> Json:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self.value(arguments[0], arguments[1:])
        if origin in (Union, UnionType):
            choices = [self.value(argument) for argument in arguments if argument is not NoneType]
            return choices[0] if len(choices) == 1 else {"anyOf": choices}
        if origin is list:
            remedy = 'This should be a list; put each item on a line after "- ".'
            return _written_as(["array"], r"^\s*$", remedy) | {"items": self.value(arguments[0])}
        if origin is dict:
            return self._mapping() | {"additionalProperties": self.value(arguments[1])}
        if annotation is bool:
            words = _or_placeholder(_any_case(TRUE_WORDS + _FALSE_WORDS))
            return _written_as(["boolean", "integer"], words, "Write true or false.") | {"minimum": 0, "maximum": 1}
        if annotation in _NUMBERS:
            number = "integer" if annotation is int else "number"
            return _written_as([number], _or_placeholder(r"[-+−±\d\s.,/%eE]*"), "Write a number or a {{ name }}.")
        if inspect.isclass(annotation):
            if issubclass(annotation, Schema):
                return self._keys(annotation)
            if issubclass(annotation, Enum):
                return _one_of([member.value for member in annotation])
            if issubclass(annotation, str):
                return _TEXT
        return TypeAdapter(annotation).json_schema()

    def _mapping(self) -> Json:
        return _written_as(["object"], r"^\s*$", 'This should hold keys and values, written as "key: value".')

    def _with_shorthand(self, schema: Json, validator: Any) -> Json:
        """Asks the validator what it makes of a lone text: the only item of a list, or the main key of a mapping."""
        match validator.func(Scalar("", Location(Path()), "")):
            case [_]:
                lone = schema["items"]
            case dict(expanded):
                lone = self.named[schema["properties"][next(iter(expanded))]["$ref"].rpartition("/")[2]]
            case _:
                return schema
        whole = {word: rule for word, rule in schema.items() if word not in _TEXT_RULES}
        whole |= {word: lone[word] for word in _TEXT_RULES if word in lone}
        return whole | {"type": list(dict.fromkeys(schema["type"] + lone.get("type", _SCALARS)))}

    def _keys(self, model: type[Schema]) -> Json:
        keys = {name: self._key(model, name) for name in model.model_fields}
        if issubclass(model, QuestionSchema):
            keys["variables"] = self._define("variables", self.value(dict[str, list[str] | _Range | str]))
            keys["rows"] = self._define("rows", self.value(list[dict[str, str]]))
        spellings = {name: _any_case([name, "license"] if name == "licence" else [name]) for name in keys}
        schema = self._mapping() | {
            "properties": keys,
            "patternProperties": {f"^(?!{name}$){spellings[name]}$": key for name, key in keys.items()},
            "additionalProperties": False,
        }
        if required := [name for name, field in model.model_fields.items() if field.is_required()]:
            # `required` knows only one spelling.
            schema |= {"if": _has_capitals(), "else": {"required": required}}
        return schema

    def _key(self, model: type[Schema], name: str) -> Json:
        owner: Any = next(base for base in model.__mro__ if name in inspect.get_annotations(base))
        field = model.model_fields[name]
        match label := f"{owner.__name__.removesuffix('Schema')}.{name}":
            case _ if label in self.named:
                schema = self.named[label]
            case "Bank.questions":
                schema = self.value(field.annotation) | {"items": self._question()}
            case "Bank.cards":
                schema = self.value(field.annotation) | {"items": _item(self._keys(CardSchema))}
            case "Asked.type":
                schema = _one_of(list(TYPE_WORDS))
            case _:
                schema = self.value(field.annotation, field.metadata)
        return self._define(label, schema, owner.described.get(name))

    def _define(self, label: str, schema: Json, own: str | None = None) -> Json:
        description = own or KEYS.get(label) or KEYS.get(label.rpartition(".")[2])
        self.named[label] = schema | ({"description": description} if description else {})
        return {"$ref": f"#/definitions/{label}"}

    def _question(self) -> Json:
        return _item(self._by_type(QuestionSchema, TYPE_WORDS, question_schema))

    def _by_type(self, shared: type[Schema], words: Sequence[str], schema_of: Callable[[str], type[Schema]]) -> Json:
        common = self._keys(shared)
        by_type = [{"if": _has("type", _is_word([name])), "then": self._keys(schema_of(name))} for name in words]
        by_type.append({"properties": {"type": _one_of(list(words))}})
        # The common keys are offered before the type is chosen.
        return {word: common[word] for word in ("properties", "if", "else")} | {"allOf": by_type}


def _has_capitals() -> Json:
    return {"not": {"patternProperties": {"[A-Z]": False}}}


def _item(schema: Json) -> Json:
    return {"type": "object"} | _unless_draft(schema)
