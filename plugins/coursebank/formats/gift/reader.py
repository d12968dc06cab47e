"""Puts a GIFT file's blocks together as questions."""

import re
from dataclasses import astuple, replace
from itertools import pairwise

from coursebank.formats.codes import MISSING_TEXT, NOT_SUPPORTED
from coursebank.formats.gift.answers import read_answers
from coursebank.formats.gift.blocks import Block, read_blocks
from coursebank.formats.gift.comments import later_credit, opening_credit, read_id_and_tags, read_lesson
from coursebank.formats.gift.passage import SPACE, Passage
from coursebank.formats.moodle.answers import CannotShow
from coursebank.formats.moodle.embedded import read_cloze
from coursebank.formats.moodle.multilang import in_site_language, one_language
from coursebank.formats.moodle.reading import Reading, category_names, without_credit
from coursebank.language import Language
from coursebank.model.credit import Credit
from coursebank.model.items import Bank, Item, question_or_note
from coursebank.model.location import Location
from coursebank.model.problems import Problems, Unreadable
from coursebank.model.text import GAP, Format, Text
from coursebank.schema.limits import refuse_long
from coursebank.text_files import SourceFile

_HTML_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_GIFT_ONLY_ESCAPE = re.compile(r"\\(?=[:=])")


def read(file: SourceFile, problems: Problems, language: Language) -> Bank:
    return read_gift(file.text, file.start, problems, language)


def read_gift(text: str, start: Location, problems: Problems, language: Language) -> Bank:
    questions: list[Item] = []
    category: tuple[str, ...] = ()
    credit: Credit | None = None
    measured: Credit | None = None
    opening: list[str] = []
    left_out: list[str] = []
    for block in read_blocks(text, start, problems):
        comments = [comment for _, comment in block.comments]
        if block.category is not None:
            category = _category(block.category, Location(start.path, block.category_line))
        elif block.whole is None and not questions:
            opening += [*comments, ""]
        elif block.whole is None:
            credit = later_credit(comments, credit, stands_alone=True)
        else:
            try:
                question = _question(block, category, problems, language)
            except Unreadable as reason:
                problems.leave_out(reason)
                left_out += _names(block, language) if reason.location.is_exported else ()
                continue
            # A question that carries its credit has comments that only repeat it.
            own = [] if question.credit else [line for line in comments if not line.startswith(f"{question.lesson}: ")]
            if not questions:
                credit = opening_credit(opening)
                stated = later_credit(own, None, stands_alone=False)
                # Comments above the first question are still the file's opening, unless they name someone else.
                if not (credit and stated and any(map(all, zip(astuple(credit), astuple(stated), strict=True)))):
                    credit, own = opening_credit(opening + own), []
            if not question.credit and (applies := later_credit(own, credit, stands_alone=False) if own else credit):
                if applies is not measured:
                    refuse_long("this question's credit", astuple(measured := applies), question.location)
                question = replace(question, credit=applies)
            questions.append(question)
    return Bank(start, in_site_language(questions, text, problems, language), written_ids=tuple(left_out))


def _category(path: str, location: Location) -> tuple[str, ...]:
    return tuple(re.sub(r"\\([:#={}~])", r"\1", name) for name in category_names(path, location))


def _title(block: Block, language: Language) -> str:
    return " ".join(_HTML_TAG.sub("", one_language(block.title.unescaped(), language)).split()) if block.title else ""


def _names(block: Block, language: Language) -> list[str]:
    """What a lesson may call it by."""
    return [
        name
        for name in (read_id_and_tags(comment for _, comment in block.comments)[0], _title(block, language))
        if name
    ]


def _question(block: Block, category: tuple[str, ...], problems: Problems, language: Language) -> Item:
    assert block.whole is not None and block.before is not None
    location = block.whole.location
    text = _stem(block)
    reading: Reading = (None, {})
    explanation: Text | None = None
    if (answers := block.answers) is None:
        text, credit = without_credit(text)
        try:
            reading = read_cloze(text, problems) if block.gaps else reading
        except CannotShow as reason:
            raise Unreadable(location, f"{reason} cannot be shown; rewrite it", NOT_SUPPORTED) from None
    else:
        if (at := answers.syntax.rfind("####")) >= 0:
            answers, explanation = answers.cut(0, at).strip(), answers.cut(at + 4).text(text.format)
        reading = read_answers(answers, text.format, problems)
        explanation, credit = without_credit(explanation) if explanation else (None, None)
    title = _title(block, language)
    if not text.value:
        if not title:
            raise Unreadable(location, "this question has no text; write it before the {", MISSING_TEXT)
        text = replace(text, value=title)
    question_id, tags = read_id_and_tags(comment for _, comment in block.comments)
    lesson, lesson_title = read_lesson((comment for line, comment in block.comments if line < location.line), title)
    part, fields = reading
    fields = {"text": text, **fields}
    return question_or_note(
        part,
        location=location,
        id=question_id,
        title=title,
        explanation=explanation if explanation and explanation.value else None,
        tags=tags,
        category=category,
        lesson=lesson,
        lesson_title=lesson_title,
        credit=credit,
        **fields,
    )


def _stem(block: Block) -> Text:
    assert block.before is not None and block.whole is not None
    text_format, opening = block.before.take_format(Format.MOODLE)
    if block.gaps:
        # A gap keeps the escapes that are a cloze's own.
        bounds = [opening.start, *(bound for gap in block.gaps for bound in gap), opening.end]
        passages = (Passage(opening.lines, *ends) for ends in pairwise(bounds))
        value = "".join(
            _GIFT_ONLY_ESCAPE.sub("", each.typed) if index % 2 else each.unescaped()
            for index, each in enumerate(passages)
        )
        return opening.as_text(value, text_format)
    if block.after is None or not block.after.typed.strip():
        return opening.as_text(opening.unescaped().strip(SPACE), text_format)
    before = replace(opening, end=block.before.end)
    value = before.unescaped() + GAP + block.after.unescaped()
    return replace(before, end=block.whole.end).as_text(value.strip(SPACE), text_format)
