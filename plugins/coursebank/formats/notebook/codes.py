"""What can be wrong with a notebook."""

from coursebank.model.problems import Advice, ProblemCode

DAMAGED_NOTEBOOK = ProblemCode("damaged-notebook", "A notebook is not as Jupyter saves it.")
HIDDEN_CELL = Advice("hidden-cell", "A notebook's raw cells, or its solutions for an autograder, are left out.")
NOTEBOOK_SCRIPT = ProblemCode(
    "notebook-script", "`coursebank pages` found a script in a notebook, and cannot remove it."
)
LOST_OUTPUT = ProblemCode("lost-output", "A cell's output or attachment cannot be shown.")
