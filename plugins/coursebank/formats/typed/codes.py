"""The kinds of problem in typed questions."""

from coursebank.model.problems import Advice, ProblemCode

TYPED_KEY = ProblemCode("typed-key", "A typed question's right answer is missing, or could be read in two ways.")
TYPED_LAYOUT = ProblemCode("typed-layout", "Typed options are out of order, or some text belongs to no question.")
WORD_CONTENT = ProblemCode("word-content", "An equation, image or other part of a Word file cannot be kept.")
TYPED_NOTE = Advice("typed-note", "Text between typed questions is shown as a note, or a quiz setting is not read.")
