"""The problems that this folder reports."""

from coursebank.model.problems import Advice

UNUSED_FILE = Advice("unused-file", "A file is not a lesson or a bank, and nothing links to it.")
