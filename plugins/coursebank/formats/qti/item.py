"""One question, in the shapes that Canvas itself exports. Its importer goes by these, not by what QTI means."""

import html
import itertools
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import assert_never
from xml.etree.ElementTree import Element

from markupsafe import escape

from coursebank.formats.credits import credit_paragraph
from coursebank.formats.qti.decimals import accepted, scale_of, scaled
from coursebank.formats.qti.elements import element, material, metadata
from coursebank.formats.qti.marking import Carried, blanks_type, differences, why_by_hand
from coursebank.formats.writing.bundle import with_either_apostrophe
from coursebank.formats.writing.layout import Layout, in_language
from coursebank.formats.writing.mathjax import as_mathjax
from coursebank.formats.writing.media import extract_images
from coursebank.formats.writing.portable import PortableHtml, with_math
from coursebank.formats.writing.templates import macros
from coursebank.language import translatable
from coursebank.markup.fragments import words
from coursebank.markup.scan import Span
from coursebank.model.items import Note, QuestionOrNote, part_of
from coursebank.model.part import Part
from coursebank.model.scores import FULL, NOTHING, plain_number, share
from coursebank.model.text import GAP, Text
from coursebank.parts.choice.part import Choice, Multiple, TrueFalse
from coursebank.parts.cloze.part import Cloze
from coursebank.parts.explain.part import Explain
from coursebank.parts.label.part import Label
from coursebank.parts.match.part import Match
from coursebank.parts.numeric.part import Numeric
from coursebank.parts.order.part import Order
from coursebank.parts.short.part import Short
from coursebank.parts.static import Entry

IMAGES = "images/"
# Canvas replaces a longer text by an apology.
MAX_TEXT = 16 * 1024
MAX_TITLE = 255

