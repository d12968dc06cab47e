"""The formulas of calculated questions, which Moodle works out as PHP."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from coursebank.model.problems import quoted

MAX_FORMULA_CHARS = 2000
# PHP prints this many digits of a number.
_PRINTED = Context(prec=14, rounding=ROUND_HALF_UP)

# With these, Python's parser reads PHP. `a ? b : c` becomes `a if b else c`, whose operands have other roles.
_AS_PYTHON = {"<>": "!=", "!==": "!=", "!=": "!=", "===": "==", "!": "~", "?": " if ", ":": " else "}
_PHP_ONLY = re.compile(rf"(?P<name>\{{[^{{}}]*\}})|{'|'.join(map(re.escape, _AS_PYTHON))}|\w+")


def _rounded(value: float, places: float = 0) -> float:
    """Half away from zero, as the number is printed."""
    exact = Context(prec=700, rounding=ROUND_HALF_UP)
    return float(exact.quantize(Decimal(f"{value:.15g}"), Decimal(1).scaleb(-int(places))))


_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.Mod: lambda left, right: int(left) % abs(int(right)) if left >= 0 else -(int(-left) % abs(int(right))),
    ast.LShift: lambda left, right: math.ldexp(int(left), int(right)),
    ast.RShift: lambda left, right: int(left) >> int(right),
    # Older versions of Moodle take these three.
    ast.BitAnd: lambda left, right: int(left) & int(right),
    ast.BitOr: lambda left, right: int(left) | int(right),
    ast.BitXor: lambda left, right: int(left) ^ int(right),
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.not_,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_AS_IN_PYTHON = "acos acosh asin asinh atan atan2 atanh ceil cos cosh exp expm1 floor fmod log log10 log1p pow"
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(math, name) for name in f"{_AS_IN_PYTHON} sin sinh sqrt tan tanh".split()},
    "abs": abs,
    "min": min,
    "max": max,
    "pi": lambda: math.pi,
    "round": _rounded,
    "deg2rad": math.radians,
    "rad2deg": math.degrees,
    "is_finite": math.isfinite,
    "is_infinite": math.isinf,
    "is_nan": math.isnan,
    "bindec": lambda digits: int(str(int(digits)), 2),
    "octdec": lambda digits: int(str(int(digits)), 8),
    "decbin": lambda number: f"{int(number):b}",
    "decoct": lambda number: f"{int(number):o}",
}


class Formula:
    """`names` gives the variable for each wildcard, such as `{a}`. Raises ValueError, with the remedy."""

    def __init__(self, typed: str, names: Mapping[str, str]) -> None:
        self._fault = ValueError(f"Moodle cannot work out the formula {quoted(typed)}; fix it there and export again")
        if len(typed) > MAX_FORMULA_CHARS:
            raise ValueError(f"a formula is over {MAX_FORMULA_CHARS:,} characters long; shorten it")

        def in_python(found: re.Match[str]) -> str:
            if found["name"] and found[0] not in names:
                raise ValueError(f"the wildcard {quoted(found[0])} has no dataset; add one in Moodle and export again")
            return f"({names[found[0]]})" if found["name"] else _AS_PYTHON.get(found[0], found[0].lower())

        source = re.sub(r"(?<![\w.])(?<![eE][-+])0+(?=\d)", "", _PHP_ONLY.sub(in_python, " ".join(typed.split())))
        try:
            self._tree = ast.parse(source.strip(), mode="eval").body
        except (SyntaxError, RecursionError, MemoryError, ValueError):
            raise self._fault from None

    def value(self, row: Mapping[str, float]) -> float:
        """Raises ZeroDivisionError where PHP does. Any other step that has no value gives NaN."""
        try:
            return self._value(self._tree, row)
        except (TypeError, RecursionError):
            raise self._fault from None

    def _value(self, node: ast.expr, row: Mapping[str, float]) -> float:
        match node:
            case ast.Constant(value=int() | float() as number):
                return _applied(float, number)
            case ast.Name(id=name) if name in row:
                return row[name]
            case ast.IfExp(body=condition, test=if_true, orelse=if_false):
                return self._value(if_true if self._value(condition, row) else if_false, row)
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) if type(op) in _OPERATORS:
                return _applied(_OPERATORS[type(op)], self._value(left, row), self._value(right, row))
            case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
                return _applied(_OPERATORS[type(op)], self._value(operand, row))
            case ast.Call(ast.Name(id=name), arguments, []) if name in _FUNCTIONS:
                return _applied(_FUNCTIONS[name], *(self._value(argument, row) for argument in arguments))
        raise self._fault

    def as_expression(self) -> str:
        """In the notation of a bank's variables, which may lack one of its functions or work it out differently."""
        return ast.unparse(_InOurNotation().visit(ast.parse(ast.unparse(self._tree), mode="eval")))


def _applied(function: Callable[..., Any], *operands: float) -> float:
    try:
        return float(function(*operands))
    except ZeroDivisionError:
        raise
    except (ValueError, ArithmeticError):
        return math.nan


class _InOurNotation(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(id="pow"), [base, exponent]):
                return ast.BinOp(base, ast.Pow(), exponent)
            case ast.Call(ast.Name(id="pi")):
                return node.func
            case ast.Call(ast.Name(id="deg2rad" | "rad2deg" as name), arguments):
                return ast.Call(ast.Name("radians" if name == "deg2rad" else "degrees"), arguments, [])
        return node


def printed(value: float) -> str:
    if not math.isfinite(value):
        return str(value).upper()
    number = _PRINTED.normalize(Decimal(value)) + 0
    return f"{number:f}" if -6 < number.adjusted() < 15 else f"{number:e}"


def to_figures(value: float, figures: int) -> str:
    """As Moodle shows a value to some significant figures."""
    if not value or not math.isfinite(value):
        return printed(value)
    number = Context(prec=figures, rounding=ROUND_HALF_UP).plus(Decimal(printed(value)))
    if -3 <= number.adjusted() <= 3:
        return f"{number:.{max(figures - 1 - number.adjusted(), 0)}f}"
    return f"{number:.{figures - 1}e}".replace("e+", "e")


def to_places(value: float, places: int) -> str:
    return f"{_rounded(value, places) + 0:.{places}f}" if math.isfinite(value) else printed(value)
