"""What is wrong with a formula, and how to fix it."""

import re

from coursebank.markup.scan import Span
from coursebank.markup.tex.tokens import WORD, BadFormula, split
from coursebank.model.problems import quoted
from coursebank.model.text import Text

_ENDS_IN_ROW_BREAK = re.compile(r"\\\\(?:\[[^][]*\])?$")


def without_comments(tex: str) -> tuple[str, list[int]]:
    """Also the lines, from 0, where a % would hide what may be meant to show. There it becomes a percent sign."""
    lines, doubtful = tex.split("\n"), []
    for number, line in enumerate(lines):
        tokens = split(line) if "%" in line else []
        if "%" not in tokens:
            continue
        before, after = "".join(tokens[: tokens.index("%")]).strip(), "".join(tokens[tokens.index("%") + 1 :]).strip()
        is_comment = not before or _ENDS_IN_ROW_BREAK.search(before[-30:]) or (before[-1] in "{}" and not after)
        if is_comment and len(lines) > 1:
            lines[number] = before
        else:
            lines[number] = "".join(r"\%" if token == "%" else token for token in tokens)
            doubtful.append(number)
    return "\n".join(lines), doubtful


def percent_message(span: Span, text: Text) -> str:
    remedy = r"write \% for a percent sign" + ", or put a comment on a line of its own" * ("\n" in span.content)
    return f"in the formula {quoted(span.content)}, % hides the rest of its line; {remedy}{_or_money(span, text)}"


def unreadable_message(span: Span, text: Text, reason: BadFormula) -> str:
    is_undefined = str(reason).startswith("Undefined control sequence")
    other = ', or define the command under "macros" in course.yml' if is_undefined else _or_money(span, text)
    return f"KaTeX cannot read the formula {quoted(span.content)} ({str(reason)[:200]}); fix it{other}"


def _or_money(span: Span, text: Text) -> str:
    """Money is likely where a lone dollar has a digit beside it, and no command follows."""
    source = text.value
    is_dollar = source[span.start] == "$" and span.kind == "inline"
    by_amount = source[span.start - 1 : span.start].isdigit() or span.content[:1].isdigit()
    return r", or write \$ for an amount of money" * (is_dollar and by_amount and not WORD.search(span.content))
