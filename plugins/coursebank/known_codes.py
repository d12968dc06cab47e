"""Every problem code, gathered from the `codes.py` of each folder. A build needs only those that it reports."""

from functools import cache
from importlib import import_module
from pathlib import Path

from coursebank.model.problems import Advice, ProblemCode, quoted, suggestion

_PACKAGE = Path(__file__).parent


@cache
def all_codes() -> list[ProblemCode]:
    """In order of name."""
    names = (".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts) for path in _PACKAGE.rglob("codes.py"))
    declared = {code for name in names for code in vars(import_module(name)).values() if isinstance(code, ProblemCode)}
    return sorted(declared, key=str)


def all_advice() -> dict[str, Advice]:
    return {code.name: code for code in all_codes() if isinstance(code, Advice)}


def advice_named(name: str) -> Advice:
    """Raises ValueError, with the remedy, for an unknown name."""
    known = all_advice()
    if found := known.get(name.strip().lower().replace("_", "-")):
        return found
    remedy = suggestion(name.lower(), known, f"write one of {', '.join(known)}")
    raise ValueError(f"{quoted(name)} is not a kind of advice; {remedy}")
