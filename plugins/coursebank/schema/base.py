"""Base classes for YAML schemas: field types, and pydantic's findings as authors' messages."""

from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from coursebank.model.credit import Credit
from coursebank.model.location import Location
from coursebank.model.problems import Problems, quoted, suggestion
from coursebank.model.text import Format, Text
from coursebank.schema.codes import BAD_VALUE, UNKNOWN_KEY
from coursebank.schema.limits import MAX_LABEL_CHARS
from coursebank.schema.numbers import parse_number
from coursebank.schema.yaml_tree import QUOTE_IT, Mapping, Node, Scalar, Sequence, key_name, value_of

_OR_COMMENT = "put two spaces before a real comment, or else"
# Finding a fault's line means a search among its neighbours.
_MAX_FAULTS = 100
# As pydantic reads them.
TRUE_WORDS = ("true", "yes", "on", "y", "t", "1")

T = TypeVar("T")
S = TypeVar("S", bound="Schema")


def _scalar(value: object) -> Scalar:
    if not isinstance(value, Scalar):
        raise ValueError(f'this should be text, but YAML reads its ": " or brackets as structure; {QUOTE_IT}')
    return value


def _prose(value: object) -> Scalar:
    text = _scalar(value)
    if text.is_cut:
        raise ValueError(f'YAML takes " #" for the start of a comment and drops the rest; {_OR_COMMENT} {QUOTE_IT}')
    if not text or text.isspace():
        raise ValueError("this text is empty; write some, or remove it")
    return text


def scalar_as(parse: Callable[[str], T]) -> PlainValidator:
    return PlainValidator(lambda value: parse(_scalar(value)))


def _as_list(value: object) -> object:
    return [value] if isinstance(value, Scalar) else value


def _one_line(text: str) -> str:
    return " ".join(text.split())


Prose = Annotated[Scalar, PlainValidator(_prose)]
Line = Annotated[str, PlainValidator(lambda value: _one_line(_prose(value)))]
Name = Annotated[str, scalar_as(_one_line)]
Number = Annotated[Decimal, scalar_as(parse_number)]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
AnyFormat = Annotated[Format, AnyCase]
# A list of one may be written without its dash.
Several = Annotated[list[T], BeforeValidator(_as_list)]


class Schema(BaseModel):
    """Keys may be in any letter case, and a key with no value counts as absent."""

    model_config = ConfigDict(extra="ignore", defer_build=True, protected_namespaces=())
    # What an editor says of each key.
    described: ClassVar[dict[str, str]] = {}

    @classmethod
    def is_foreign(cls, key: str) -> bool:
        """Whether a key that is not a field belongs to some other reader of the file."""
        return False

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return data
        fields = cls.__pydantic_fields__
        # Most are written just as the schema has them.
        if data.keys() <= fields.keys() and not any(map(_is_blank, data.values())):
            return data
        unknown = [key for key in data if _field_name(key) not in fields and not cls.is_foreign(key)]
        if unknown:
            problems = [(key.location, _unknown_key(key, data[key], list(fields))) for key in unknown]
            raise PydanticCustomError("located", "", {"problems": problems})
        return {_field_name(key): value for key, value in data.items() if not _is_blank(value)}


def _is_blank(value: Node) -> bool:
    return isinstance(value, Scalar) and (not value or value.isspace()) and not value.is_cut


def _field_name(key: str) -> str:
    name = key_name(key)
    return "licence" if name == "license" else name


def _unknown_key(key: Scalar, value: Node, known: list[str]) -> str:
    if value == "" or " " in key:
        otherwise = f'if it is part of a text with a comma or ": " in it, {QUOTE_IT}'
    else:
        otherwise = f"the keys here are {', '.join(known)}; if it is part of a text, {QUOTE_IT}"
    return f"{quoted(key)} is not a known key; {suggestion(key.lower(), known, otherwise)}"


class WithText(Schema):
    format: AnyFormat | None = None
    # For a field whose format is its own, as GIFT allows.
    formats: dict[str, AnyFormat] = Field(default_factory=dict)

    def _text(self, name: str, typed: Scalar, inherited: Format) -> Text:
        text_format = self.formats.get(name) or self.format or inherited
        return Text(typed.strip(), text_format, typed.location, typed.typed, False, typed.neutral.strip())

    def one(self, name: str, inherited: Format) -> Text:
        return self._text(name, getattr(self, name), inherited)

    def optional(self, name: str, inherited: Format) -> Text | None:
        return self._text(name, typed, inherited) if (typed := getattr(self, name)) else None

    def each(self, name: str, inherited: Format) -> tuple[Text, ...]:
        return tuple(self._text(name, typed, inherited) for typed in getattr(self, name))


class CreditSchema(Schema):
    author: Line = ""
    source: Name = ""
    licence: Line = ""
    terms: Name = ""
    notice: Line = ""

    @model_validator(mode="after")
    def _is_short(self) -> Self:
        if sum(len(value) for _, value in self) > MAX_LABEL_CHARS:
            raise ValueError(f"there are over {MAX_LABEL_CHARS:,} characters in this credit; use fewer")
        return self

    def to_model(self) -> Credit | None:
        credit = Credit(self.author, self.source, self.licence, self.terms, self.notice)
        return None if credit == Credit() else credit


def is_draft(node: Node | None) -> bool:
    """A draft is not checked, since it may be unfinished."""
    return isinstance(node, Mapping) and str(value_of(node, "draft")).lower() in TRUE_WORDS


def validate(schema: type[S], node: Node, problems: Problems) -> S | None:
    """The node in the schema's terms, or None once every fault in it has been reported."""
    try:
        return schema.model_validate(node)
    except ValidationError as error:
        for details in error.errors()[:_MAX_FAULTS]:
            if details["type"] == "located":
                for location, message in details["ctx"]["problems"]:
                    problems.error(location, message, UNKNOWN_KEY)
            else:
                problems.error(_location_at(node, details["loc"]), _message(details), BAD_VALUE)
        return None


def _location_at(node: Node, path: tuple[int | str, ...]) -> Location:
    location = node.location
    for step in path:
        if isinstance(node, Sequence) and isinstance(step, int):
            node = node[step]
            location = node.location
        elif isinstance(node, Mapping) and (key := next((k for k in node if step in (k, _field_name(k))), None)):
            node, location = node[key], key.location
    return location


def _message(details: ErrorDetails) -> str:
    key = next((f'"{step}"' for step in reversed(details["loc"]) if isinstance(step, str)), "this")
    typed = quoted(str(details["input"]))
    match details["type"]:
        case "value_error":
            return str(details["ctx"]["error"])
        case "missing":
            return f"{key} is missing; add it"
        case "bool_parsing" | "bool_type":
            return f"{key} is {typed}; write true or false"
        case "list_type":
            return f'{key} should be a list; put each item on a line after "- "'
        case "model_type" if isinstance(details["input"], Sequence):
            return f"YAML reads the brackets here as a list; if they are part of a text, {QUOTE_IT}"
        case "model_type" | "dict_type":
            return f'{key} should contain keys and values; write one "key: value" on each line'
        case "enum" | "literal_error":
            return f"{key} is {typed}; write {details['ctx']['expected']}"
        case _:
            return f"{key} is {typed}; {details['msg'].replace('Input', 'it')}"
