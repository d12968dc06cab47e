"""Finds patterns by which a learner could pick the right option without knowing the subject."""

import html
import re
from collections.abc import Sequence

from coursebank.checks.chance import Lean, Trial, leans
from coursebank.checks.codes import LONGEST_OPTION, SAME_ANSWER, SAME_POSITION
from coursebank.model.items import Question
from coursebank.model.problems import Problems
from coursebank.model.scores import FULL
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Choice, TrueFalse, has_fixed_order, options_of

# A learner cannot see a smaller difference in length than this many characters.
LEAST_LEAD = 3

_PLACES = {"first": 0, "last": -1, "second": 1, "third": 2, "fourth": 3, "fifth": 4}
# Tags, links' URLs, delimiters and marks. With one set of characters first, the search is much faster.
_UNSEEN = re.compile(r"[][<(\\*_`${}^](?:(?<=<)/?[A-Za-z][^<>]*>|(?<=\]\()[^()]*\)|(?<=\\)[][()]|(?<![<(\\]))")
_TEX_COMMAND = re.compile(r"\\[A-Za-z]+")


def check_giveaways(questions: Sequence[Question], problems: Problems) -> None:
    choices = [question for question in questions if isinstance(question.part, Choice) and 0 < _chance(question) < 1]
    _check_lengths(choices, problems)
    _check_places([question for question in choices if has_fixed_order(question)], problems)
    _check_truth(questions, problems)


def _chance(question: Question) -> float:
    return sum(option.weight >= FULL for option in options_of(question)) / max(len(options_of(question)), 1)


def _counts(lean: Lean, what: str) -> str:
    files = f" across {lean.files:,} files" if lean.files > 1 else ""
    return f"{lean.hits:,} of {len(lean.trials):,} {what}{files}, where chance would give about {lean.expected:,.0f}"


def _length(text: Text) -> int:
    """Roughly the number of characters that a learner sees."""
    if text.format is Format.PLAIN:
        return len(text.value)
    return len(html.unescape(_TEX_COMMAND.sub("x", _UNSEEN.sub("", text.value))))


def _pick_longest(question: Question) -> Trial:
    *_, (second, _), (longest, weight) = sorted(
        (_length(option.text), option.weight) for option in options_of(question)
    )
    if longest - second < LEAST_LEAD:
        return Trial(question.location, False, 0)
    return Trial(question.location, weight >= FULL, _chance(question), longest - second)


def _check_lengths(questions: Sequence[Question], problems: Problems) -> None:
    for lean in leans([_pick_longest(question) for question in questions]):
        message = (
            f"the right option is the longest in {_counts(lean, 'questions')}; "
            "shorten it or give the wrong ones as much detail, starting with this question"
        )
        problems.advice(lean.plainest, message, LONGEST_OPTION)


def _check_places(questions: Sequence[Question], problems: Problems) -> None:
    for name, place in _PLACES.items():
        trials = [
            Trial(question.location, options_of(question)[place].weight >= FULL, _chance(question))
            # A question's last place goes by that name alone, so that it is not reported under two.
            for question in questions
            if place < len(options_of(question)) - 1
        ]
        for lean in leans(trials, len(_PLACES)):
            message = (
                f"the right option is {name} in {_counts(lean, 'questions whose order is fixed')}; "
                "move it in some, or let their options be shuffled"
            )
            problems.advice(lean.plainest, message, SAME_POSITION)


def _check_truth(questions: Sequence[Question], problems: Problems) -> None:
    answers = [(each.location, each.part.answer) for each in questions if isinstance(each.part, TrueFalse)]
    for answer in (True, False):
        for lean in leans([Trial(location, own is answer, 1 / 2) for location, own in answers], 2):
            message = (
                f"the answer is {str(answer).lower()} in {_counts(lean, 'true-false questions')}; "
                f"reword some so that they are {str(not answer).lower()}"
            )
            problems.advice(lean.plainest, message, SAME_ANSWER)
