"""Whether a question's options may be shuffled."""

import re
from typing import NamedTuple

from coursebank.model.items import Item, Question
from coursebank.model.text import Text

_LETTER = r"(?:\(?[A-H]\)?|\([a-h]\))"
_ANY_CASE = r"\(?[A-Ha-h]\)?"
_JOINED = r"(?:\s*,\s*(?:and\s+|or\s+)?|\s+(?:and|or|nor|&|y|et|und|e)\s+)"
_NOUN = r"(?i:options?|answers?|choices?|alternatives?)"
# In an option, these refer to its neighbours.
_IN_OPTION = re.compile(
    r"(?i:\b(?:all|none|both|neither|any|either|one|each|two|some)\b"
    r"(?:\s+\w+){0,4}?\s+"
    r"(?:above|below|preceding|foregoing)\W*"
    r"(?:$|(?:are|is|answers?|options?|choices?|statements?|except)\b)"
    r"|\b(?:of|all) the (?:above|preceding|foregoing|previous (?:answers|options|choices))\b"
    r"|\b(?:las|los|das|dos|as|os)(?: \w+)? anteriores\b|\bci-dessus\b|\b(?:oben |vor)genannten\b|\bobigen\b)"
)
_OPENS_OPTION = re.compile(
    r"(?i:\W*(?:all|none|both|neither|any) of (?:these|them|the others)\W*(?:$|(?:are|is|answers|options)\b)"
    r"|\W*(?:toutes|aucune|alle|keine|beide|todas|ninguna|nenhuma)(?: \w+){0,3}"
    r" (?:r[ée]ponses|propositions|antworten|aussagen|opciones|respuestas|alternativas|opções|respostas|acima)\b)"
    rf"|\W*(?i:both|neither|either|only)\s+{_ANY_CASE}(?:{_JOINED}{_ANY_CASE})+(?![\w'’-])"
    rf"|\s*{_LETTER}(?:{_JOINED}{_LETTER})+(?:\W*$|\s+(?:only|are|both|but)\b)"
)
# Anywhere in the question, these name an option by its place.
_BY_PLACE = re.compile(
    rf"(?<![\w'’-]){_LETTER}\s+(?:is|are)\s+(?:the\s+|both\s+|also\s+|not\s+)?"
    r"(?:correct|right|wrong|incorrect|best answer)\b(?!-)"
    rf"|\b{_NOUN}(?:\s+is)?:?\s+(?:\(?[A-H]\)?|\([a-h]\)|[b-h]\b)(?![\w'’-])"
    rf"|(?i:\b(?:first|second|third|fourth|fifth|last)(?:\s+two)?\s+(?:options?|answers?|choices?)\b)"
)
_PLACE_WORDS = ("correct", "right", "wrong", "answer", "option", "choice", "alternative")
_NEIGHBOUR_WORDS = ("above", "below", "preceding", "foregoing", "previous", "anteriores", "dessus", "genannt", "obigen")
_NAMES_LETTER = re.compile(rf"(?<![\w'’-]){_LETTER}(?![\w'’-])|\b[b-h]\b")
_OWN_LABEL = re.compile(r"(?:<[^<>]*>|[*_\s])*+\(?([A-Ha-h])[.)][\s*_<]")
_TAG = re.compile(r"<[^<>]*>")


class OptionWording(NamedTuple):
    """What a list of options says of its own order."""

    is_self_labelled: bool
    # The phrases that would be wrong after a shuffle.
    references: list[str]

    @classmethod
    def of(cls, written: list[str], feedback: list[Text | None]) -> "OptionWording":
        options = list(map(_unmarked, written))
        found = [*map(_OPENS_OPTION.match, options), _by_place(options, feedback)]
        if _mentions(" ".join(options), _NEIGHBOUR_WORDS):
            found += map(_IN_OPTION.search, options)
        return cls(_is_self_labelled(written), [match[0] for match in found if match])

    def _with_feedback(self, item: Item) -> list[str]:
        said = [item.explanation, item.if_right, item.if_wrong, *item.hints] if isinstance(item, Question) else []
        found = _by_place([], said) if any(said) else None
        return [*self.references, found[0]] if found else self.references

    def needs_fixed_order(self, question: Item) -> bool:
        return self.is_self_labelled or bool(self._with_feedback(question))

    def needs_letters(self, question: Item) -> bool:
        """Without them, "both A and C" means nothing."""
        return not self.is_self_labelled and any(map(_NAMES_LETTER.search, self._with_feedback(question)))


def _is_self_labelled(options: list[str]) -> bool:
    for option, due in zip(options, "abcdefgh"):  # noqa: B905 - a ninth option has no letter to check
        if not (own := _OWN_LABEL.match(option)) or own[1].lower() != due:
            return False
    return True


def _by_place(options: list[str], feedback: list[Text | None]) -> re.Match[str] | None:
    everything = "\n".join(options + [text.value for text in feedback if text])
    return _BY_PLACE.search(_unmarked(everything)) if _mentions(everything, _PLACE_WORDS) else None


def _unmarked(text: str) -> str:
    return (_TAG.sub("", text) if "<" in text else text).replace("*", "").replace("_", "")


def _mentions(text: str, words: tuple[str, ...]) -> bool:
    """Spares most questions the patterns, which cost more than all the rest of their rendering."""
    return any(map(text.lower().__contains__, words))
