"""TeX as tokens."""

import re

TOO_FAR = "it expands too far"
WORD = re.compile(r"\\[A-Za-z]+")
_TOKEN = re.compile(r"\\verb\*?(?P<mark>[^A-Za-z*\s]).{0,200}?(?P=mark)|\\(?:[A-Za-z]+|.)|##?[1-9]|.", re.DOTALL)


class BadFormula(Exception):
    pass


def split(tex: str) -> list[str]:
    return [found[0] for found in _TOKEN.finditer(tex)]


def joined(tokens: list[str]) -> str:
    """A space keeps a command from running into a letter."""
    pairs = zip(tokens, [*tokens[1:], ""], strict=False)
    return "".join(token + " " * bool(after[:1].isalpha() and WORD.fullmatch(token)) for token, after in pairs)


class Tokens:
    """What is left to read of some TeX."""

    def __init__(self, tex: str) -> None:
        self._reversed = split(tex)[::-1]

    def __bool__(self) -> bool:
        return bool(self._reversed)

    def take(self) -> str:
        return self._reversed.pop()

    def put_back(self, tokens: list[str]) -> None:
        self._reversed += reversed(tokens)

    def skip_spaces(self) -> None:
        while self and self._reversed[-1].isspace():
            self.take()

    def peek(self) -> str:
        """The next token that is not a space."""
        return next((token for token in reversed(self._reversed) if not token.isspace()), "")

    def skip(self, token: str) -> bool:
        """Takes this token if it is next."""
        if is_next := self.peek() == token:
            self.skip_spaces()
            self.take()
        return is_next

    def until(self, end: str, opening: str = "{") -> list[str]:
        """Takes `end` too, and passes over any that is in braces or that closes an `opening`."""
        tokens: list[str] = []
        depth = 0
        while self:
            if (token := self.take()) == end and not depth:
                return tokens
            depth += (token in ("{", opening)) - (token == "}" or (token == end and opening != "{"))
            tokens.append(token)
        raise BadFormula(f"a closing {end} is missing")

    def argument(self) -> list[str]:
        """The next token, or the next group without its braces."""
        self.skip_spaces()
        if self.peek() in ("", "}"):
            return []
        return self.until("}") if self.skip("{") else [self.take()]

    def optional(self) -> list[str] | None:
        return self.until("]") if self.skip("[") else None

    def text(self) -> str:
        return joined(self.argument())
