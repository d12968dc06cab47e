"""Which options are right. Every sign of that must agree, and none may be left for a learner to see."""

import re
from collections import Counter
from collections.abc import Sequence

from coursebank.formats.aiken.letters import letters_named
from coursebank.formats.typed import labels
from coursebank.formats.typed.blocks import TypedOption, TypedQuestion
from coursebank.formats.typed.codes import TYPED_KEY
from coursebank.formats.typed.lines import BOLD, HIGHLIGHT, Line, tags_on_all, text_of
from coursebank.model.names import letter
from coursebank.model.problems import Unreadable, quoted

_SAYS_RIGHT = re.compile(
    r"(?:[(\[](?:correct|right answer|correct answer|answer|richtig|correct[ao]|corret[ao]|bonne réponse)[)\]]"
    rf"|(?:<-+|←) ?correct(?: answer)?|[{labels.TICKS}]\ufe0f?|\[\*\]|\(\*\))\s*$",
    re.IGNORECASE,
)
# A star here may be part of the option, as in *p or char*.
_STARS = {
    "before": re.compile(r"\*\s*(?=[^*]+$)"),
    "after": re.compile(r"[^*]+\s\*\s*"),
    "joined": re.compile(r"[^*]+\*\s*"),
}
_ASKS_FOR_SEVERAL = re.compile(
    r"\b(?:all that apply|(?:select|choose|check|mark|tick|pick|which) (?:all|two|three|four|[2-9])|more than one"
    r"|mehrere|alle zutreffenden|todas las|todas as|toutes les|plusieurs)\b",
    re.IGNORECASE,
)
_LETTER_FIRST = re.compile(
    r"(?:option |choice )?[(\[]?([A-Za-z])(?:[.):,\]]+|\s+[-–—]|(?=\s+\(|\t|\s+\w{3,}:)|$)\s*", re.I
)
_SAME_WORD = {"t": "true", "f": "false"}


def _star_style(option: TypedOption) -> str:
    lines = option.lines
    text = text_of(lines)
    if "*" not in text or "*" in _code(lines):
        return ""
    return next(
        (name for name, star in _STARS.items() if (star.match if name == "before" else star.fullmatch)(text)), ""
    )


def _code(lines: Sequence[Line]) -> str:
    return "".join(
        sign for line in lines for sign, style in zip(line.text, line.styles, strict=True) if "code" in style
    )


def usual_star(questions: Sequence[TypedQuestion]) -> str:
    """Where most of a file's questions have a star in an option's text, if they do."""
    # In a short file, a star beside an answer line shows no habit.
    with_options = [q for q in questions if q.options and (len(questions) > 2 or not q.answers)]
    styles = Counter(style for question in with_options for style in set(map(_star_style, question.options)) if style)
    return next((style for style, count in styles.most_common(1) if count * 2 > len(with_options)), "")


def right_options(question: TypedQuestion, star: str) -> set[int]:
    """By their places. Takes the marks off the options, and raises Unreadable where they are missing or disagree."""
    options = question.options
    found = {f"the answer {quoted(line.text)}": _named_by(line, question) for line in question.answers}
    found["the star or tick"] = {index for index, option in enumerate(options) if _take_tick(option)}
    stars = [_star_style(option) for option in options]
    lone = [style for style in stars if style]
    if star not in stars and not any(found.values()) and len(lone) == 1 and lone[0] != "joined":
        star = lone[0]
    if star and not found["the star or tick"]:
        found["the star or tick"] = {index for index, style in enumerate(stars) if style == star}
        for index in found["the star or tick"]:
            _take_star(options[index], star)
    is_stated = any(found.values())
    tags = [tags_on_all(option.lines) for option in options]
    found["the highlight"] = _some([_has_highlight(option) for option in options])
    found["the bold text"] = _some([BOLD in own for own in tags]) or _some(
        [BOLD in tags_on_all([o.label]) for o in options]
    )
    found = {sign: places for sign, places in found.items() if places}
    if not found:
        remedy = 'put * before its letter, or add a line such as "Answer: B"'
        raise Unreadable(question.location, f"no option is marked as right; {remedy}", TYPED_KEY)
    (sign, right), *others = found.items()
    for other, places in others:
        if places != right:
            message = f"{sign} says {_letters(right)}, but {other} says {_letters(places)}; remove or correct one"
            raise Unreadable(question.location, message, TYPED_KEY)
    if len(right) > 1 and not is_stated and not _ASKS_FOR_SEVERAL.search(text_of(question.stem)):
        message = f"{sign} is on {_letters(right)}; keep it on one option, or put * before the letter of each right one"
        raise Unreadable(question.location, message, TYPED_KEY)
    # Any emphasis that only the right options have would give them away.
    telling = {BOLD, "u", "em"}.difference(*(own for index, own in enumerate(tags) if index not in right))
    for option, own in zip(options, tags, strict=True):
        option.lines = [line.without({HIGHLIGHT, *(telling & own)}) for line in option.lines]
    return right


