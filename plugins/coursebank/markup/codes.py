"""The problems that this folder reports."""

from coursebank.model.problems import Advice

BLOCKED_EMBED = Advice("blocked-embed", "A question holds an element that can run scripts, which is not shown.")
