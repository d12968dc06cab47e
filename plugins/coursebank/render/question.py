"""A question as a `<cb-question>`: its markup, and the answer key that its script marks by."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from zlib import crc32

from markupsafe import Markup, escape

from coursebank.course.keys import Identity, digest
from coursebank.language import active_language, percent, t, translatable, with_exponent
from coursebank.markup.scan import Span, blank_spellings
from coursebank.model import questions as model
from coursebank.model.credit import Credit
from coursebank.model.items import Item
from coursebank.model.names import letter
from coursebank.model.text import Text
from coursebank.parts.blank_keys import blank_keys, ungrouped
from coursebank.parts.choice.shuffling import has_fixed_order, shows_letters
from coursebank.rebuild_cache import recalled
from coursebank.render.assets import json_number
from coursebank.render.formulas import examine_formula
from coursebank.render.hidden_answers import warn_of_hidden_answer
from coursebank.render.page_text import PageText
from coursebank.render.templating import for_attribute, render

# Multiplying by this hides the pattern that a checksum leaves.
_GOLDEN = 0x9E3779B1


class Choosable(NamedTuple):
    """Something to pick, pair or move. Its key follows its wording, never its position."""

    key: str
    html: Markup
    # Set where the markup alone gives assistive technology no name for it.
    name: str = ""
    letter: str = ""


@dataclass(frozen=True, slots=True)
class _Body:
    template: str
    answer_key: dict[str, Any]
    values: dict[str, Any]
    # Texts that the script shows when they are earned, by the names that it knows them by.
    held_back: dict[str, Text | None] = field(default_factory=dict)
    stem: Markup | None = None


TYPE_NAMES = {
    "choice": translatable("Choice"),
    "multiple": translatable("Multiple"),
    "true-false": translatable("True or false"),
    "numeric": translatable("Numeric"),
    "short": translatable("Short answer"),
    "cloze": translatable("Blanks"),
    "match": translatable("Match"),
    "order": translatable("Order"),
    "explain": translatable("Explain"),
    "formula": translatable("Formula"),
    "code": translatable("Code"),
}


class Placement(NamedTuple):
    """A question where it stands on a page."""

    question: Item
    identity: Identity
    anchor: str
    number: int
    is_task: bool
    page_credit: Credit | None


def widget_html(placement: Placement, text: PageText) -> Markup:
    question = placement.question
    if isinstance(question, model.Code):
        from coursebank.render.code_tasks import check_task

        check_task(question, text.toolkit)

    def work() -> tuple[Markup, bool]:
        had_math, text.has_math = text.has_math, False
        markup = _with_variants(placement, text)
        has_math, text.has_math = text.has_math, had_math
        return markup, has_math

    markup, has_math = recalled(("widget", question.key), placement, text.toolkit.problems, work)
    text.has_math |= has_math
    return markup


def _with_variants(placement: Placement, text: PageText) -> Markup:
    question = placement.question
    if question.variation is None or len(question.variation.variants) == 1:
        return _Widget(question, placement, text).html()
    names = [digest(values, 8) for values in question.variation.variants]
    widgets = [_Widget(variant, placement, text) for variant in question.variants()]
    copies = Markup().join(widget.html(name, is_copy=True) for name, widget in zip(names, widgets, strict=True))
    return widgets[0].html(names[0], copies=copies)


class _Widget:
    def __init__(self, question: Item, placement: Placement, text: PageText) -> None:
        self._question = question
        self._placement = placement
        self._identity = placement.identity
        self._text = text

    def html(self, variant: str = "", is_copy: bool = False, copies: str = "") -> Markup:
        question, placement = self._question, self._placement
        body = self._body()
        held_back = {
            "explanation": question.explanation,
            "right": question.if_right,
            "wrong": question.if_wrong,
            **{f"hint{count}": hint for count, hint in enumerate(question.hints, 1)},
            **body.held_back,
        }
        return render(
            body.template,
            question=question,
            identity=placement.identity,
            anchor=escape(placement.anchor),
            number=placement.number,
            task_type=t(TYPE_NAMES.get(question.type, "")) if placement.is_task else "",
            variant=variant,
            is_copy=is_copy,
            copies=copies,
            # A name from Moodle is the teacher's own label, and may give the answer away.
            title="" if question.text.imported else question.title,
            answer_key=for_attribute(body.answer_key),
            stem=body.stem or self._text.html(question.text, inline=False),
            hints=bool(question.hints),
            held_back={
                name: self._text.html(text, inline=name != "explanation") for name, text in held_back.items() if text
            },
            credit=question.credit if question.credit != placement.page_credit else None,
            **body.values,
        )

    def _body(self) -> _Body:
        match question := self._question:
            case model.WithOptions():
                return self._options(question)
            case model.TrueFalse(answer=answer):
                options = [Choosable("true", escape(t("True"))), Choosable("false", escape(t("False")))]
                weights = {"true": 100 * answer, "false": 100 * (not answer)}
                return _Body("choice/choice", {"weights": weights}, {"options": options, "shuffle": False})
            case model.Numeric():
                return self._numeric(question)
            case model.Short():
                return self._short(question)
            case model.Cloze():
                return self._cloze(question)
            case model.Match():
                return self._match(question)
            case model.Order(steps=steps):
                items = [self._item(step, key, named=True) for step, key in zip(steps, _keys(steps), strict=True)]
                order = [item.key for item in items]
                return _Body("order/order", {"order": order}, {"steps": self._out_of_order(items)})
            case model.Formula():
                return self._formula(question)
            case model.Code():
                return self._code(question)
            case model.Explain():
                # A learner's own math is previewed in the page's fonts.
                self._text.has_math = True
                points = zip(question.rubric, _keys(question.rubric), strict=True)
                rubric = [self._item(point, key) for point, key in points]
                rubric = rubric or [Choosable("main", escape(t("It makes the main points, and gets none wrong.")))]
                answer_key = {"rubric": [point.key for point in rubric]}
                return _Body("explain/explain", answer_key, {"rubric": rubric}, {"solution": question.model_answer})
        return _Body("question/note", {}, {})

    def _item(self, text: Text, key: str, named: bool = False, label: str = "") -> Choosable:
        markup = self._text.html(text)
        name = self._text.words(text) if named or 'class="katex' in markup else ""
        return Choosable(key, markup, name, label)

    def _mixed(self, items: Sequence[Choosable]) -> list[Choosable]:
        """An order that says nothing of the answer, for paper and for pages without scripts."""
        return sorted(items, key=lambda item: crc32((item.key + self._identity.key).encode()) * _GOLDEN % 2**32)

    def _out_of_order(self, items: list[Choosable]) -> list[Choosable]:
        mixed = self._mixed(items)
        return mixed[1:] + mixed[:1] if [item.html for item in mixed] == [item.html for item in items] else mixed

    def _options(self, question: model.WithOptions) -> _Body:
        options, is_fixed = question.options, has_fixed_order(question)
        keys = _keys(option.text for option in options)
        is_lettered = is_fixed and shows_letters(question)
        items = [
            self._item(option.text, key, label=letter(index) if is_lettered else "")
            for index, (option, key) in enumerate(zip(options, keys, strict=True))
        ]
        weights = {key: json_number(option.weight) for key, option in zip(keys, options, strict=True) if option.weight}
        values = {"options": items if is_fixed else self._mixed(items), "shuffle": not is_fixed}
        feedback = {f"on-{key}": option.feedback for key, option in zip(keys, options, strict=True)}
        return _Body("choice/choice", {"weights": weights}, values, feedback)

    def _numeric(self, question: model.Numeric) -> _Body:
        answers = [
            {
                "value": f"{answer.value:f}",
                "low": f"{answer.bounds[0]:f}",
                "high": f"{answer.bounds[1]:f}",
                "weight": json_number(answer.weight),
            }
            for answer in question.answers
        ]
        best = max(question.answers, key=lambda answer: answer.weight)
        tolerance, language = best.tolerance, active_language()
        amount = language.with_own_marks(with_exponent(tolerance.amount)) or language.number(tolerance.amount)
        values = {
            "label": self._text.html(question.label) if question.label else "",
            "label_words": self._text.words(question.label) if question.label else "",
            "tolerance": (percent(tolerance.amount) if tolerance.percent else amount) if tolerance.amount else "",
        }
        answer_key: dict[str, Any] = {"answers": answers, "unit": question.unit}
        if shown := with_exponent(best.value):
            answer_key["withExponent"] = shown
        return _Body("typed/numeric", answer_key, values, _feedback(question))

    def _short(self, question: model.Short) -> _Body:
        written = question
        if question.answers and (digits := ungrouped(question.answers[0].text)):
            question = replace(question, answers=(*question.answers, replace(question.answers[0], text=digits)))
        answers = [{"pattern": question.pattern(a), "weight": json_number(a.weight)} for a in question.answers]
        answer_key = {"answers": answers, "caseSensitive": question.case_sensitive}
        warn_of_hidden_answer(written, answer_key, self._text.toolkit)
        return _Body("typed/short", answer_key, {}, _feedback(question))

    def _cloze(self, question: model.Cloze) -> _Body:
        blanks: list[list[str]] = []

        def as_field(span: Span) -> str:
            keys = blank_keys(span, question.text, self._text.toolkit.fragments)
            # Stored progress may hold a spelling with its markup, as the right answer.
            blanks.append(list(dict.fromkeys([*keys, *blank_spellings(span.content)])))
            # Every blank is as wide as its answer needs, in steps too coarse to give the length away.
            size = max(10, -(-max(map(len, keys)) // 10) * 10)
            return render("typed/blank", number=len(blanks), size=size)

        stem = self._text.html(question.text, inline=False, blank=as_field)
        return _Body("typed/cloze", {"blanks": blanks, "caseSensitive": question.case_sensitive}, {}, stem=stem)

    def _formula(self, question: model.Formula) -> _Body:
        symbols = examine_formula(question, self._text.toolkit)
        shown = [self._text.html(replace(question.answer_as_math, value=rf"\({symbol}\)")) for symbol in symbols]
        answer_key = {"answer": question.answer.value, "symbols": symbols}
        return _Body("formula/formula", answer_key, {"symbols": shown}, {"solution": question.answer_as_math})

    def _code(self, question: model.Code) -> _Body:
        from coursebank.render.code_tasks import as_listing, runtime_host, task_key

        toolkit, solution = self._text.toolkit, as_listing(question.solution, question.location)
        return _Body("code/code", task_key(question, toolkit), {"host": runtime_host(toolkit)}, {"solution": solution})

    def _match(self, question: model.Match) -> _Body:
        lefts = [pair.left for pair in question.pairs]
        rows = [self._item(left, key, named=True) for left, key in zip(lefts, _keys(lefts), strict=True)]
        texts = question.partners
        keys = dict(zip(texts, _keys(texts.values()), strict=True))
        partners = self._out_of_order([self._item(text, keys[value], named=True) for value, text in texts.items()])
        pairs = {row.key: keys[pair.right.value] for row, pair in zip(rows, question.pairs, strict=True)}
        # A menu holds only a short line of plain text, so anything more is listed beside it, by letter.
        is_listed = not all(map(self._text.is_only_words, texts.values())) or any(len(p.name) > 40 for p in partners)
        letters = [letter(index) for index in range(len(partners))] if is_listed else []
        return _Body("match/match", {"pairs": pairs}, {"rows": rows, "partners": partners, "letters": letters})


def _feedback(question: model.Numeric | model.Short) -> dict[str, Text | None]:
    return {f"on-{index}": text for index, text in enumerate(answer.feedback for answer in question.answers)}


def _keys(texts: Iterable[Text]) -> list[str]:
    """A text that stands twice gets the same digest, then a dash and its count."""
    seen: dict[str, int] = {}
    owners: dict[str, str] = {}
    keys = []
    for text in texts:
        wording = text.neutral or text.value
        key = digest(wording, 5)
        if owners.setdefault(key, wording) != wording:
            key = digest(wording, 16)
        seen[key] = seen.get(key, 0) + 1
        keys.append(key if seen[key] == 1 else f"{key}-{seen[key]}")
    return keys