def _some(flags: Sequence[bool]) -> set[int]:
    """What all options have marks none of them."""
    return set() if all(flags) else {index for index, flag in enumerate(flags) if flag}


def _has_highlight(option: TypedOption) -> bool:
    lines = (option.label, *option.lines)
    return any(
        HIGHLIGHT in style and not sign.isspace() for e in lines for sign, style in zip(e.text, e.styles, strict=True)
    )


def _letters(places: set[int]) -> str:
    return " and ".join(map(letter, sorted(places)))


def _take_tick(option: TypedOption) -> bool:
    first, last = option.lines[0], option.lines[-1]
    if (said := _SAYS_RIGHT.search(last.text)) and (said.start() or len(option.lines) > 1):
        option.lines[-1] = last[: said.start()]
    elif tick := re.match(rf"(?:[{labels.TICKS}]\ufe0f?|\[\*\])\s*(?=\S)", first.text):
        option.lines[0] = first[tick.end() :]
    else:
        return option.is_ticked
    return True


def _take_star(option: TypedOption, style: str) -> None:
    if style == "before":
        line = next(line for line in option.lines if "*" in line.text)
        option.lines[option.lines.index(line)] = line[line.text.index("*") + 1 :]
    else:
        option.lines[-1] = option.lines[-1][: option.lines[-1].text.rfind("*")]


def _wording(text: str) -> str:
    return " ".join(text.split()).strip('*. "“”').casefold()


def _named_by(answer: Line, question: TypedQuestion) -> set[int]:
    """From letters, an option's text, or a letter with its text or an explanation after it."""
    text, count = answer.text.strip(), len(question.options)
    wordings = [_wording(text_of(option.lines)) for option in question.options]
    said = _wording(text)
    said = _SAME_WORD.get(said, said) if set(wordings) == {"true", "false"} else said
    by_text = {index for index, wording in enumerate(wordings) if wording == said}
    is_run = re.fullmatch("A?B?C?D?E?F?G?H?", text) and not by_text
    by_letter = {ord(named) - ord("A") for named in (text if is_run else letters_named(text))}
    if not by_letter and (first := _LETTER_FIRST.match(text)) and not by_text:
        by_letter, rest = {ord(first[1].upper()) - ord("A")}, answer.stripped()[first.end() :]
        said = _wording(rest.text)
        # Brackets may be around the option's text, or a part of it.
        forms = (said, said.removeprefix("(").removesuffix(")"))
        by_text = {index for index, wording in enumerate(wordings) if wording in forms}
        if by_text & by_letter:
            by_text = by_letter
        elif (
            re.search(r"(?:^|[,;&/]|\b(?:and|or)\b)\s*\(?[A-Za-z](?:[.)](?!\w)|\s*(?:[,;]|$))", rest.text)
            and not by_text
        ):
            raise Unreadable(answer.location, f'{quoted(text)} may name several options; write it as "A, C"', TYPED_KEY)
        elif said and not by_text:
            label = labels.EXPLANATION.match(rest.text)
            question.feedback.setdefault("explanation", []).insert(0, rest[label.end() if label else 0 :])
    if by_letter and max(by_letter) >= count:
        by_letter = set()
    if (by_letter and by_text and by_letter != by_text) or (not by_letter and len(by_text) > 1):
        message = (
            f'{quoted(text)} could mean {_letters(by_letter | by_text)}; write the letter and its text, as "B) text"'
        )
        raise Unreadable(answer.location, message, TYPED_KEY)
    if not (by_letter or by_text):
        message = f"{quoted(text)} does not match an option; write a letter from A to {_letters({count - 1})}"
        raise Unreadable(answer.location, message, TYPED_KEY)
    return by_letter or by_text
