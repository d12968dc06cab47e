"""Finds work that names where it came from, but not whether it may be used."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from coursebank.checks.codes import MISSING_TERMS
from coursebank.checks.find_line import first_mention
from coursebank.model.course import course_file_in
from coursebank.model.credit import Credit
from coursebank.model.location import Location
from coursebank.model.names import counted
from coursebank.model.problems import Problems, quoted


class Work(NamedTuple):
    noun: str
    location: Location
    credit: Credit | None


def check_terms(works: Iterable[Work], top: Path, problems: Problems) -> None:
    """One piece of advice covers the credits that a file is the first to use."""
    totals: Counter[str] = Counter()
    first_file: dict[Credit, Path] = {}
    lacking: dict[Path, list[tuple[Work, Credit]]] = defaultdict(list)
    for work in works:
        totals[work.noun] += 1
        if (credit := work.credit) and credit.source and not (credit.licence or credit.terms or credit.notice):
            lacking[first_file.setdefault(credit, work.location.path)].append((work, credit))
    for group in lacking.values():
        first, credit = group[0]
        mentions = (
            first_mention(credit.source, path, after=r"""source["':=\s]+""") for path in _credit_files(first, top)
        )
        location = next(filter(None, mentions), first.location)
        nouns = Counter(work.noun for work, _ in group)
        counts = ", ".join(f"{count:,} of {counted(totals[noun], noun)}" for noun, count in nouns.items())
        others = len({other.source for _, other in group}) - 1
        is_gift = location.path.suffix.lower() in (".gift", ".txt")
        remedy = 'add a comment "// Licence: ..." or "// Terms: ..."' if is_gift else 'add "licence" or "terms" to it'
        nor = f", nor do {others:,} more" if others > 1 else ", nor does 1 more" * others
        message = f"the credit to {quoted(credit.source)} gives no terms of reuse{nor} ({counts}); {remedy}"
        problems.advice(location, message, MISSING_TERMS)


def _credit_files(work: Work, top: Path) -> Iterator[Path]:
    """The files that may state a work's credit, nearest first."""
    if work.noun != "file":
        yield work.location.path
    yield from (folder / "index.md" for folder in work.location.path.parents if folder.is_relative_to(top))
    yield from filter(None, [course_file_in(top)])
