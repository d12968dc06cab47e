"""Reads the definitions of macros, and expands them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from coursebank.markup.tex.tokens import TOO_FAR, WORD, BadFormula, Tokens, joined, split

# KaTeX's own limit.
MAX_EXPANSIONS = 1000
MAX_EXPANDED_TOKENS = 20_000
# A short formula may still use one long macro, such as a matrix.
_FREE_TOKENS = 2000
_TOKENS_PER_CHARACTER = 10

_LATEX_DEFINERS = (r"\newcommand", r"\renewcommand", r"\providecommand", r"\DeclareSIUnit")
_DEFINERS = (*_LATEX_DEFINERS, r"\DeclareMathOperator", r"\DeclarePairedDelimiter", r"\def", r"\gdef", r"\let")
DEFINITION = re.compile(rf"\\(?:{'|'.join(name[1:] for name in _DEFINERS)})(?![A-Za-z])")
_DEFINED = re.compile(r"\\(?:[egx]?def|(?:re)?newcommand|providecommand|let)\s*\{?\s*(\\[A-Za-z]+)")
# A formula that steers TeX's own expansion keeps its definitions to itself, for KaTeX to follow.
_PROGRAMS = re.compile(r"\\(?:[ex]def|expandafter|noexpand|futurelet)(?![A-Za-z])")
# KaTeX reads this one itself.
_SETTING = r"\arraystretch"
_PARAMETER = re.compile(r"#[1-9]")
# What follows one of these must stay a single argument.
_TAKES_TWO = re.compile(r"\\(?:[cdt]?frac|[dt]?binom|(?:over|under)set|stackrel)")
_TAKES_ONE = re.compile(
    r"[_^]|\\(?:(?:wide)?(?:hat|tilde|check)|bar|vec|d+ot|breve|sqrt|(?:over|under)(?:line|brace|\w+arrow)|math\w+"
    r"|boldsymbol|bm|pmb|boxed|[bx]?cancel|text(?:rm|bf|it|sf|tt)?|operatorname|pmod)"
)


class _Primitive(str):
    r"""What \let gave a second name. It keeps its meaning when its first name is defined again."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Macro:
    body: tuple[str, ...]
    # For each parameter, the tokens that end its argument, if any do.
    ends: tuple[tuple[str, ...], ...] = ()
    # The tokens that come before the first argument.
    opening: tuple[str, ...] = ()
    # Of the first argument, if that is optional.
    default: tuple[str, ...] | None = None
    # LaTeX gives a name that way only if it is new, so an earlier formula cannot have meant something else by it.
    is_new: bool = False
    takes_star: bool = False

    @classmethod
    def of(cls, tex: str) -> "Macro":
        r"""From the form that KaTeX takes, such as "\mathbb{E}[#1]"."""
        body = tuple(split(tex))
        return cls(body, ((),) * max((int(part[1]) for part in body if _PARAMETER.fullmatch(part)), default=0))

    def __call__(self, rest: Tokens) -> list[str]:
        if self.takes_star:
            rest.skip("*")
        _expect(self.opening, rest)
        arguments = {}
        for number, end in enumerate(self.ends, 1):
            if number == 1 and self.default is not None:
                given = rest.optional()
                arguments["#1"] = list(self.default) if given is None else given
            elif not end and rest.peek() in ("", "}"):
                raise BadFormula("a command lacks an argument")
            else:
                arguments[f"#{number}"] = rest.until(end[0]) if end else rest.argument()
                _expect(end[1:], rest)
        # In a definition within a definition, a parameter has two signs.
        pieces = [arguments.get(part, [part[1:] if part.startswith("##") else part]) for part in self.body]
        if sum(map(len, pieces)) > MAX_EXPANDED_TOKENS:
            raise BadFormula(TOO_FAR)
        return [token for piece in pieces for token in piece]


def _expect(tokens: tuple[str, ...], rest: Tokens) -> None:
    if not all(rest.skip(token) for token in tokens if not token.isspace()):
        raise BadFormula("a macro is not used as it was defined")


# Takes its arguments, and gives what stands for it.
Command = Callable[[Tokens], list[str]]
Scope = Callable[[str], Macro | None]


def defined_in(tex: str) -> set[str]:
    return set(_DEFINED.findall(tex))


