"""Expands macros in TeX, for a system that does not know them."""

import re
from collections.abc import Mapping

_TOKEN = re.compile(r"\\(?:[A-Za-z]+|.)|#[1-9]|.", re.DOTALL)
_PARAMETER = re.compile(r"#[1-9]")
_WORD = re.compile(r"\\[A-Za-z]+")
_DEFINED = re.compile(r"\\(?:[egx]?def|(?:re)?newcommand|providecommand|let)\s*\{?\s*(\\[A-Za-z]+)")
# What follows one of these must stay a single argument.
_TAKES_ONE = re.compile(
    r"[_^]|\\(?:(?:wide)?(?:hat|tilde)|bar|vec|d?dot|check|breve|sqrt|[dt]?frac|(?:over|under)line|math\w+|boldsymbol)"
)
# KaTeX's own limit, so it stops only a formula that the site refuses too.
_MAX_EXPANSIONS = 1000


class Tokens:
    """What is left to read of some TeX."""

    def __init__(self, tex: str) -> None:
        self._reversed: list[str] = _TOKEN.findall(tex)[::-1]

    def __bool__(self) -> bool:
        return bool(self._reversed)

    def take(self) -> str:
        return self._reversed.pop()

    def put_back(self, tokens: list[str]) -> None:
        self._reversed += reversed(tokens)

    def skip_spaces(self) -> None:
        while self and self._reversed[-1].isspace():
            self.take()

    def argument(self) -> list[str]:
        """The next token, or the next group without its braces."""
        self.skip_spaces()
        if not self or self._reversed[-1] == "}":
            return []
        if self._reversed[-1] != "{":
            return [self.take()]
        tokens, depth = [self.take()], 1
        while self and depth:
            tokens.append(self.take())
            depth += (tokens[-1] == "{") - (tokens[-1] == "}")
        return tokens[1:] if depth else tokens[1:-1]


def joined(tokens: list[str]) -> str:
    """A space keeps a command from running into a letter."""
    pairs = zip(tokens, [*tokens[1:], ""], strict=False)
    return "".join(token + " " * bool(after[:1].isalpha() and _WORD.fullmatch(token)) for token, after in pairs)


def defined_in(tex: str) -> set[str]:
    return set(_DEFINED.findall(tex))


def expand(tex: str, macros: Mapping[str, str]) -> str:
    r"""`macros` is as KaTeX takes it, such as {"\E": "\mathbb{E}[#1]"}. The formula's own definitions come first."""
    if not any(name in macros for name in _WORD.findall(tex)):
        return tex
    own = defined_in(tex)
    rest, expansions = Tokens(tex), 0
    done: list[str] = []
    previous = ""
    while rest:
        token = rest.take()
        if token not in macros or token in own:
            done.append(token)
            previous = previous if token.isspace() else token
            continue
        if (expansions := expansions + 1) > _MAX_EXPANSIONS:
            return tex
        body = _TOKEN.findall(macros[token])
        count = max((int(part[1]) for part in body if _PARAMETER.fullmatch(part)), default=0)
        arguments = {f"#{number}": rest.argument() for number in range(1, count + 1)}
        filled = [piece for part in body for piece in arguments.get(part, [part])]
        rest.put_back(["{", *filled, "}"] if len(filled) > 1 and _TAKES_ONE.fullmatch(previous) else filled)
    return joined(done)
