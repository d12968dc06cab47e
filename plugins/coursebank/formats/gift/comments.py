"""What GIFT comments carry: credit, ids, tags and lessons."""

import re
from collections.abc import Iterable
from dataclasses import replace

from coursebank.model.credit import Credit

_LABELLED = re.compile(r"(source|author|licen[cs]e|terms|notice)\s*:\s*(\S.*)", re.IGNORECASE)
_COPYRIGHT = re.compile(r"\(c\)|©|\bcopyright\b|\blicen[cs]ed under\b|\bCC[ -]BY\b", re.IGNORECASE)
# Below the opening, "(c)" is more often an option's letter, and "Copyright" or "Terms:" a question's subject.
_SURE_NOTICE = re.compile(r"©|(?i:\(c\)|copyright):?\s+(?:\([cC]\)|©|(?:19|20)\d\d\b)")
_LIKELY_NOTICE = re.compile(r"(?:\([cC]\)|Copyright)\s+[A-Z]")
_UNFINISHED = re.compile(r"(?:[,;:]|\b(?:a|and|at|by|for|of|or|see|the|to|under|with))$")
_ID_OR_TAG = re.compile(r"\[(id|tag):((?:\\\]|[^][]|\[(?!id:|tag:))++)\]")
_LESSON = re.compile(r"(\S+?):\s+(\S.*)")
MOODLES_OWN = re.compile(r"question:\s*\d+\s+name:")


def opening_credit(comments: Iterable[str]) -> Credit | None:
    fields = _fields(comments)
    return Credit(**fields) if fields else None


def later_credit(comments: list[str], earlier: Credit | None, stands_alone: bool) -> Credit | None:
    """The credit after these comments. A new source alone keeps the rest of the earlier one."""
    fields = _fields(comments)
    notice = fields.get("notice", "")
    if "author" in fields or _SURE_NOTICE.match(notice) or (stands_alone and _LIKELY_NOTICE.match(notice)):
        return Credit(**fields)
    if fields.get("source", "").startswith(("http://", "https://")):
        return replace(earlier or Credit(), source=fields["source"])
    return earlier


def _fields(comments: Iterable[str]) -> dict[str, str]:
    found: dict[str, list[str]] = {}
    previous_notice = ""
    for typed in comments:
        comment = _ID_OR_TAG.sub("", typed).strip()
        runs_on = previous_notice and (_UNFINISHED.search(previous_notice[-10:]) or comment[:1].islower())
        previous_notice = ""
        if MOODLES_OWN.match(comment):
            continue
        if labelled := _LABELLED.fullmatch(comment):
            found.setdefault(labelled[1].lower().replace("license", "licence"), []).append(labelled[2])
        elif comment and (runs_on or _COPYRIGHT.search(comment)):
            found.setdefault("notice", []).append(comment)
            previous_notice = comment
    return {name: " ".join(values) for name, values in found.items()}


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
        if found and not MOODLES_OWN.match(comment) and f"{name} ".startswith(f"{found[1]} "):
            return found[1], _ID_OR_TAG.sub("", found[2]).strip() or found[1]
    return "", ""
