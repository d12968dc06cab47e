"""Advice on work that builds, but could teach better. Only `coursebank check` asks for it."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from coursebank.checks.codes import DUPLICATE_OPTION, DUPLICATE_QUESTION, MISSING_FEEDBACK, NO_QUESTIONS, TICK_ALL
from coursebank.checks.giveaways import check_giveaways
from coursebank.model.course import Kind, Lesson, Section
from coursebank.model.items import Card, Item, Question, Variation, part_of
from coursebank.model.names import counted
from coursebank.model.problems import Problems, quoted
from coursebank.model.scores import FULL
from coursebank.parts.choice.part import Multiple, Option, options_of

_LINES_NAMED = 8
# There is nothing to say against such an option, but that another one is right.
_CATCH_ALL = re.compile(r"\W*(?:all|none|both|neither) of (?:the above|these|them)\W*", re.IGNORECASE)

Q = TypeVar("Q", bound=Item)


def check_questions(items: Sequence[Item], problems: Problems) -> None:
    """`items` holds cards too."""
    cards = [item for item in items if isinstance(item, Card)]
    questions = [item for item in items if isinstance(item, Question)]
    _check_repeats(cards, "card", problems)
    # Copies would count as independent evidence of a pattern.
    check_giveaways(list(_at_any_depth(_check_repeats(questions, "question", problems))), problems)
    for in_file in _by_file(question for question in _at_any_depth(questions) if options_of(question)):
        _check_options(in_file, problems)
        _check_feedback(in_file, problems)
        _check_ticking_all(in_file, problems)


def check_lessons(pages: Iterable[Lesson], problems: Problems) -> None:
    # Slides, deep dives and a section's introduction are complete without questions.
    lessons = [page for page in pages if page.kind in (Kind.LESSON, Kind.LAB) and not isinstance(page, Section)]
    bare = [lesson for lesson in lessons if not lesson.items]
    for lesson in bare:
        message = (
            f"this lesson has no questions or cards ({len(bare):,} of {counted(len(lessons), 'lesson')}); "
            f"add some, or give a bank's questions the key lesson: {quoted(lesson.id)}"
        )
        problems.advice(lesson.location, message, NO_QUESTIONS)


def _at_any_depth(questions: Iterable[Question]) -> Iterator[Question]:
    """Each question, and then its parts and gaps, with the variants and feedback that they get from it."""
    for whole in questions:
        yield whole
        if not (inner := whole.inner):
            continue
        forms = {label: each.inner for label, each in whole.variation.variants.items()} if whole.variation else {}
        for place, held in enumerate(inner):
            variants = {label: parts[place] for label, parts in forms.items() if place < len(parts)}
            variation = Variation({}, variants) if variants else None
            explanation = held.explanation or whole.explanation or whole.if_wrong
            yield from _at_any_depth([replace(held, variation=variation, explanation=explanation)])


def _by_file(questions: Iterable[Q]) -> Iterable[list[Q]]:
    files: dict[Path, list[Q]] = defaultdict(list)
    for question in questions:
        files[question.location.path].append(question)
    return files.values()


def _other_lines(questions: Sequence[Item]) -> str:
    """One piece of advice stands for a file, at the first of these questions, and this names the rest."""
    lines = [str(question.location.line) for question in questions[1:]]
    if not lines:
        return ""
    more = f" and {len(lines) - _LINES_NAMED:,} more" if len(lines) > _LINES_NAMED else ""
    return f", also at line{'s' * (len(lines) > 1)} {', '.join(lines[:_LINES_NAMED])}{more}"


def _wording(text: str) -> str:
    """Spaces count only in code. Case always does: "CO" and "Co" are different answers in chemistry."""
    return text if "`" in text or "<pre" in text else " ".join(text.split())


def _substance(question: Item) -> Hashable:
    """What two questions share if they are one. A stem such as "Which is true?" is not enough."""
    text = _wording(question.text.value)
    answers: Iterable[Hashable]
    if options_of(question):
        answers = ((_wording(option.text.value), option.weight > 0) for option in options_of(question))
    else:
        answers = (*map(_wording, question.answer_texts()), part.sole_answer if (part := part_of(question)) else "")
    # In another folder, the same link leads to another figure.
    folder = question.location.path.parent if "](" in text or "src=" in text else None
    return question.type, text.casefold(), frozenset(answers), folder


def _check_repeats(items: Sequence[Q], noun: str, problems: Problems) -> list[Q]:
    """Returns the items without their copies."""
    originals: dict[Hashable, Q] = {}
    for in_file in _by_file(items):
        copies = [
            (item, first) for item in in_file if (first := originals.setdefault(_substance(item), item)) is not item
        ]
        if copies:
            copy, original = copies[0]
            message = (
                f"this {noun} is a duplicate of the one at {original.location} ({len(copies):,} of "
                f"{counted(len(in_file), noun)} in this file{_other_lines([item for item, _ in copies])}); "
                "remove or reword one of the two"
            )
            problems.advice(copy.location, message, DUPLICATE_QUESTION)
    return list(originals.values())


def _repeated_options(question: Question) -> Iterator[tuple[Option, str]]:
    """Each option that repeats another, and the values, if any, with which it does."""
    for label, variant in (question.variation.variants if question.variation else {"": question}).items():
        earlier: dict[str, Option] = {}
        for option in options_of(variant):
            first = earlier.setdefault(_wording(option.text.value), option)
            # The same text with another mark already has a warning.
            if first is not option and (first.weight == option.weight or first.text.value != option.text.value):
                yield option, label


def _check_options(in_file: Sequence[Question], problems: Problems) -> None:
    faulty = [question for question in in_file if any(_repeated_options(question))]
    if faulty:
        option, values = next(_repeated_options(faulty[0]))
        message = (
            f"{values and f'with {values}, '}the option {quoted(option.text.value)} is a duplicate ({len(faulty):,} of "
            f"{counted(len(in_file), 'question')} with options in this file{_other_lines(faulty)}); "
            "remove or reword one"
        )
        problems.advice(option.text.location, message, DUPLICATE_OPTION)


def _check_ticking_all(in_file: Sequence[Question], problems: Problems) -> None:
    faulty = [
        question
        for question in in_file
        if isinstance(question.part, Multiple)
        and _wrong(question)
        and round(sum(option.weight for option in options_of(question))) >= FULL
    ]
    if faulty:
        message = (
            f"ticking every box earns the full score ({counted(len(faulty), 'question')} in this file"
            f"{_other_lines(faulty)}); give the wrong options negative weights"
        )
        problems.advice(faulty[0].location, message, TICK_ALL)


def _wrong(question: Question) -> list[Option]:
    return [option for option in options_of(question) if option.weight <= 0]


def _unexplained(question: Question, is_usual: bool) -> list[Option]:
    """The wrong options whose lack of feedback looks like an oversight."""
    wrong = _wrong(question)
    is_expected = any(option.feedback for option in wrong) or (
        not (question.explanation or question.if_wrong)
        and (is_usual or any(option.feedback for option in options_of(question)))
    )
    if not is_expected:
        return []
    return [option for option in wrong if not (option.feedback or _CATCH_ALL.fullmatch(option.text.value))]


def _check_feedback(in_file: Sequence[Question], problems: Problems) -> None:
    wrong = [option for question in in_file for option in _wrong(question)]
    is_usual = sum(bool(option.feedback) for option in wrong) > len(wrong) / 2
    faulty = [question for question in in_file if _unexplained(question, is_usual)]
    if faulty:
        options = [option for question in faulty for option in _unexplained(question, is_usual)]
        message = (
            f"the wrong option {quoted(options[0].text.value)} has no feedback, though others do ({len(options):,} of "
            f"{counted(len(wrong), 'wrong option')} in this file{_other_lines(faulty)}); say why it is wrong"
        )
        problems.advice(options[0].text.location, message, MISSING_FEEDBACK)