def expand(tex: str, commands: Mapping[str, str | Command]) -> str:
    """A command may be a text for `Macro.of`. The formula's own definitions come first. Raises BadFormula."""
    if commands.keys().isdisjoint(WORD.findall(tex)):
        return tex
    own = defined_in(tex)

    def meaning(name: str) -> Command | None:
        found = None if name in own else commands.get(name)
        return Macro.of(found) if isinstance(found, str) else found

    return _expanded(tex, meaning)


def apply_macros(tex: str, scope: Scope, defined: dict[str, Macro]) -> str:
    """Moves the formula's definitions into `defined`, and expands those and the scope's. Raises BadFormula."""
    if _PROGRAMS.search(tex):
        own = defined_in(tex)
        return _expanded(tex, lambda name: None if name in own else scope(name))

    def known(name: str) -> Macro | None:
        return defined.get(name) or scope(name)

    def define(definer: str, rest: Tokens) -> list[str]:
        is_starred = rest.skip("*")
        if definer == r"\DeclareSIUnit":
            rest.optional()
        name = rest.text().strip()
        if split(name) != [name] or not name.startswith("\\"):
            raise BadFormula(rf"{definer} needs a name such as \vect")
        macro = _read_meaning(definer, is_starred, rest, known)
        if name == _SETTING:
            return [_Primitive(r"\def"), name, "{", *macro.body, "}"]
        if not (definer == r"\providecommand" and known(name)):
            defined[name] = macro
        return []

    def meaning(name: str) -> Command | None:
        if name == r"\global":
            return lambda _: []
        return (lambda rest: define(name, rest)) if name in _DEFINERS else known(name)

    return _expanded(tex, meaning)


def _read_meaning(definer: str, is_starred: bool, rest: Tokens, known: Scope) -> Macro:
    """What follows the name in a definition."""
    if definer == r"\let":
        rest.skip("=")
        rest.skip_spaces()
        other = rest.take() if rest else ""
        return replace(known(other) or Macro((_Primitive(other),)), is_new=False)
    if definer == r"\DeclareMathOperator":
        return Macro((r"\operatorname", *"*" * is_starred, "{", *rest.argument(), "}"), is_new=True)
    if definer == r"\DeclarePairedDelimiter":
        body = (r"\left", *rest.argument(), "#2", r"\right", *rest.argument())
        # Its size follows its content, whatever star or size it is given.
        return Macro(body, ((), ()), default=(), is_new=True, takes_star=True)
    if definer in _LATEX_DEFINERS:
        count, default = "".join(rest.optional() or "0").strip(), rest.optional()
        if not re.fullmatch("[0-9]", count):
            raise BadFormula(f"{definer} takes 0 to 9 arguments")
        ends = ((),) * int(count)
        is_new = definer == r"\newcommand"
        return Macro(tuple(rest.argument()), ends, (), None if default is None else tuple(default), is_new)
    rest.skip_spaces()
    opening, *patterns = (tuple(split(part.strip())) for part in _PARAMETER.split(joined(rest.until("{"))))
    return Macro(tuple(rest.until("}")), tuple(patterns), opening)


def _expanded(tex: str, meaning: Callable[[str], Command | None]) -> str:
    rest, expansions, size = Tokens(tex), 0, 0
    allowed = min(MAX_EXPANDED_TOKENS, _FREE_TOKENS + _TOKENS_PER_CHARACTER * len(tex))
    done: list[str] = []
    depth = 0
    # By the depth of braces, how many arguments a command there has yet to take.
    awaited: dict[int, int] = {}
    while rest:
        token = rest.take()
        command = meaning(token) if token.startswith("\\") and not isinstance(token, _Primitive) else None
        if command:
            filled = command(rest)
            expansions, size = expansions + 1, size + len(filled)
            if expansions > MAX_EXPANSIONS or size > allowed:
                raise BadFormula(TOO_FAR)
            rest.put_back(["{", *filled, "}"] if len(filled) > 1 and awaited.get(depth) else filled)
            continue
        done.append(token)
        if token == "}":
            awaited.pop(depth, None)
            depth -= 1
        elif not token.isspace():
            wanted = 2 if _TAKES_TWO.fullmatch(token) else int(bool(_TAKES_ONE.fullmatch(token)))
            awaited[depth] = wanted or max(awaited.get(depth, 0) - 1, 0)
            depth += token == "{"
    return joined(done)
