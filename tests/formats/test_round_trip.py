"""Writing and then reading loses nothing that the format can hold."""

from dataclasses import replace
from decimal import Decimal
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursebank.formats.gift.writer import GiftWriter
from coursebank.formats.moodle_xml.writer import MoodleXmlWriter
from coursebank.formats.registry import FORMATS
from coursebank.formats.writing.portable import PortableHtml
from coursebank.formats.yaml_bank.writer import write_json, write_yaml
from coursebank.language import Language
from coursebank.model.credit import Credit
from coursebank.model.items import Question, question_or_note
from coursebank.model.location import Location
from coursebank.model.moodle_weights import MOODLE_WEIGHTS
from coursebank.model.problems import Problems
from coursebank.model.scores import FULL, Tolerance
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Choice, Multiple, Option, TrueFalse
from coursebank.parts.explain.part import Explain
from coursebank.parts.match.part import Match, Pair
from coursebank.parts.numeric.part import Numeric, NumericAnswer
from coursebank.parts.order.part import Order
from coursebank.parts.short.part import Short, ShortAnswer
from seen import RENDERER, as_seen
from support import in_memory

SOURCE = Location(Path("bank"))
AWKWARD = [*"~=#{}:\\$%*<>&[]\"'/ ", "::", "//", "####", "->", "\\n", "[html]", "%50%", "$$", "\\(", "\\)", "0", "T"]
pieces = st.sampled_from([*AWKWARD, "a", "n", "eq", "top", "é", "赤", "$CATEGORY:"])
lines = st.lists(pieces, min_size=1, max_size=6).map(lambda parts: " ".join("".join(parts).split())).filter(bool)
formulas = st.sampled_from(
    [r"\frac{1}{2}", r"a \neq b", r"\nu < \{x\}", r"a \\ b", r"x \# y", "a~b = c", r"\text{a: b}"]
)
plain = st.lists(lines, min_size=1, max_size=2).map(lambda rows: Text("\n".join(rows), Format.PLAIN, SOURCE))
with_math = st.builds(
    lambda tex, sign: Text(f"So {sign}{tex}{sign} **holds**", Format.MARKDOWN, SOURCE),
    formulas,
    st.sampled_from(["$", "$$"]),
)
texts = plain | with_math
maybe = st.none() | texts
# Outside a multiple a negative one becomes 0, which test_in_moodle.py checks.
weights = st.sampled_from([weight for weight in MOODLE_WEIGHTS if weight >= 0])
numbers = st.decimals(-(10**6), 10**6, places=4)
credits = st.builds(Credit, author=lines, source=st.sampled_from(["", "https://example.org/?a=1&b#c"]), notice=lines)


def questions_of(part, explanation=maybe, **own):
    feedback = {name: own.pop(name) for name in ("if_right", "if_wrong") if name in own}
    return st.builds(
        question_or_note,
        st.builds(part, **own) if part else st.none(),
        location=st.just(SOURCE),
        id=st.sampled_from(["", "geo-7", "a]b"]),
        title=st.just("") | lines.filter(lambda title: "<" not in title),
        text=texts,
        explanation=explanation,
        tags=st.lists(st.sampled_from(["maps", "first year", "a]b"]), unique=True).map(tuple),
        category=tuples(lines.filter(lambda name: name != "top" and "\\" not in name), 1),
        credit=st.none() | credits,
        **feedback,
    )


def tuples(items, least=2):
    return st.lists(items, min_size=least, max_size=3).map(tuple)


def with_full_first(items, least):
    return tuples(items, least).map(lambda all_: (replace(all_[0], weight=FULL), *all_[1:]))


options = st.builds(Option, texts, weights, maybe)
ticks = st.builds(Option, texts, st.sampled_from(MOODLE_WEIGHTS), maybe)
partners = lines.map(lambda line: Text(line, Format.PLAIN, SOURCE))
# An answer with an apostrophe gains a second spelling, which test_downloads.py checks.
typed = lines.filter(lambda line: not any(sign in line for sign in ("->", "*", "'")))
tolerances = st.builds(Tolerance, numbers.map(abs))
questions = st.one_of(
    questions_of(Choice, options=with_full_first(options, 2)),
    questions_of(Multiple, options=with_full_first(ticks, 2)),
    questions_of(TrueFalse, answer=st.booleans(), if_right=maybe, if_wrong=maybe),
    questions_of(
        Numeric,
        answers=with_full_first(st.builds(NumericAnswer, numbers, tolerances, weights, maybe), 1),
        if_wrong=maybe,
    ),
    questions_of(Short, answers=with_full_first(st.builds(ShortAnswer, typed, weights, maybe), 1)),
    questions_of(Match, pairs=tuples(st.builds(Pair, texts, partners)), distractors=tuples(partners, 0)),
    questions_of(Order, steps=tuples(plain) | tuples(with_math)),
    questions_of(Explain),
    questions_of(None, explanation=st.none()),
)
banks = st.lists(questions, min_size=1, max_size=3)


def read(name, text, problems):
    reader = import_module(f"coursebank.formats.{FORMATS[name].folder}.reader")
    return reader.read(in_memory(SOURCE.path, text), problems, Language())


NO_LINKS = SimpleNamespace(course=SimpleNamespace(macros={}, pages=list, questions=(), cards=()))


def write_gift(bank):
    return GiftWriter(PortableHtml(RENDERER, links=NO_LINKS, site_address=None)).bundle(bank, "").content


@given(banks)
def test_gift(bank):
    problems = Problems()
    again = read("gift", write_gift(bank), problems)
    assert list(problems) == []
    assert as_seen(again.questions) == as_seen(bank)


@given(banks)
def test_moodle_xml(bank):
    problems = Problems()
    written = MoodleXmlWriter(PortableHtml(RENDERER, links=NO_LINKS, site_address=None)).bundle(bank, "").content
    assert as_seen(read("moodle-xml", written, problems).questions) == as_seen(bank)
    assert list(problems) == []


@given(banks)
def test_imported_text_rewritten_for_yaml(bank):
    imported = read("gift", write_gift(bank), Problems()).questions
    assert as_seen(read("yaml", write_yaml(imported), Problems()).questions) == as_seen(bank)


@pytest.mark.parametrize("write", [write_json, write_yaml])
@given(bank=banks)
def test_json_and_yaml(write, bank):
    problems = Problems()
    again = read("yaml", write(bank), problems)
    assert list(problems) == []
    assert as_seen(again.questions) == as_seen(bank)


@given(st.decimals(-100, 100, places=3))
def test_every_weight_written_is_one_that_moodle_lists(weight):
    text = Text("a", Format.PLAIN, SOURCE)
    question = Question(location=SOURCE, text=text, part=Multiple(options=(Option(text, weight),) * 2))
    assert Decimal(write_gift([question]).split("%")[1]) in MOODLE_WEIGHTS


@given(st.lists(st.sampled_from([*AWKWARD, "\n", "\n\n", "a", "1", "..", ">3", "$CATEGORY:"]), max_size=25))
def test_any_text_is_read_or_reported(parts):
    problems, text = Problems(), "".join(parts)
    bank = read("gift", text, problems)
    assert all(1 <= found.location.line <= text.count("\n") + 1 for found in (*problems, *bank.questions))


def test_a_partner_that_looks_like_the_start_of_math_survives_gift():
    left, right, other = (Text(words, Format.PLAIN, SOURCE) for words in ("a", "b", r"\("))
    bank = [Question(location=SOURCE, text=left, part=Match(pairs=(Pair(left, right),), distractors=(other,)))]
    assert as_seen(read("gift", write_gift(bank), Problems()).questions) == as_seen(bank)