_RESPONSE = "response1"
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class ItemWriter:
    """Adds the question's images to `images`, and what could not be carried to `lost`."""

    def __init__(
        self,
        question: QuestionOrNote,
        ident: str,
        portable: PortableHtml,
        images: dict[str, bytes],
        lost: set[str],
        mix: bool,
        opening: Sequence[Text],
    ) -> None:
        self._question = question
        self._ident = ident
        self._lost = lost
        self._language = portable.language
        self._part = part = part_of(question)
        self._by_hand = part and why_by_hand(part)
        # A blank's name must not stand in the text already.
        names = ("blank" + "x" * length for length in itertools.count())
        self._blank = next(name for name in names if f"[{name}" not in question.text.value.replace("[[", ""))
        self._layout = Layout(
            question,
            portable,
            lost,
            seed=ident,
            finish=lambda markup: extract_images(with_math(markup, partial(_for_canvas, lost)), IMAGES, images),
            gap=lambda place, _: f"({place}) {GAP}" if self._by_hand else f"[{self._blank}{place}]",
            shuffles_options=mix,
        )
        self._numbers = map(str, itertools.count(1001))
        self._scale = scale_of(part) if isinstance(part, Numeric) and not self._by_hand else 0
        self._stem = "".join(str(self._layout.html(text, inline=False)) for text in opening)
        self._stem += self._asked() + str(self._layout.optional("givens")).strip()
        self._responses: list[Element] = []
        self._conditions: list[Element] = []
        self._feedback: list[Element] = []

    def write(self) -> Element | None:
        question, layout = self._question, self._layout
        credit = credit_paragraph(question.credit, self._language) if question.credit else ""
        general = _joined(self._key(), layout.html(question.explanation, inline=False), credit)
        if self._part is None:
            if question.explanation:
                self._lost.add(translatable("a note's explanation, so it joins the text"))
            kind, self._stem = "text_only", _joined(self._stem, general)
        else:
            self._always(self._shows("general_fb", general))
            self._if_right = self._shows("correct_fb", layout.html(question.if_right))
            kind = self._ask(self._part)
            if_wrong = self._shows("general_incorrect_fb", layout.html(question.if_wrong))
            # A question that is marked by parts never stops at a right answer.
            if kind not in ("matching", "fill_in_multiple_blanks", "multiple_dropdowns"):
                self._always(if_wrong)
        if len(text := f"<div>{in_language(self._stem, self._language)}</div>") > MAX_TEXT:
            return None
        fields = {"question_type": f"{kind}_question", "points_possible": plain_number(points_of(question))}
        score = element("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
        return element(
            "item",
            element("itemmetadata", metadata(fields)),
            element("presentation", material(text), *self._responses),
            *[element("resprocessing", element("outcomes", score), *self._conditions)] * bool(self._conditions),
            *self._feedback,
            ident=self._ident,
            title=(question.title or question.id or words(str(layout.stem))[:60])[:MAX_TITLE],
        )

    def _asked(self) -> str:
        if not (self._scale and isinstance(self._part, Numeric)):
            return str(self._layout.stem_with_entry())
        power = f"10{f'-{self._scale}'.translate(_RAISED)}"
        how = self._language.t(
            "Give your answer in units of {power}. For example, for 5 × {power}, type 5.", power=power
        )
        stem = self._layout.stem_with_entry(f"× {power} {self._part.unit}".strip())
        return f"{stem!s}<p>{html.escape(how)}</p>"

    def _key(self) -> str:
        """Whatever Canvas does not mark by stands in the general feedback, for the teacher and the learner."""
        if (part := self._part) is None:
            return ""
        changes = [self._by_hand] if self._by_hand else list(differences(part))
        self._lost.update(changes)
        if changes or isinstance(part, Explain):
            return str(self._layout.answer(letters=False)).strip()
        return ""

    def _ask(self, part: Part) -> str:
        """Returns Canvas's name for the type."""
        if not isinstance(part, Carried):
            self._stem += str(self._layout.optional("asked")).strip()
            return self._essay()
        if self._by_hand:
            self._list_choices()
            return self._essay()
        match part:
            case Choice() | Multiple():
                prefix = "{}. " if part.shows_letters(self._question) else ""
                options = [
                    (f"{prefix.format(o.mark)}{o.html}", o.weight, o.feedback) for o in self._layout.form.options
                ]
                self._options(options, several=isinstance(part, Multiple))
                return "multiple_answers" if isinstance(part, Multiple) else "multiple_choice"
            case TrueFalse(answer=answer):
                true, false = html.escape(self._language.t("True")), html.escape(self._language.t("False"))
                self._options([(true, FULL * answer, ""), (false, FULL * (not answer), "")], several=False)
                # Canvas knows its own type by these English words.
                return "true_false" if (true, false) == ("True", "False") else "multiple_choice"
            case Numeric():
                return self._numeric(part)
            case Short():
                return self._short(part)
            case Cloze():
                return self._blanks(part)
            case Match() | Label() | Order():
                return self._matching()
            case Explain():
                return self._essay()
            case _:
                assert_never(part)

    def _list_choices(self) -> None:
        layout = self._layout
        if layout.form.rows:
            self._stem += f"<ul>{''.join(f'<li>{row.html}</li>' for row in layout.form.rows)}</ul>"
        if layout.form.options:
            self._stem += str(macros("parts/static.html", self._language).lettered(layout))

    def _essay(self) -> str:
        self._text_box()
        self._when([element("other")], [], stops=True)
        return "essay"

    def _options(self, options: Sequence[tuple[str, Decimal, str]], several: bool) -> None:
        idents = [next(self._numbers) for _ in options]
        self._menu(_RESPONSE, dict(zip(idents, (text for text, _, _ in options), strict=True)), several=several)
        for ident, (_, _, feedback) in zip(idents, options, strict=True):
            if shown := self._shows(f"{ident}_fb", feedback):
                self._when([_equals(ident)], shown, stops=False)
        weights = dict(zip(idents, (weight for _, weight, _ in options), strict=True))
        if several:
            ticks = (_equals(i) if weight > 0 else element("not", _equals(i)) for i, weight in weights.items())
            self._right([element("and", *ticks)])
        else:
            # The importer gives full marks to any answer that has some.
            for ident in (ident for ident, weight in weights.items() if weight == FULL):
                self._right([_equals(ident)])

    def _numeric(self, part: Numeric) -> str:
        self._text_box(fibtype="Decimal")
        for answer in (scaled(answer, self._scale) for answer in part.answers if answer.weight == FULL):
            ends = zip(("vargte", "varlte"), accepted(answer), strict=True)
            bounds = (element(test, f"{end:f}", respident=_RESPONSE) for test, end in ends)
            shown = self._shows(f"{next(self._numbers)}_fb", self._layout.html(answer.feedback))
            self._right([element("or", _equals(f"{answer.value:f}"), element("and", *bounds))], shown)
        return "numerical"

    def _short(self, part: Short) -> str:
        self._text_box()
        right = []
        for answer in (answer for answer in part.answers if answer.weight == FULL):
            spellings = _as_typed([part.pattern(answer).replace(r"\*", "*")])
            right += spellings
            if shown := self._shows(f"{next(self._numbers)}_fb", self._layout.html(answer.feedback)):
                for spelling in spellings:
                    self._when([_equals(spelling)], shown, stops=False)
        self._right([_equals(spelling) for spelling in right])
        return "short_answer"

    def _blanks(self, part: Cloze) -> str:
        layout = self._layout
        for place, (gap, spellings) in enumerate(zip(layout.gaps, layout.spellings, strict=True), 1):
            name = f"{self._blank}{place}"
            response = f"response_{name}"
            entries = {next(self._numbers): entry for entry in self._entries_of(gap, spellings)}
            self._menu(response, {ident: entry.html for ident, entry in entries.items()}, prompt=name)
            for ident, entry in entries.items():
                if shown := self._shows(f"{ident}_fb", entry.feedback):
                    self._when([_equals(ident, response)], shown, stops=False)
                if entry.weight == FULL:
                    self._earns_share(_equals(ident, response), len(layout.gaps))
        kind = blanks_type(part)
        assert kind
        return kind

    def _entries_of(self, gap: Layout | None, spellings: Sequence[str]) -> list[Entry]:
        """What a blank offers or accepts, in plain words."""
        if gap is None:
            return [Entry(escape(word)) for word in _as_typed(spellings)]
        if isinstance(gap.part, Short):
            answers = ((word, answer.feedback) for answer in gap.part.answers for word in _as_typed([answer.text]))
            return [Entry(escape(word), feedback=gap.html(feedback)) for word, feedback in answers]
        return [replace(option, html=escape(words(str(option.html)))) for option in gap.form.options]

    def _matching(self) -> str:
        """Canvas has no ordering, but matching each step with its place earns the same marks."""
        layout = self._layout
        if isinstance(self._part, Order):
            how = self._language.t_html("Give each its place in the order, from 1 for the first.")
            self._stem += f"<p>{how}</p>"
            partners = {str(place): str(place) for place in range(1, len(layout.form.rows) + 1)}
        elif any("<" in option.html or "\\(" in option.html or "$$" in option.html for option in layout.form.options):
            # A menu holds only plain text.
            self._stem += str(macros("parts/static.html", self._language).lettered(layout))
            partners = {option.mark: option.mark for option in layout.form.options}
        else:
            partners = {option.mark: option.html for option in layout.form.options}
        idents = {mark: next(self._numbers) for mark in partners}
        prompts = [row.html for row in layout.form.rows]
        if isinstance(self._part, Label):
            places = (pin.place_in_words(self._language) for pin in self._part.labels)
            prompts = [escape(self._language.labelled(str(number), place)) for number, place in enumerate(places, 1)]
        for row, prompt in zip(layout.form.rows, prompts, strict=True):
            response = f"response_{next(self._numbers)}"
            self._menu(response, {idents[mark]: text for mark, text in partners.items()}, prompt=prompt)
            self._earns_share(_equals(idents[row.mark], response), len(layout.form.rows))
        return "matching"

    def _text_box(self, **attributes: str) -> None:
        box = element("render_fib", element("response_label", ident="answer1"), **attributes)
        self._responses.append(element("response_str", box, ident=_RESPONSE, rcardinality="Single"))

    def _menu(self, response: str, texts: dict[str, str], several: bool = False, prompt: str | None = None) -> None:
        labels = (element("response_label", material(text), ident=ident) for ident, text in texts.items())
        content = [*([] if prompt is None else [material(prompt)]), element("render_choice", *labels)]
        cardinality = "Multiple" if several else "Single"
        self._responses.append(element("response_lid", *content, ident=response, rcardinality=cardinality))

    def _shows(self, ident: str, markup: str) -> list[Element]:
        """Keeps a text as feedback, and returns the action that shows it. An empty one needs none."""
        if not markup:
            return []
        self._feedback.append(
            element("itemfeedback", element("flow_mat", material(in_language(markup, self._language))), ident=ident)
        )
        return [element("displayfeedback", feedbacktype="Response", linkrefid=ident)]

    def _when(self, tests: Sequence[Element], actions: Sequence[Element], stops: bool) -> None:
        condition = element("conditionvar", *tests)
        self._conditions.append(element("respcondition", condition, *actions, continue_="No" if stops else "Yes"))

    def _always(self, actions: Sequence[Element]) -> None:
        if actions:
            self._when([element("other")], actions, stops=False)

    def _right(self, tests: Sequence[Element], shown: Sequence[Element] = ()) -> None:
        self._when(
            tests, [element("setvar", "100", action="Set", varname="SCORE"), *shown, *self._if_right], stops=True
        )

    def _earns_share(self, test: Element, parts: int) -> None:
        gain = element("setvar", plain_number(share(FULL, parts)), action="Add", varname="SCORE")
        self._when([test], [gain], stops=False)


def points_of(question: QuestionOrNote) -> Decimal:
    return NOTHING if isinstance(question, Note) else question.points


def _equals(value: str, response: str = _RESPONSE) -> Element:
    return element("varequal", value, respident=response)


def _joined(*blocks: str) -> str:
    present = [str(block) for block in blocks if block]
    return present[0] if len(present) == 1 else "".join(f"<div>{block}</div>" for block in present)


def _as_typed(spellings: Sequence[str]) -> list[str]:
    return with_either_apostrophe(" ".join(word.split()) for word in spellings)


def _for_canvas(lost: set[str], formula: Span) -> str:
    r"""Canvas loads MathJax for `\(` and `$$`, but not for `\[`."""
    tex = html.escape(as_mathjax(formula.content, lost), quote=False)
    return f"$${tex} $$" if formula.kind == "display" else rf"\({tex}{' ' * tex.endswith(chr(92))}\)"
