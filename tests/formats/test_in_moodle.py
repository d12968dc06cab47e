"""What a running Moodle does to a download: its filters, its list of weights and its ways of marking."""

import html
import re
from decimal import Decimal
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursebank.api.loading import load
from coursebank.formats.moodle.filters import past_filters
from coursebank.model.moodle_weights import MOODLE_WEIGHTS, moodle_weights
from coursebank.model.problems import Problems
from exports import bank, export
from seen import as_seen, seen_in

FACES = [
    *(":-)", ":)", ":-D", ";-)", ":-/", "V-.", ":-P", ":-p", "B-)", "^-)", "8-)", ":o)", ":-(", ":(", "8-.", ":-I"),
    *(":-X", "8-o", "P-|", "8-[", "(grr)", "xx-P", "|-.", "}-]", "(h)", "(heart)", "(y)", "(n)", "(martin)", "( )"),
]
SAME_WHEN_READ_BACK = r"""
questions:
  - {id: code, type: true-false, answer: true, text: "Is $x$ kept?\n\n```python\nd = {'x': 1}\n```"}
  - {id: prose, type: true-false, answer: true, text: 'Is $\left\{ x \right.$ in {*a*, *b*} or $\frac{1}{2}$?'}
  - {id: faces, type: choice, text: '`range(n)`', options: [{text: O(n), correct: true, feedback: f(y)}, O(1)]}
  - id: partners
    type: match
    text: Match.
    pairs: [{left: a, right: $x<y$}, {left: b, right: '`List<int>`'}, {left: c, right: '`&lt; $a$`'}]
  - {id: repeats, type: order, text: Order., steps: [Wash, O(n), Wash, Wash]}
  - {id: all-right, type: choice, text: Either., options: [{text: a, correct: true}, {text: b, correct: true}]}
"""
CHANGED = r"""
  - {id: blank, type: cloze, text: '$x$ in {*a*} is O(n), or [[O(n)]].'}
  - {id: macros, type: order, text: $\R$, explanation: $\N$, steps: [$\bm x$, $\argmax$]}
  - {id: gap, type: numeric, text: So _____ in all., label: L =, unit: m, answer: 3}
  - {id: unit-given, type: numeric, text: It is _____ m long., unit: m, answer: 3}
  - {id: negative, type: choice, text: Pick., options: [{text: a, correct: true}, {text: b, weight: -25}]}
  - {id: typed, type: short, text: Say., answers: [a, {text: b, weight: -50}]}
  - {id: weights, type: multiple, text: Tick., options: [{text: a, weight: 85}, {text: b, weight: 15}, c]}
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return bank(tmp_path_factory.mktemp("moodle"), SAME_WHEN_READ_BACK + CHANGED)


@pytest.fixture(scope="module", params=["gift", "moodle-xml"])
def download(request, source):
    output = export(source, request.param)[0]
    return output.rename(output.with_name("again.gift" if request.param == "gift" else "again.xml"))


@pytest.fixture(scope="module")
def stored(download):
    """Each question with its texts as Moodle stores them."""
    return {question.id: question for question in load(download, Problems())[1].questions}


def is_filtered(markup):
    """Whether the emoticon filter or the MathJax filter would change what is shown."""
    has_face = any(face in re.sub(r"\\\(.*?\\\)", "", markup) for face in FACES)
    return has_face or ("\\(" in markup and any("<" in stretch for stretch in re.findall(r"\{[^}]+\}", markup)))


def test_no_filter_changes_a_text(stored):
    option = stored["faces"].part.options[0]
    texts = [
        *(question.text for question in stored.values()),
        option.text,
        option.feedback,
        *stored["repeats"].part.steps,
    ]
    assert [text.value for text in texts if is_filtered(text.value.replace("[[O(n)]]", ""))] == []
    assert r"\(\frac{1}{2}\)" in stored["prose"].text.value


@given(st.lists(st.sampled_from([*FACES, *"{}-):( ", "&lt;", "<em>", r"\(\frac{a}{b}\)", r"\(\left\{\)"])))
def test_any_text_passes_the_filters_and_looks_the_same(parts):
    markup = "".join(parts)
    assert not is_filtered(past_filters(markup))
    assert html.unescape(past_filters(markup)) == html.unescape(markup)


def test_the_url_of_a_picture_stays_text():
    link = '<a href="https://example.org/a.png">https://example.org/a.png</a> https://example.org/'
    assert past_filters(f"<code>https://example.org/a.png</code>{link}") == (
        f"<code>https&#58;//example.org/a.png</code>{link}"
    )


def test_it_reads_back_as_the_same_questions(source, download):
    def without_category(questions):
        return [(kind, fields | {"category": None}) for kind, fields in questions[:6]]

    assert without_category(seen_in(download)) == without_category(seen_in(source))


def test_no_partner_looks_like_a_tag(stored):
    partners = [pair.right.value for pair in stored["partners"].part.pairs]
    assert partners == [r"\(x&lt;y\)", "List&lt;int&gt;", "&amp;lt; &#36;a&#36;"]


def test_a_partner_too_long_for_moodle_does_not_stop_the_import(tmp_path):
    pairs = f"[{{left: a, right: {'b' * 256}}}, {{left: c, right: d}}]"
    output, advice = export(bank(tmp_path, f"questions: [{{type: match, text: M, pairs: {pairs}}}]"), "moodle-xml")
    assert "each pair becomes a question of its own" in advice
    types = [question.get("type") for question in ElementTree.parse(output).iter("question")]
    assert types == ["description", "multichoice", "multichoice"]


def test_repeated_steps_differ(download):
    assert len(set(re.findall(r"Wash(?:<!--.*?-->)?", download.read_text("utf-8")))) == 3


def test_a_choice_with_every_option_right_has_no_empty_option(download):
    assert "~=" not in download.read_text("utf-8")


def test_katex_macros_are_expanded(stored):
    question = stored["macros"]
    assert [html.unescape(text.value) for text in (question.text, question.explanation, *question.part.steps)] == [
        *(r"\(\mathbb{R}\)", r"\(\mathbb{N}\)", r"\(\boldsymbol{x}\)", r"\(\operatorname*{arg\,max}\)")
    ]


def test_a_unit_goes_beside_the_gap_that_the_text_has(download, stored):
    assert stored["unit-given"].text.value == "It is _____ m long."
    if download.suffix == ".gift":
        assert stored["gap"].text.value == "So L = _____ m in all."
    else:
        assert "So L = _____ m in all." in re.sub("</?span[^>]*>", "", download.read_text("utf-8"))
        gap = stored["gap"]
        assert (gap.text.value, as_seen(gap.part.label)[0], gap.part.unit) == ("So _____ in all.", "L =", "m")


def test_scores_run_from_nothing_to_full(stored):
    assert [option.weight for option in stored["negative"].part.options] == [100, 0]
    assert [answer.weight for answer in stored["typed"].part.answers] == [100, 0]
    assert sum(option.weight for option in stored["weights"].part.options[:2]) == 100


@given(st.sets(st.integers(1, 99), max_size=7), st.sampled_from([1, -1]))
def test_weights_that_made_up_100_still_do(cuts, sign):
    ends = [0, *sorted(cuts), 100]
    listed = moodle_weights([Decimal(sign * (high - low)) for low, high in pairwise(ends)])
    assert all(weight in MOODLE_WEIGHTS and weight * sign > 0 for weight in listed)
    assert abs(sum(listed) * sign - 100) < Decimal("0.0001")


@pytest.mark.parametrize(
    ("weights", "listed"), [("50 25", "50 25"), ("60 60", "60 60"), ("44 44 13", "50 40 10"), ("100 -1 0", "100 -5 0")]
)
def test_other_weights(weights, listed):
    assert sorted(moodle_weights(list(map(Decimal, weights.split())))) == sorted(map(Decimal, listed.split()))
