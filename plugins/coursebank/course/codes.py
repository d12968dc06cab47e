"""The problems that this folder reports."""

from coursebank.model.problems import Advice

DUPLICATE_ID = Advice("duplicate-id", "An imported question's id is already taken, and is dropped.")
