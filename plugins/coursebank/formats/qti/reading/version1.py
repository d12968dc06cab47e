"""A QTI 1.2 item. Its shape decides its type, and Canvas's name for the type settles what the shape leaves open."""

import html
import re
from decimal import Decimal
from xml.etree.ElementTree import Element

from coursebank.formats.from_data import Fields
from coursebank.formats.qti.reading import fields
from coursebank.formats.qti.reading.conditions import Condition, conditions_of, value_of
from coursebank.formats.qti.reading.fields import Answer, CannotRead, gap_mark, joined, number
from coursebank.formats.qti.reading.markup import ItemMarkup, inner_html
from coursebank.markup.fragments import words
from coursebank.model.problems import quoted
from coursebank.model.scores import FULL, NOTHING
from coursebank.model.text import GAP

_RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp", "response_extension")
_NAMED_FEEDBACK = {
    **dict.fromkeys(("general_fb", "general"), "explanation"),
    **dict.fromkeys(("correct_fb", "correct"), "if_right"),
    **dict.fromkeys(("general_incorrect_fb", "incorrect_fb", "incorrect"), "if_wrong"),
}
_FOR_LEARNERS = ("all", "candidate")
_BLANK_TYPES = ("fill_in_multiple_blanks", "multiple_dropdowns")
_EXACT_MATCHES = ("", "Equivalence", "TextEquivalence", "TextInChoices")


def metadata(element: Element) -> dict[str, str]:
    entries = (*element.findall("itemmetadata//qtimetadatafield"), *element.findall("qtimetadata/qtimetadatafield"))
    return {entry.findtext("fieldlabel", "").strip(): entry.findtext("fieldentry", "").strip() for entry in entries}


