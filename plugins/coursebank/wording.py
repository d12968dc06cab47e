"""A site's language, from its theme and its own `strings`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from coursebank.codes import BAD_WORDING
from coursebank.language import BRACKETED, PLACEHOLDER, Language, english_messages, known_tag
from coursebank.model.location import Location
from coursebank.model.problems import Problems, quoted, suggestion

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_QUOTES = "YAML reads this as something other than text; put it in double quotes"


def site_language(theme: Mapping[str, Any], options: Mapping[str, Any]) -> Language:
    """Material calls it `language`, MkDocs's own themes `locale`, and mkdocs-quiz has an option of its own."""
    language = Language(known_tag(str(options.get("language") or theme.get("language") or theme.get("locale") or "en")))
    strings = options.get("strings")
    if strings is None or strings == {}:
        return language
    if not isinstance(strings, dict):
        fault = '"strings" must list messages with your wording for each; write lines such as "Check": "Submit"'
        return Language(language.tag, faults=((None, fault),))
    known, categories = english_messages(), plural_categories(language)
    overrides, faults = [], []
    for message, own in strings.items():
        if found := [(message, fault) for fault in _faults(message, own, known, categories)]:
            faults.append(found[0])
        else:
            overrides.append((message, tuple(own.items()) if isinstance(own, dict) else (("other", own),)))
    return Language(language.tag, tuple(overrides), tuple(faults))


def plural_categories(language: Language) -> list[str]:
    return [name for name in _CATEGORIES if name in language.locale.plural_form.tags or name == "other"]


def _faults(message: object, own: object, known: Mapping[str, str], categories: list[str]) -> Iterator[str]:
    if not isinstance(message, str):
        yield _QUOTES
    elif message not in known:
        remedy = suggestion(message, known, 'run "coursebank strings" to list them')
        yield f"{quoted(message)} is not an interface message; {remedy}"
    elif not isinstance(own, dict):
        yield from wording_faults(message, own)
    # Unquoted, "{count}" is a mapping with one key and no value.
    elif own and not any(own.values()):
        yield _QUOTES
    elif "{count}" not in message and not known[message]:
        yield f"{quoted(message)} has no count, so it has no plural forms; give it one text"
    else:
        for name in (str(name) for name in own if name not in categories):
            remedy = suggestion(name, categories, f"its forms are {', '.join(categories)}")
            yield f"{quoted(name)} is not a plural form of the site's language; {remedy}"
        if "other" not in own:
            yield f'{quoted(message)} is missing the form "other"; add it, for every count that has no form of its own'
        for name, form in own.items():
            yield from wording_faults(message, form, needs_count=name == "other")


def wording_faults(message: str, wording: object, needs_count: bool = True) -> Iterator[str]:
    """A form such as Arabic's dual may say its count in words."""
    if wording is None or (isinstance(wording, str) and not wording.strip()):
        yield f"{quoted(message)} has no wording; write one, or remove the line"
        return
    if not isinstance(wording, str):
        yield _QUOTES
        return
    wanted, used = (sorted({f"{{{name}}}" for name in PLACEHOLDER.findall(text)}) for text in (message, wording))
    for name in (name for name in used if name not in wanted):
        remedy = suggestion(name, wanted, f"it has {', '.join(wanted) or 'none'}")
        yield f"{name} is not a placeholder of {quoted(message)}; {remedy}"
    for name in (name for name in wanted if name not in used and (needs_count or name != "{count}")):
        yield f"your wording of {quoted(message)} is missing {name}; put it where its value should appear"
    if BRACKETED.search(message) and not BRACKETED.search(wording):
        yield f"your wording of {quoted(message)} needs [brackets]; put them around the same words as in the English"


def report_wording(language: Language, config_file: Path, problems: Problems) -> None:
    lines = _lines_of_keys(config_file) if language.faults else {}
    for key, fault in language.faults:
        # An upgrade may remove a message, and that must not stop a site that had reworded it.
        report = problems.warning if isinstance(key, str) and key not in english_messages() else problems.error
        report(Location(config_file, lines.get(key) or lines.get(None, 1)), fault, BAD_WORDING)


def _lines_of_keys(config_file: Path) -> dict[object, int]:
    """Those under `strings`, and under None its own. Empty where they come from an inherited file."""
    lines: dict[object, int] = {}
    waiting, seen = [yaml.compose(config_file.read_bytes())] if config_file.is_file() else [], set()
    while waiting:
        if id(node := waiting.pop()) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            waiting.append(value)
            if key.value == "coursebank" and isinstance(value, yaml.MappingNode):
                for option, strings in (pair for pair in value.value if pair[0].value == "strings"):
                    entries = strings.value if isinstance(strings, yaml.MappingNode) else ()
                    lines = {None: option.start_mark.line + 1}
                    lines |= {_as_loaded(message): message.start_mark.line + 1 for message, _ in entries}
    return lines


def _as_loaded(key: yaml.Node) -> object:
    is_flag = key.tag.endswith(":bool")
    return yaml.safe_load(key.value) if is_flag else str(key.value)
