"""Finds questions that no learner could get right, or that would be marked wrongly."""

from collections.abc import Iterable
from decimal import Decimal

from coursebank.markup.scan import blank_spellings, blanks_in
from coursebank.model import questions as model
from coursebank.model.items import Item
from coursebank.model.moodle_weights import nearest_moodle_weight
from coursebank.model.problems import Problems, quoted
from coursebank.model.questions import FULL

MAX_ANSWERS = 500

# As many as a variable is written with, if its decimals never end.
_ROUNDED_DIGITS = 12
# Thirds and sevenths do not add up to exactly 100.
_ROUNDING = FULL / 1000


def check_answers(questions: Iterable[Item], problems: Problems) -> None:
    for question in (variant for written in questions for variant in written.variants()):
        if sum(1 for _ in question.answer_texts()) > MAX_ANSWERS:
            problems.error(question.location, f"this question has over {MAX_ANSWERS} answers; split it")
        elif fault := _fault(question):
            problems.error(question.location, fault)
        elif doubt := _doubt(question):
            problems.warning(question.location, doubt)


def _fault(question: Item) -> str | None:
    mark_it = "start it with =" if question.text.imported else 'give it "correct: true", or [x] in a <quiz>'
    match question:
        case model.WithOptions(options=options) if len(options) < 2:
            return "this question has fewer than two options; add another"
        case model.Choice(options=options) if all(option.weight < FULL for option in options):
            return f"no option is fully right; choose one, and {mark_it}"
        case model.Multiple(options=options) if all(option.weight <= 0 for option in options):
            return f"no option is right; choose one, and {mark_it}"
        case model.Numeric() | model.Short() if all(answer.weight < FULL for answer in question.answers):
            return "no answer is fully right; give one the weight 100"
        case model.Match(pairs=pairs, distractors=extra) if not pairs or len(pairs) + len(extra) < 2:
            return "there is nothing to choose between; give at least two pairs"
        case model.Order(steps=steps) if len({step.value for step in steps}) < 2:
            return "there is nothing to put in order; give at least two different steps"
        case Item(text=text, has_blanks=True):
            blanks = blanks_in(text.value, text.format)
            if not blanks:
                return "this cloze has no blank; write the answer as [[answer]], outside code and math"
            if not all(all(blank_spellings(blank.content)) for blank in blanks):
                return "a blank has an empty spelling; write it as [[answer]] or [[answer|other spelling]]"
    return None


def _doubt(question: Item) -> str | None:
    if isinstance(question, model.Multiple):
        total = sum(option.weight for option in question.options if option.weight > 0)
        if total < FULL - _ROUNDING:
            return f"the right options add up to {total:f}%, so nobody can get full marks; make them add up to 100"
    if isinstance(question, model.WithOptions):
        weights: dict[str, Decimal] = {}
        for option in question.options:
            if weights.setdefault(option.text.value, option.weight) != option.weight:
                return f"the option {quoted(option.text.value)} stands twice with different marks; reword one"
    if isinstance(question, model.Numeric):
        for index, answer in enumerate(question.answers):
            if (
                not answer.margin
                and len(answer.value.normalize().as_tuple().digits) == _ROUNDED_DIGITS
                and answer.value % 1
            ):
                return (
                    "nobody can type this answer to the last digit; give it a tolerance, or round it as {{ name:.2f }}"
                )
            for earlier in question.answers[:index]:
                if earlier.weight < answer.weight and abs(earlier.value - answer.value) <= earlier.margin:
                    return f"an earlier answer with a lower mark also accepts {answer.value:f}; put this one first"
    if question.text.imported and isinstance(question, model.WithOptions | model.Numeric | model.Short):
        weighed = question.options if isinstance(question, model.WithOptions) else question.answers
        for weight in (each.weight for each in weighed):
            if (listed := nearest_moodle_weight(weight)) != weight:
                return (
                    f"Moodle refuses the weight {weight:f}, so the download would mark "
                    f"differently from the page; write {listed:f}"
                )
    return None