class Version1Item:
    def __init__(self, item: Element, markup: ItemMarkup) -> None:
        self._item = item
        self._markup = markup
        self._metadata = metadata(item)
        self._type = self._metadata.get("question_type", "").removesuffix("_question")
        self._responses = [e for part in item.findall("presentation") for e in part.iter() if e.tag in _RESPONSES]
        self._conditions = conditions_of(item)
        # The rules that test each response, so that a long match is not searched once for each of its rows.
        self._testing: dict[str | None, list[Condition]] = {}
        for condition in self._conditions:
            for ident in dict.fromkeys(test.get("respident") for test in condition.tests):
                self._testing.setdefault(ident, []).append(condition)
        self._said: Fields = {"hints": []}
        # What is neither general nor placed yet, by its ident.
        self._feedback: dict[str, str] = {}
        self._placed: set[str] = set()
        self._read_feedback()

    def read(self) -> Fields:
        own = self._by_type()
        said = self._said | own
        rest = [text for ident, text in self._feedback.items() if ident not in self._placed]
        said["explanation"] = joined(said.get("explanation", ""), *rest)
        if "grader_notes" in said and said["type"] != "explain" and said.pop("grader_notes"):
            self._markup.changes.append("its feedback for teachers is left out")
        if said["type"] != "note" and (
            points := self._metadata.get("points_possible") or self._metadata.get("cc_weighting")
        ):
            said["points"] = abs(number(points)).normalize() + 0
        return said if "text" in said else said | {"text": self._stem()}

    def _by_type(self) -> Fields:
        responses = self._responses
        if (calculated := self._item.find(".//calculated")) is not None:
            return self._calculated(calculated)
        if self._type == "file_upload":
            self._markup.changes.append("it asks for a file, but learners type their answer here")
        if self._type in ("essay", "file_upload") or "essay" in self._metadata.get("cc_profile", ""):
            return {"type": "explain"}
        if not responses:
            if self._type not in ("", "text_only"):
                raise CannotRead("it has no answers")
            return {"type": "note"}
        if any(
            not (_is_menu(r) or r.tag in _RESPONSES[1:3]) or r.find("render_hotspot") is not None for r in responses
        ):
            raise CannotRead(f"its type, {quoted(self._type or responses[0].tag)}, cannot be shown")
        if self._type in _BLANK_TYPES:
            return self._named_blanks()
        if self._type == "categorization":
            return self._categories()
        if self._type == "matching" or (len(responses) > 1 and self._has_rows()):
            return self._matching()
        if len(responses) > 1:
            gaps = [fields.choice(self._options(r)) if _is_menu(r) else self._typed(r) for r in responses]
            return fields.with_gaps(self._stem(marks_gaps=True), gaps)
        return self._single(responses[0])

    def _has_rows(self) -> bool:
        """Whether its menus all offer the same, and have their items inside them."""
        menus = {tuple(self._labels(response).values()) for response in self._responses}
        return len(menus) == 1 and any(menus) and any(map(self._prompt, self._responses))

    def _single(self, response: Element) -> Fields:
        cardinality = response.get("rcardinality", "").lower()
        if not _is_menu(response):
            is_marked = self._type or any(condition.tests for condition in self._conditions)
            return self._typed(response) if is_marked else {"type": "explain"}
        if cardinality == "ordered":
            return fields.order(self._labels(response), self._best(response))
        stated = response.find("render_choice[@shuffle]")
        shuffle = {} if stated is None else {"shuffle": stated.attrib["shuffle"].lower() == "yes"}
        if cardinality == "multiple" or self._type == "multiple_answers":
            return fields.multiple(self._options(response, several=True)) | shuffle
        own = fields.choice_or_true_false(self._options(response), self._said)
        return own | shuffle if "options" in own else own

    def _html(self, element: Element, marks_gaps: bool = False) -> str:
        """All the material below an element, but for that of its answers."""
        pieces = []
        for child in element:
            if child.tag in ("mattext", "matemtext", "mat_formattedtext"):
                pieces.append(_text_as_html(child))
            elif child.tag == "matimage":
                inside = f"data:{child.get('imagtype', 'image/jpeg')};base64,{''.join(value_of(child).split())}"
                pieces.append(f'<img src="{html.escape(child.get("uri") or inside)}">')
            elif child.tag == "matbreak":
                pieces.append("<br>")
            elif child.tag in ("mataudio", "matvideo", "matapplet", "matapplication"):
                self._markup.changes.append(f"its <{child.tag}> is left out")
            elif child.tag in _RESPONSES and marks_gaps:
                pieces += self._html(child), gap_mark(self._responses.index(child))
            elif child.tag in _RESPONSES:
                # A lone response may hold the question's words, or have them on both sides.
                if len(self._responses) == 1 and self._type not in (*_BLANK_TYPES, "matching"):
                    pieces += self._html(child), GAP * (not _is_menu(child) and child is not element[-1])
            elif child.tag not in ("response_label", "altmaterial", "qticomment"):
                pieces.append(self._html(child, marks_gaps))
        return " ".join(filter(None, pieces))

    def _prompt(self, element: Element) -> str:
        return self._markup.finished(self._html(element))

    def _stem(self, marks_gaps: bool = False) -> str:
        parts = (self._html(part, marks_gaps) for part in self._item.findall("presentation"))
        return self._markup.finished(joined(html.escape(self._item.get("instructions", "")), *parts))

    def _read_feedback(self) -> None:
        places = self._places_of_feedback()
        for element in self._item.findall("itemfeedback"):
            ident, text = element.get("ident", ""), self._prompt(element)
            is_solution = element.find("solution") is not None
            is_for_graders = is_solution and "essay" in self._type + self._metadata.get("cc_profile", "")
            if is_for_graders or element.get("view", "all").lower() not in _FOR_LEARNERS:
                self._add("grader_notes", text)
            elif element.find("hint") is not None:
                self._said["hints"] += filter(None, [text])
            elif place := _NAMED_FEEDBACK.get(ident.lower()) or places.get(ident):
                self._add(place, text)
            elif text:
                self._feedback[ident] = text

    def _add(self, place: str, text: str) -> None:
        self._said[place] = joined(self._said.get(place, ""), text)

    def _places_of_feedback(self) -> dict[str, str]:
        """A rule that tests nothing applies to every answer, but after the right one only to wrong ones."""
        places: dict[str, str] = {}
        is_after_right = False
        for rule in self._conditions:
            if not rule.tests:
                places |= dict.fromkeys(
                    rule.shows, "if_wrong" if is_after_right or rule.has_negation else "explanation"
                )
            elif rule.score > 0 and (rule.has_negation or sum(test.tag == "varequal" for test in rule.tests) > 1):
                places |= dict.fromkeys(rule.shows, "if_right")
            is_after_right = is_after_right or rule.score > 0
        return places

    def _take(self, *idents: str) -> str:
        self._placed.update(idents)
        return joined(*(self._feedback.get(ident, "") for ident in idents))

    def _rules(self, response: Element) -> tuple[list[Condition], str | None]:
        if len(self._responses) == 1:
            return self._conditions, None
        return self._testing.get(response.get("ident"), []), response.get("ident")

    def _labels(self, response: Element) -> dict[str, str]:
        return {label.get("ident", ""): self._label(label) for label in response.iter("response_label")}

    def _label(self, label: Element) -> str:
        return self._prompt(label) or html.escape(value_of(label), quote=False)

    def _best(self, response: Element) -> list[str]:
        """The values in the rule that scores most."""
        rules, ident = self._rules(response)
        scoring = [rule for rule in rules if rule.score > 0 and rule.values(ident)]
        return max(scoring, key=lambda rule: rule.score).values(ident) if scoring else []

    def _options(self, response: Element, several: bool = False) -> list[Answer]:
        rules, ident = self._rules(response)
        scores: dict[str, Decimal] = {}
        shown: dict[str, list[str]] = {}
        for rule in rules:
            for value in (values := rule.values(ident)):
                scores[value] = max(rule.score, scores.get(value, NOTHING))
                shown.setdefault(value, []).extend(rule.shows * (len(values) == 1))
        # One rule for the whole set of ticks outranks any for part of it.
        if several and any(rule.score > 0 and len(rule.values(ident)) > 1 for rule in rules):
            scores = dict.fromkeys(self._best(response), FULL)
        labels = self._labels(response)
        if any(score > 0 and value not in labels for value, score in scores.items()):
            raise CannotRead("its right answer is not one of its options")
        return [
            Answer(text, scores.get(name, NOTHING), self._take(*shown.get(name, ()), f"{name}_fb", name))
            for name, text in labels.items()
        ]

    def _typed(self, response: Element) -> Fields:
        rules, ident = self._rules(response)
        is_numeric = (
            self._type == "numerical"
            or response.tag == "response_num"
            or any(box.get("fibtype", "").lower() in ("decimal", "integer", "scientific") for box in response)
        )
        answers: dict[tuple[str, str], Answer] = {}
        for rule in rules:
            tests = rule.about(ident)
            if any(test.tag == "varsubstring" for test in tests):
                self._markup.changes.append(
                    "it accepts any answer that contains a text, but here the whole answer must match"
                )
            for text, tolerance in _numbers(tests) if is_numeric else ((value_of(test), "") for test in tests):
                _, score, feedback, _ = answers.get((text, tolerance), Answer(text))
                said = joined(feedback, self._take(*rule.shows))
                answers[text, tolerance] = Answer(text, max(score, rule.score), said, tolerance)
        has_case = any(test.get("case", "").lower() == "yes" for rule in rules for test in rule.about(ident))
        return fields.typed(list(answers.values()), is_numeric, has_case)

    def _named_blanks(self) -> Fields:
        """Canvas writes each as [name] in the text."""
        names = [html.escape(r.get("ident", "").removeprefix("response_"), quote=False) for r in self._responses]
        if len(set(names)) < len(names):
            raise CannotRead("two of its blanks have the same name")
        marks = {name: gap_mark(index) for index, name in enumerate(names)}
        text = re.sub(r"\[([^][]*)\]", lambda found: marks.get(found[1], found[0]), self._stem())
        return fields.with_gaps(text, [self._blank(response) for response in self._responses])

    def _blank(self, response: Element) -> Fields:
        labels = list(response.iter("response_label"))
        if self._type == "multiple_dropdowns" or any(e.get("answer_type") in ("dropdown", "wordbank") for e in labels):
            return fields.choice(self._options(response))
        rules = {label.get("scoring_algorithm", "") for label in labels}
        if "TextRegex" in rules:
            raise CannotRead("it checks a blank with a regular expression")
        if not rules.issubset(_EXACT_MATCHES):
            self._markup.changes.append(
                "it accepts answers that are close or longer, but here the whole answer must match"
            )
        # Canvas accepts every answer that it lists, though its rules name only the first.
        answers = [Answer(words(self._label(e)), FULL, self._take(f"{e.get('ident')}_fb")) for e in labels]
        return fields.typed(answers, is_numeric=False)

    def _matching(self) -> Fields:
        pairs = []
        partners: list[str] = []
        for response in self._responses:
            labels, item = self._labels(response), self._prompt(response)
            pairs.append((item, labels.get(next(iter(self._best(response)), ""), "")))
            partners += labels.values()
            if said := self._take(response.get("ident", "").removeprefix("response_") + "_fb"):
                self._add("if_wrong", f"<div><strong>{item}</strong></div>{said}")
        return fields.match(pairs, partners)

    def _categories(self) -> Fields:
        """Each thing is matched with its category."""
        labels, names = self._labels(self._responses[0]), list(map(self._prompt, self._responses))
        sorted_into = zip(self._responses, names, strict=True)
        pairs = [(labels.pop(ident, ""), name) for response, name in sorted_into for ident in self._best(response)]
        if labels:
            self._markup.changes.append("the answers that belong to no category are left out")
        return fields.match(sorted(pairs), names)

    def _calculated(self, calculated: Element) -> Fields:
        """Canvas exports the values that it drew, each set with its answer."""
        sets = calculated.findall("var_sets/var_set")
        if not sets:
            raise CannotRead("it has no generated values")
        names = {var.get("name", ""): f"v{index}" for index, var in enumerate(sets[0].findall("var"), 1)}
        names = {
            own: own if re.fullmatch(r"(?!answer$|v\d+$)[A-Za-z]\w*", own) else name for own, name in names.items()
        }
        rows = dict.fromkeys(
            (
                *((names.get(var.get("name", ""), "v0"), value_of(var)) for var in values.findall("var")),
                ("answer", f"{number(values.findtext('answer')):f}"),
            )
            for values in sets
        )

        def filled(text: str) -> str:
            return re.sub(r"[\[`]([^][`]+)[\]`]", lambda m: f"{{{{ {names[m[1]]} }}}}" if m[1] in names else m[0], text)

        is_percent = calculated.find("answer_tolerance[@margin_type='percent']") is not None
        tolerance = calculated.findtext("answer_tolerance", "").strip()
        return {name: filled(text) for name, text in self._said.items() if isinstance(text, str)} | {
            "type": "numeric",
            "text": filled(self._stem()),
            "answer": "{{ answer }}",
            "tolerance": tolerance and (tolerance.rstrip("%") + "%" if is_percent else tolerance),
            "rows": list(map(dict, rows)),
        }


