"""Writes the manual's list of problem codes from their declarations."""

from pathlib import Path

from coursebank.known_codes import all_codes
from coursebank.model.problems import Advice

PAGE = Path(__file__).parents[1] / "docs/manual/problems.md"
_OPENING = """# Problem codes

<!-- Written by scripts/problems_page.py. -->

Every problem ends with its code, in brackets. The wording of a message may change between releases, but its code does
not. These are the codes of errors and warnings; [advice](quality.md#advice) has its own.

| Code | Meaning |
| --- | --- |
"""


def page() -> str:
    return _OPENING + "".join(
        f"| `{code}` | {code.summary} |\n" for code in all_codes() if not isinstance(code, Advice)
    )


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
