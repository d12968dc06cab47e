"""Tries a formula question's own answer with the grader that learners will get."""

from coursebank.cache import Cache, Memo
from coursebank.codes import OVER_LIMIT
from coursebank.model.problems import quoted
from coursebank.parts.formula.codes import BAD_FORMULA_ANSWER
from coursebank.parts.formula.part import Formula
from coursebank.render.assets import engine_script
from coursebank.render.page_text import Toolkit

MAX_ANSWER_CHARS = 1000
MAX_SYMBOLS = 50

# By the names that `examineAnswer` gives them.
_FAULTS = {
    "unknownSymbol": 'the answer uses %(part)s; add it to "symbols"',
    "ambiguous": r"this can be read in two ways; write \frac{a}{b} and e^{-x} in full",
    "oneRelation": "%(part)s is more than one equation or inequality; keep one, or write a range as 0 < x < 1",
    "function": r'%(part)s would be read as a product; add all of it to "symbols", or write a product with \cdot',
    "noSolutions": "%(part)s is always true or has no boundary, so no entry could be compared with it; "
    "ask for one side of it as an expression",
    "notAFormula": "%(part)s cannot be worked out, so no entry could be compared with it; "
    "use arithmetic, powers, roots, logarithms, trigonometry, factorials, max, min and |x| only",
}


def grader_script() -> str:
    return engine_script("examine", "compute-engine/latex-syntax.js")


def formula_memo(cache: Cache) -> Memo:
    return cache.memo("formulas.json", lambda: grader_script().encode())


def examine_formula(part: Formula, toolkit: Toolkit) -> list[str]:
    """The question's symbols: those that it lists, or else those in its answer."""
    answer = part.answer
    if len(answer.value) + sum(map(len, part.symbols)) > MAX_ANSWER_CHARS or len(part.symbols) > MAX_SYMBOLS:
        message = f"this answer has over {MAX_ANSWER_CHARS:,} characters or {MAX_SYMBOLS} symbols; simplify it"
        toolkit.problems.error(answer.location, message, OVER_LIMIT)
        return []
    given = answer.value, part.symbols
    found = toolkit.formulas.get(repr(given), lambda: toolkit.engine.call(grader_script(), "examineAnswer", *given))
    if fault := found.get("fault"):
        message = _FAULTS.get(fault, _FAULTS["notAFormula"])
        toolkit.problems.error(
            answer.location, message % {"part": quoted(found.get("part") or answer.value)}, BAD_FORMULA_ANSWER
        )
    return list(found["symbols"])
