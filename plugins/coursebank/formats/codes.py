"""The problems that this folder reports."""

from coursebank.model.problems import Advice

HELD_BACK = Advice("held-back", "A Moodle export has hidden questions, or a deck's `draft` column has an unknown word.")
LOST_IN_FORMAT = Advice(
    "lost-in-format", "A format cannot carry part of the questions, or `downloads: false` leaves some out."
)
