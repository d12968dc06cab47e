"""What GIFT comments carry: credit, ids, tags and lessons."""

import re
from collections.abc import Iterable
from dataclasses import replace

from coursebank.model.credit import Credit

_LABELLED = re.compile(r"(source|author|licen[cs]e|terms|notice)\s*:\s*(\S.*)", re.IGNORECASE)
_COPYRIGHT = re.compile(r"\(c\)|©|\bcopyright\b", re.IGNORECASE)
_ID_OR_TAG = re.compile(r"\[(id|tag):((?:\\\]|[^][]|\[(?!id:|tag:))++)\]")
_LESSON = re.compile(r"(\S+?):\s+(\S.*)")
_MOODLES_OWN = re.compile(r"question:\s*\d+\s+name:")


def read_credit(comments: Iterable[str], earlier: Credit | None, opens_file: bool) -> Credit | None:
    """The credit that these comments state, if any. A new source alone keeps the rest of `earlier`."""
    found: dict[str, list[str]] = {}
    for comment in comments:
        if _MOODLES_OWN.match(comment):
            continue
        if labelled := _LABELLED.fullmatch(comment):
            found.setdefault(labelled[1].lower().replace("license", "licence"), []).append(labelled[2])
        # Further down, "(c)" in a comment is more often an option's letter.
        elif _COPYRIGHT.search(comment) if opens_file else _COPYRIGHT.match(comment) and _is_notice(comment):
            found.setdefault("notice", []).append(comment)
    fields = {name: " ".join(values) for name, values in found.items()}
    if earlier and list(fields) == ["source"]:
        return replace(earlier, **fields)
    return Credit(**fields) if fields else None


def _is_notice(comment: str) -> bool:
    return not comment.lower().startswith("(c)") or not comment[3:].lstrip()[:1].islower()


def read_id_and_tags(comments: Iterable[str]) -> tuple[str, tuple[str, ...]]:
    question_id = ""
    tags: dict[str, str] = {}
    for comment in comments:
        for kind, typed in _ID_OR_TAG.findall(comment):
            value = typed.replace(r"\]", "]").strip()
            if kind == "id":
                question_id = question_id or value
            elif value:
                tags.setdefault(value.casefold(), value)
    return question_id, tuple(tags.values())


def read_lesson(comments_above: Iterable[str], name: str) -> tuple[str, str]:
    """The id and title in a comment `ID: Title`, if the question's name starts with that id."""
    for comment in comments_above:
        found = _LESSON.fullmatch(comment)
        if found and not _MOODLES_OWN.match(comment) and f"{name} ".startswith(f"{found[1]} "):
            return found[1], _ID_OR_TAG.sub("", found[2]).strip() or found[1]
    return "", ""
