"""The problems that this folder reports."""

from coursebank.model.problems import Advice, ProblemCode

LONGEST_OPTION = Advice(
    "longest-option", "The right option of `choice` questions is usually the longest, by three characters or more."
)
SAME_POSITION = Advice(
    "same-position", "The right option is usually in one place, among `choice` questions that are not shuffled."
)
SAME_ANSWER = Advice("same-answer", "`true-false` questions are mostly true, or mostly false.")
DUPLICATE_QUESTION = Advice(
    "duplicate-question", "Two questions, or two cards, have the same text and the same answers."
)
DUPLICATE_OPTION = Advice("duplicate-option", "A question, or one of its variants, has the same option twice.")
TICK_ALL = Advice(
    "tick-all", "Ticking every box of a `multiple` earns the full score, since its wrong options cost nothing."
)
MISSING_FEEDBACK = Advice(
    "missing-feedback", "A wrong option has no feedback, though others in its question or file do."
)
NO_QUESTIONS = Advice("no-questions", "A lesson or lab has no questions or cards.")
MISSING_TERMS = Advice("missing-terms", "A credit has a `source`, but no `licence`, `terms` or `notice`.")
UNANSWERABLE = ProblemCode("unanswerable", "No learner could get a question right.")
DOUBTFUL_SCORE = ProblemCode("doubtful-score", "A question may be scored differently from what its author meant.")
