"""The kinds of problem in a QTI package."""

from coursebank.model.problems import Advice, ProblemCode

QTI_ITEM = ProblemCode("qti-item", "A QTI item is incomplete, or of a type that cannot be shown, so it is left out.")
QTI_CHANGED = ProblemCode("qti-changed", "A QTI item is read, but something in it is missing or works differently.")
QTI_PACKAGE = ProblemCode("qti-package", "A QTI package has no questions, or refers to some that are missing.")
UNPUBLISHED_QUIZ = ProblemCode("unpublished-quiz", "A quiz is unpublished in Canvas, so a site leaves it out.")
QTI_NOT_READ = Advice("qti-not-read", "A repeated question or a quiz's description in a QTI package is not read.")
