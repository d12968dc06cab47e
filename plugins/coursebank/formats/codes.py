"""The problems that this folder reports."""

from coursebank.model.problems import Advice, ProblemCode

HELD_BACK = Advice("held-back", "A Moodle export has hidden questions, or a deck's `draft` column has an unknown word.")
LOST_IN_FORMAT = Advice(
    "lost-in-format", "A format cannot carry part of the questions, or `downloads: false` leaves some out."
)
MISSING_TEXT = ProblemCode("missing-text", "A question, option or card has no text.")
MISSING_ANSWER = ProblemCode("missing-answer", "A question has no right answer or options, or a card has no back.")
UNKNOWN_TYPE = ProblemCode("unknown-type", "A question's type is missing or not known.")
BAD_NUMBER = ProblemCode("bad-number", "A number, tolerance, weight or unit cannot be read.")
NOT_SUPPORTED = ProblemCode("not-supported", "An export contains something that cannot be shown.")
