"""What can be wrong with a notebook."""

from coursebank.model.problems import ProblemCode

DAMAGED_NOTEBOOK = ProblemCode("damaged-notebook", "A notebook is not as Jupyter saves it.")
LOST_OUTPUT = ProblemCode("lost-output", "A cell's output or attachment cannot be shown.")
