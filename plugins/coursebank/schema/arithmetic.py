"""Works out a variable's expression or a gate's condition: arithmetic on decimals, and nothing else."""

import ast
import math
import operator
from collections.abc import Callable
from decimal import (
    ROUND_CEILING,
    ROUND_FLOOR,
    ROUND_HALF_UP,
    Context,
    Decimal,
    DecimalException,
    InvalidOperation,
    localcontext,
)
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

from coursebank.model.problems import quoted, suggestion
from coursebank.schema.numbers import MAX_EXPONENT

MAX_EXPRESSION_CHARS = 500
_PI = Decimal("3.141592653589793238462643383")
# A variable of the same name comes first.
CONSTANTS = {"pi": _PI}

# Fixed precision and range make every operation quick, whatever its operands.
_CONTEXT = Context(prec=28, rounding=ROUND_HALF_UP, Emax=MAX_EXPONENT, Emin=-MAX_EXPONENT)
_OPERATORS: dict[type[ast.AST], Callable[..., Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    # Decimal's own two round toward zero, where authors expect the floor.
    ast.FloorDiv: lambda left, right: (left / right).to_integral_value(ROUND_FLOOR),
    ast.Mod: lambda left, right: left - right * (left / right).to_integral_value(ROUND_FLOOR),
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


def _of_angle(function: Callable[[float], float], angle: Decimal) -> Decimal:
    """Without a float's last digits, so that the sine of 30° is 0.5 and that of 180° is 0."""
    value = function(float(angle.remainder_near(2 * _PI)))
    return Decimal(0) if abs(value) < 1e-15 * min(abs(float(angle)), 1) else Decimal(f"{value:.15g}")


def _tan(angle: Decimal) -> Decimal:
    if not _of_angle(math.cos, angle):
        raise InvalidOperation
    return _of_angle(math.tan, angle)


def _angle_of(function: Callable[..., float], *sides: Decimal) -> Decimal:
    try:
        return Decimal(repr(function(*map(float, sides))))
    except ValueError:
        raise InvalidOperation from None


_FUNCTIONS: dict[str, Callable[..., Decimal]] = {
    "abs": abs,
    "min": min,
    "max": max,
    "sqrt": Decimal.sqrt,
    "exp": Decimal.exp,
    "ln": Decimal.ln,
    "log": Decimal.ln,
    "log2": lambda value: value.ln() / Decimal(2).ln(),
    "log10": Decimal.log10,
    "floor": lambda value: value.to_integral_value(ROUND_FLOOR),
    "ceil": lambda value: value.to_integral_value(ROUND_CEILING),
    "round": lambda value, places=0: value.quantize(Decimal(1).scaleb(-places)),
    "sin": partial(_of_angle, math.sin),
    "cos": partial(_of_angle, math.cos),
    "tan": _tan,
    **{name: partial(_angle_of, getattr(math, name)) for name in ("asin", "acos", "atan", "atan2")},
    "radians": lambda angle: angle * _PI / 180,
    "degrees": lambda angle: Context(prec=14).plus(angle * 180 / _PI),
}
_OTHER_NAMES = {"arcsin": "asin", "arccos": "acos", "arctan": "atan"}
_COMPARISONS: dict[type[ast.AST], Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_ONLY_ARITHMETIC = f"use numbers, variables, + - * / ** and {', '.join(_FUNCTIONS)}"


def evaluate(expression: str, value_of: Callable[[str], Decimal]) -> Decimal:
    """Raises ValueError, with the remedy."""
    if len(expression) > MAX_EXPRESSION_CHARS:
        raise ValueError(f"this expression is over {MAX_EXPRESSION_CHARS} characters long; split it into variables")
    try:
        with localcontext(_CONTEXT):
            result = +_value(_parsed(expression), value_of)
        if result.is_finite():
            return result
    except (SyntaxError, TypeError, RecursionError):
        raise ValueError(f"{quoted(expression)} is not arithmetic; {_ONLY_ARITHMETIC}") from None
    except DecimalException:
        pass
    raise ValueError(f"{quoted(expression)} has no value, or one too large; change it, or leave those values out")


def holds(condition: str, value_of: Callable[[str], Any]) -> bool:
    """A name's value is a Decimal or a word. Where the arithmetic has no value, it fails. Raises ValueError."""

    def operand(node: ast.expr) -> Any:
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bool | None):
            return node.value
        return _value(node, value_of)

    def truth(node: ast.expr) -> bool:
        match node:
            case ast.BoolOp(op, parts):
                # Every part is worked out, so that a misspelt name is found wherever it stands.
                return (all if isinstance(op, ast.And) else any)([truth(part) for part in parts])
            case ast.UnaryOp(ast.Not(), part):
                return not truth(part)
            case ast.Compare(first, ops, others) if all(type(op) in _COMPARISONS for op in ops):
                try:
                    values = [operand(part) for part in (first, *others)]
                except DecimalException:
                    return False
                return all(_COMPARISONS[type(op)](*pair) for op, pair in zip(ops, pairwise(values), strict=True))
            case ast.Name():
                return bool(operand(node))
        raise SyntaxError

    try:
        with localcontext(_CONTEXT):
            return truth(_parsed(condition if len(condition) <= MAX_EXPRESSION_CHARS else ""))
    except (SyntaxError, TypeError, RecursionError):
        remedy = f"compare with < <= == != >= >, and join with and, or, not, in {MAX_EXPRESSION_CHARS} characters"
        raise ValueError(f"{quoted(condition)} is not a condition; {remedy}") from None


@lru_cache(maxsize=1024)
def _parsed(expression: str) -> ast.expr:
    # "lambda" is a fine name for a variable, but not to Python's parser.
    source = " ".join(expression.split()).replace("^", "**").replace("−", "-").replace("×", "*")
    return ast.parse(source.replace("lambda", "_lambda_"), mode="eval").body


def _value(node: ast.expr, value_of: Callable[[str], Decimal]) -> Decimal:
    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            return Decimal(repr(number))
        case ast.Name(id=name):
            return value_of(name.replace("_lambda_", "lambda"))
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left, value_of), _value(right, value_of))
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(operand, value_of))
        case ast.Call(ast.Name(id=name), arguments, []):
            name = _OTHER_NAMES.get(name, name)
            if name not in _FUNCTIONS:
                raise ValueError(f"{quoted(name)} is not a function; {suggestion(name, _FUNCTIONS, _ONLY_ARITHMETIC)}")
            return _FUNCTIONS[name](*(_value(argument, value_of) for argument in arguments))
    raise SyntaxError
