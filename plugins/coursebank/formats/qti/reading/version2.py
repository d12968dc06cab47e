"""A QTI 2 item: XHTML with interactions in it, whose right answers are declared apart."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element

from coursebank.formats.from_data import Fields
from coursebank.formats.qti.reading import fields
from coursebank.formats.qti.reading.fields import Answer, CannotRead, gap_mark, joined
from coursebank.formats.qti.reading.markup import ItemMarkup, inner_html
from coursebank.formats.qti.reading.processing import Processing, UnknownRule, Value, as_number, mapping_of, values_in
from coursebank.model.problems import quoted
from coursebank.model.scores import FULL, NOTHING

# Each option is run through the item's rules, so a longer list is not.
MAX_TRIED_OPTIONS = 30

_INLINE = ("textEntryInteraction", "inlineChoiceInteraction")
_FEEDBACK = ("modalFeedback", "feedbackInline", "feedbackBlock")
_OPTIONS = ("simpleChoice", "inlineChoice", "simpleAssociableChoice", "gapText", "hottext")
_NOT_TEXT = (*_FEEDBACK, "gapText", "endAttemptInteraction", "stylesheet")


def as_version2(root: Element) -> None:
    """QTI 3 has the same elements, under names such as qti-item-body."""

    def camel(name: str) -> str:
        return re.sub(r"-(.)", lambda found: found[1].upper(), name.removeprefix("qti-"))

    for element in root.iter():
        if element.tag.startswith("qti-"):
            element.tag = camel(element.tag)
            element.attrib = {camel(name): value for name, value in element.attrib.items()}


class Version2Item:
    def __init__(self, item: Element, markup: ItemMarkup) -> None:
        self._item = item
        self._markup = markup
        self._processing = Processing(item)
        self._interactions = [e for e in item.iter() if e.tag.endswith("Interaction") and e.tag not in _NOT_TEXT]
        self._gaps = [e for e in item.iter() if e.tag in (*_INLINE, "gap")]
        in_options = {inner for e in item.iter() if e.tag in _OPTIONS for inner in e.iter()}
        self._feedback = [e for e in item.iter() if e.tag in _FEEDBACK and e not in in_options]
        # The right response to each interaction.
        self._keys: dict[str, Value] = {}

    def read(self) -> Fields:
        if self._item.find("templateProcessing/*") is not None or self._item.get("adaptive") == "true":
            raise CannotRead("it uses random values, or changes as it is answered")
        own = self._by_type()
        if for_graders := joined(*(self._html(e) for e in self._item.iter("rubricBlock") if _is_private(e))):
            if own["type"] == "explain":
                own["grader_notes"] = for_graders
            else:
                self._markup.changes.append("its notes for teachers are left out")
        if own["type"] != "note" and (points := as_number(self._processing.defaults.get("MAXSCORE", []))) > 0:
            own["points"] = points.normalize() + 0
        return own

    def _by_type(self) -> Fields:
        interactions = self._interactions
        text = joined(*map(self._html, self._item.findall("itemBody")))
        if not interactions:
            return {"type": "note", "text": text}
        if all(e.tag in (*_INLINE, "gapMatchInteraction") for e in interactions):
            gaps = {gap: own for interaction in interactions for gap, own in self._gaps_of(interaction)}
            if len(gaps) < len(self._gaps):
                raise CannotRead("it has a gap with no answers")
            return fields.with_gaps(text, [gaps[gap] for gap in self._gaps]) | self._said()
        if len(interactions) == 1:
            return self._block(interactions[0], is_alone=True) | {"text": text}
        parts = [self._block(e) | {"text": joined(*map(self._html, e.findall("prompt")))} for e in interactions]
        if not all(part["text"] for part in parts):
            raise CannotRead("it has several parts, and one of them has no prompt")
        return {"type": "parts", "text": text, "parts": parts} | self._said()

    def _html(self, element: Element) -> str:
        return self._markup.finished(inner_html(element, self._special))

    def _special(self, element: Element) -> str | None:
        if element.tag in (*_INLINE, "gap"):
            return gap_mark(self._gaps.index(element))
        if element.tag in _NOT_TEXT or (element.tag == "rubricBlock" and _is_private(element)):
            return ""
        if element.tag in ("prompt", "rubricBlock", "contentBody", "gapMatchInteraction", "hottextInteraction"):
            return f"<div>{inner_html(element, self._special)}</div>"
        if element.tag == "hottext":
            return f"<u>{inner_html(element, self._special)}</u>"
        if element.tag.endswith("Interaction"):
            prompts = element.findall("prompt") if len(self._interactions) == 1 else []
            return "".join(self._special(prompt) or "" for prompt in prompts)
        if element.tag == "include":
            self._markup.changes.append(f"the text that it includes from {quoted(element.get('href', ''))} is left out")
            return ""
        return None

    def _declaration(self, interaction: Element) -> Element:
        return self._processing.declarations.get(interaction.get("responseIdentifier", ""), interaction)

    def _key(self, interaction: Element) -> list[str]:
        declaration = self._declaration(interaction)
        key = values_in(declaration, "correctResponse")
        key = key or [value for value, score in mapping_of(declaration).items() if score > 0]
        self._keys[interaction.get("responseIdentifier", "")] = key[:1] if _is_single(declaration) else key
        return key

    def _choices(self, parent: Element) -> dict[str, Element]:
        return {e.get("identifier", ""): e for e in parent.iter() if e.tag in _OPTIONS}

    def _options(self, interaction: Element) -> list[Answer]:
        choices, declaration = self._choices(interaction), self._declaration(interaction)
        scores = dict.fromkeys(self._key(interaction), FULL)
        if _is_single(declaration):
            mapping = mapping_of(declaration)
            if any(score > 0 for score in mapping.values()):
                scores = mapping
            elif not scores and len(self._interactions) == 1:
                with suppress(UnknownRule):
                    scores = {name: as_number(got.get("SCORE", [])) for name, got in self._tried(interaction).items()}
                    self._keys[interaction.get("responseIdentifier", "")] = sorted(scores, key=scores.__getitem__)[-1:]
        scores = {_named(name, choices): score for name, score in scores.items() if score > 0}
        return [
            Answer(
                self._html(e),
                scores.get(name, NOTHING),
                joined(*(self._html(f) for f in e.iter() if f.tag in _FEEDBACK)),
            )
            for name, e in choices.items()
        ]

    def _tried(self, interaction: Element) -> dict[str, Mapping[str, Value]]:
        """The outcomes of picking each option."""
        names, response = self._choices(interaction), interaction.get("responseIdentifier", "")
        if len(names) > MAX_TRIED_OPTIONS:
            raise UnknownRule
        return {name: self._processing.outcomes({response: [name]}) for name in names}

    def _block(self, interaction: Element, is_alone: bool = False) -> Fields:
        shuffle = {"shuffle": interaction.get("shuffle") == "true"}
        match interaction.tag:
            case "choiceInteraction" | "hottextInteraction" if _is_single(self._declaration(interaction)):
                options = self._options(interaction)
                said = self._said_by_option(interaction, options) if is_alone else {}
                own = fields.choice_or_true_false(options, said)
                return own | shuffle if "options" in own else own
            case "choiceInteraction" | "hottextInteraction":
                own = fields.multiple(self._options(interaction)) | shuffle
            case "orderInteraction":
                choices = self._choices(interaction)
                right = [_named(name, choices) for name in self._key(interaction)]
                own = fields.order({name: self._html(choice) for name, choice in choices.items()}, right)
            case "matchInteraction" | "associateInteraction":
                own = self._match(interaction)
            case "extendedTextInteraction":
                own = {"type": "explain"}
            case "uploadInteraction":
                self._markup.changes.append("it asks for a file, but learners type their answer here")
                own = {"type": "explain"}
            case "sliderInteraction":
                own = self._typed(interaction)
            case tag:
                raise CannotRead(f"its {quoted(tag)} cannot be shown" + " beside other parts" * (tag in _INLINE))
        return own | self._said() if is_alone else own

    def _pairs(self, interaction: Element, known: Mapping[str, Element]) -> list[tuple[str, str]]:
        halves = (pair.partition(" ") for pair in self._key(interaction))
        return [(_named(first, known), _named(second, known)) for first, _, second in halves]

    def _match(self, interaction: Element) -> Fields:
        choices = self._choices(interaction)
        texts = {name: self._html(choice) for name, choice in choices.items()}
        pairs = self._pairs(interaction, choices)
        sets = [list(self._choices(group)) for group in interaction.findall("simpleMatchSet")]
        items, partners = sets if len(sets) == 2 else (list(dict(pairs)), [n for n in choices if n not in dict(pairs)])
        pairs = [pair if pair[0] in items else (pair[1], pair[0]) for pair in pairs]
        # Sorting things into groups is a match the other way round.
        if len(dict(pairs)) < len(pairs):
            items, partners, pairs = partners, items, [(second, first) for first, second in pairs]
        if len(dict(pairs)) < len(items):
            self._markup.changes.append("its items that have no partner are left out")
        pairs.sort(key=lambda pair: list(choices).index(pair[0]))
        return fields.match([(texts[left], texts[right]) for left, right in pairs], [texts[name] for name in partners])

    def _gaps_of(self, interaction: Element) -> Iterable[tuple[Element, Fields]]:
        shuffle = {"shuffle": interaction.get("shuffle") == "true"}
        if interaction.tag == "textEntryInteraction":
            yield interaction, self._typed(interaction)
        elif interaction.tag == "inlineChoiceInteraction":
            yield interaction, fields.choice(self._options(interaction)) | shuffle
        else:
            choices, gaps = self._choices(interaction), {e.get("identifier", ""): e for e in interaction.iter("gap")}
            right = {frozenset(pair) for pair in self._pairs(interaction, choices | gaps)}
            texts = {name: self._html(choice) for name, choice in choices.items()}
            for place, gap in gaps.items():
                options = [Answer(text, FULL * ({name, place} in right)) for name, text in texts.items()]
                yield gap, fields.choice(options) | shuffle

    def _typed(self, interaction: Element) -> Fields:
        declaration = self._declaration(interaction)
        mapping = mapping_of(declaration)
        best = max(mapping.values(), default=NOTHING)
        scores = dict.fromkeys(self._key(interaction), best if best > 0 else FULL) | mapping
        is_numeric = declaration.get("baseType") in ("float", "integer")
        tolerance = self._tolerance(interaction.get("responseIdentifier", "")) if is_numeric else ""
        answers = [Answer(text, score, tolerance=tolerance) for text, score in scores.items()]
        # Case counts where the item says so, or where it scores two spellings of a word differently.
        has_case = declaration.find("mapping/mapEntry[@caseSensitive='true']") is not None
        has_case |= len({(text.lower(), score) for text, score in scores.items()}) > len(set(map(str.lower, scores)))
        return fields.typed(answers, is_numeric, has_case)

    def _tolerance(self, response: str) -> str:
        for test in self._item.iter("equal"):
            margins = test.get("tolerance", "").split()
            if margins and any(operand.get("identifier") == response for operand in test):
                if len(set(margins)) > 1:
                    self._markup.changes.append(
                        "its tolerance differs above and below, so the lower one is used for both"
                    )
                return {"absolute": margins[0], "relative": f"{margins[0]}%"}.get(test.get("toleranceMode", ""), "")
        return ""

    def _shown(self, outcomes: Mapping[str, Value]) -> set[Element]:
        return {
            e
            for e in self._feedback
            if (e.get("identifier") in outcomes.get(e.get("outcomeIdentifier", ""), []))
            != (e.get("showHide") == "hide")
        }

    def _texts(self, shown: set[Element]) -> str:
        return joined(*(self._html(element) for element in self._feedback if element in shown))

    def _said(self) -> Fields:
        """The feedback, placed by what a right and a wrong response bring up."""
        if not self._feedback:
            return {}
        try:
            right = self._shown(self._processing.outcomes(self._keys))
            wrong = self._shown(self._processing.outcomes(dict.fromkeys(self._keys, ("-1e99",))))
        except (UnknownRule, CannotRead):
            right = wrong = set()
        return self._placed(right, wrong, right | wrong)

    def _said_by_option(self, interaction: Element, options: list[Answer]) -> Fields:
        """Also gives each option the feedback that only some options bring up."""
        try:
            shown = list(map(self._shown, self._tried(interaction).values())) if self._feedback else []
        except (UnknownRule, CannotRead):
            return self._said()
        tried = list(zip(options, shown, strict=False))
        groups = ([own for option, own in tried if (option.score > 0) == is_right] for is_right in (True, False))
        right, wrong = (set.intersection(*group) if group else set() for group in groups)
        for index, (option, own) in enumerate(tried):
            only_here = self._texts(own - (right if option.score > 0 else wrong))
            options[index] = option._replace(feedback=joined(option.feedback, only_here))
        return self._placed(right, wrong, set().union(*shown))

    def _placed(self, right: set[Element], wrong: set[Element], used: set[Element]) -> Fields:
        if self._texts(set(self._feedback) - used):
            self._markup.changes.append("some feedback is left out, since it is not for a right or a wrong answer")
        places = {"explanation": right & wrong, "if_right": right - wrong, "if_wrong": wrong - right}
        return {name: self._texts(shown) for name, shown in places.items()}


def _is_single(declaration: Element) -> bool:
    return declaration.get("cardinality", "single") == "single"


def _is_private(rubric: Element) -> bool:
    return "candidate" not in rubric.get("view", "").split()


def _named(name: str, known: Mapping[str, Element]) -> str:
    """Some programs pad an identifier's number with zeros in one place and not in the other."""
    if name in known:
        return name
    alike = [other for other in known if _unpadded(other) == _unpadded(name)]
    if len(alike) != 1:
        raise CannotRead("its right answer is not one of its options")
    return alike[0]


def _unpadded(name: str) -> str:
    return re.sub(r"(?<!\d)0+(?=\d)", "", name)
