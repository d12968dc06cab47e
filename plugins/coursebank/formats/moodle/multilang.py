"""Moodle's two notations for a text in several languages, of which the site shows one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from coursebank.formats.codes import LOST_IN_FORMAT
from coursebank.formats.model_values import with_values
from coursebank.language import Language
from coursebank.markup.splice import Edit, splice
from coursebank.model.items import Item
from coursebank.model.problems import Problems

MLANG_MARK = re.compile(r"\{ *mlang(?: +(?P<codes>[\w-]++(?: *, *[\w-]++)*+))? *\}", re.IGNORECASE)

_SIGN = re.compile(r"mlang|multilang|(?:<|&lt;)lang ", re.IGNORECASE)
_TAG = re.compile(r"<(?P<closes>/?)(?P<name>span|lang)\b[^<>]*>", re.IGNORECASE)
_CODE = re.compile(r"""\slang\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
# Word marks pasted spans with their language too, and those are no translations.
_CLASS = re.compile(r"""\sclass\s*=\s*["']?[\w -]*?\bmultilang\b""", re.IGNORECASE)
_NO_WORDS = re.compile(r"(?:\s|&nbsp;|</?(?:p|br|div)\b[^<>]*>)*+", re.IGNORECASE)


class _Version(NamedTuple):
    start: int
    end: int
    codes: list[str]
    content: str


def in_site_language(questions: list[Item], file_text: str, problems: Problems, language: Language) -> tuple[Item, ...]:
    # Bytes change case several times as fast.
    if b"lang" not in file_text.encode(errors="ignore").lower() or not _SIGN.search(file_text):
        return tuple(questions)
    chosen = [
        question
        if (new := in_one_language(question, language)) == question
        else replace(new, original=question.original or question)
        for question in questions
    ]
    if first := next((new for new, question in zip(chosen, questions, strict=True) if new is not question), None):
        message = "this file has text in several languages, and only one is read; theme.language chooses it"
        problems.advice(first.location, message, LOST_IN_FORMAT)
    return tuple(chosen)


def in_one_language(question: Item, language: Language) -> Item:
    return with_values(question, str, partial(one_language, language=language))


def one_language(text: str, language: Language) -> str:
    """As in Moodle, the choice is made once for all `{mlang}` blocks, and once for each run of spans."""
    if not _SIGN.search(text):
        return text
    chosen = splice(text, _edits(text, list(_blocks(text)), language))
    chosen = splice(chosen, (edit for run in _runs_of_spans(chosen) for edit in _edits(chosen, run, language)))
    return text if chosen == text else chosen.strip()


def _blocks(text: str) -> Iterator[_Version]:
    opening = None
    for mark in MLANG_MARK.finditer(text):
        if opening and not mark["codes"]:
            codes = opening["codes"].replace(" ", "").split(",")
            yield _Version(opening.start(), mark.end(), codes, text[opening.end() : mark.start()])
        opening = mark if mark["codes"] else None


def _spans(text: str) -> Iterator[_Version]:
    opening, codes, depth = None, [], 0
    for tag in _TAG.finditer(text):
        if opening:
            depth += -1 if tag["closes"] else 1
            if not depth:
                yield _Version(opening.start(), tag.end(), codes, text[opening.end() : tag.start()])
                opening = None
        elif (code := _CODE.search(tag[0])) and (tag["name"].lower() == "lang" or _CLASS.search(tag[0])):
            opening, codes, depth = tag, [code[1]], 1


def _runs_of_spans(text: str) -> list[list[_Version]]:
    runs: list[list[_Version]] = []
    for span in _spans(text):
        if runs and _NO_WORDS.fullmatch(text, runs[-1][-1].end, span.start):
            runs[-1].append(span)
        else:
            runs.append([span])
    # A span that stands alone is shown whatever its language.
    return [run for run in runs if len(run) > 1]


def _edits(text: str, versions: list[_Version], language: Language) -> Iterator[Edit]:
    written = [code for version in versions if version.content.strip() for code in version.codes]
    # Of equals, `max` takes the first.
    chosen = max(written, key=partial(_fit, language.tag), default="").lower()
    has_kept, previous_end = False, None
    for start, end, codes, content in versions:
        is_kept = chosen in map(str.lower, codes)
        # The space between two versions is only layout, unless both are shown.
        if previous_end and not (is_kept and has_kept) and text[previous_end:start].isspace():
            start = previous_end
        yield start, end, content if is_kept else ""
        has_kept, previous_end = has_kept or is_kept, end


def _fit(site_tag: str, code: str) -> tuple[int, int]:
    """Best is the site's language and region, then its language alone, then another region's, then "other"."""
    language, *regions = re.split("[-_]", code.lower())
    wanted, *wanted_regions = site_tag.lower().split("-")
    if language != wanted:
        return int(language == "other"), 0
    return 2, sum(1 if region in wanted_regions else -1 for region in regions)
