"""Whether a question's options may be shuffled."""

import re

from coursebank.model.questions import WithOptions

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
_MARKUP = re.compile(r"<[^<>]*>|[*_]")


def _references(question: WithOptions) -> list[str]:
    """The phrases that would be wrong after a shuffle."""
    options = [_unmarked(option.text.value) for option in question.options]
    said_afterwards = [question.explanation, question.if_right, question.if_wrong, *question.hints]
    said_afterwards += [option.feedback for option in question.options]
    everything = "\n".join(options + [text.value for text in said_afterwards if text])
    found = list(map(_OPENS_OPTION.match, options))
    if _mentions(everything, _PLACE_WORDS):
        found.append(_BY_PLACE.search(_unmarked(everything)))
    if _mentions(" ".join(options), _NEIGHBOUR_WORDS):
        found += map(_IN_OPTION.search, options)
    return [match[0] for match in found if match]


def _unmarked(text: str) -> str:
    return _MARKUP.sub("", text) if "<" in text or "*" in text or "_" in text else text


def _mentions(text: str, words: tuple[str, ...]) -> bool:
    """Spares most questions the patterns, which cost more than all the rest of their rendering."""
    return any(map(text.lower().__contains__, words))


def _is_self_labelled(question: WithOptions) -> bool:
    labels = (_OWN_LABEL.match(option.text.value) for option in question.options)
    return all(label and label[1].lower() == letter for label, letter in zip(labels, "abcdefgh", strict=False))


def has_fixed_order(question: WithOptions) -> bool:
    if "fixed" not in (findings := question.findings):
        findings["fixed"] = (
            not question.shuffle or question.letters or _is_self_labelled(question) or _references(question)
        )
    return bool(findings["fixed"])


def shows_letters(question: WithOptions) -> bool:
    """Letters are also shown when the wording names one, since "both A and C" means nothing without them."""
    if question.letters:
        return True
    return not _is_self_labelled(question) and any(map(_NAMES_LETTER.search, _references(question)))