def _is_menu(response: Element) -> bool:
    """Test banks write each row of a match as a group, in which one label is chosen."""
    is_row = response.tag == "response_grp" and response.get("rcardinality", "single").lower() == "single"
    return response.tag == "response_lid" or (is_row and response.find(".//render_choice") is not None)


def _text_as_html(text: Element) -> str:
    if len(text):
        return inner_html(text)
    if "html" in text.get("texttype", "").lower() or text.tag == "mat_formattedtext":
        return text.text or ""
    escaped = html.escape(value_of(text), quote=False).replace("\n", "<br>")
    return f"<em>{escaped}</em>" if text.tag == "matemtext" else escaped


def _numbers(tests: list[Element]) -> list[tuple[str, str]]:
    """Each value that a rule accepts, with its tolerance."""
    exact, lows, highs = (
        [number(test.text) for test in tests if test.tag.startswith(tag)] for tag in ("varequal", "vargt", "varlt")
    )
    if len(lows) != len(highs):
        raise CannotRead("it accepts a range of numbers with only one end")
    ranges = [sorted(ends) for ends in zip(lows, highs, strict=True)]
    found = [((low + high) / 2, (high - low) / 2) for low, high in ranges]
    for value in exact:
        if not any(value == middle for middle, _ in found):
            # The exact value comes first, since it is the one to show as the answer.
            margins = (min(value - low, high - value) for low, high in ranges)
            found.insert(0, (value, max([NOTHING, *margins])))
    return [(f"{value.normalize():f}", f"{margin.normalize():f}" if margin else "") for value, margin in found]
