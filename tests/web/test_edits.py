"""Random edits to a course, put through the build's identities and the browser's own rules for stored answers."""

import json
import random
import subprocess
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest
from py_mini_racer import MiniRacer

from coursebank.course.keys import digest, identify
from coursebank.model.items import Question
from coursebank.model.location import Location
from coursebank.model.text import Format, Text
from coursebank.parts.choice.part import Choice, Option
from support import ROOT

SOURCE = Location(Path("bank.yml"))
# Neighbours look like each other's typos, whether they are or not.
WORDS = ["Iran", "Iraq", "fo", "of", "increase", "decrease", "120", "130", "Mercry", "Mercury", "form", "from"]
LEARNER = """
import {CHOICE_GRADER} from "#parts/choice/grade.js";
import {attempted, carriedOver, describing} from "#web/core/edits.js";
import {blankAnswer} from "#web/core/records.js";
import {formerKeys} from "#web/core/traits.js";
const onPage = ({weights, ...question}) => ({
    ...question, variant: "", work: () => [], solution: CHOICE_GRADER.solve({weights}),
    score: (response) => CHOICE_GRADER.grade({weights}, response).score ?? null,
});
const traitsBy = (questions) => new Map(questions.map(({key, traits}) => [key, traits]));
globalThis.afterEdits = (before, picks, after, newPicks) => {
    const stored = new Map(before.map((q, at) => [q.key, attempted(blankAnswer(), [picks[at]], onPage(q))]));
    const former = formerKeys(traitsBy(before), traitsBy(after));
    return after.map((question, at) => {
        const from = former.get(question.key) ?? question.key;
        if (!stored.has(from)) return null;
        const shown = carriedOver(stored.get(from), onPage(question));
        const reloaded = carriedOver(describing(shown, onPage(question)), onPage(question));
        return {from, shown, reloaded, again: attempted(reloaded, [newPicks[at]], onPage(question))};
    });
}
"""


@pytest.fixture(scope="module")
def after_edits():
    with MiniRacer() as engine:
        bundling = [ROOT / "node_modules/.bin/esbuild", "--bundle"]
        engine.eval(
            subprocess.run(bundling, input=LEARNER, cwd=ROOT, capture_output=True, text=True, check=True).stdout
        )
        yield lambda *arguments: json.loads(engine.eval(f"JSON.stringify(afterEdits(...{json.dumps(arguments)}))"))


def text(value):
    return Text(value, Format.PLAIN, SOURCE)


def choice(stem, wordings, right, **names):
    options = tuple(Option(text(wording), Decimal(100 * (wording == right))) for wording in wordings)
    return Question(location=SOURCE, text=text(stem), part=Choice(options=options), **names)


def wordings_of(question):
    return [option.text.value for option in question.part.options]


def right_of(question):
    return next(option.text.value for option in question.part.options if option.weight)


def published(questions):
    identities = identify(questions)
    return [
        {
            "key": identities[question.key].key,
            "traits": identities[question.key].traits,
            "text": question.text.value,
            "items": {digest(wording, 5): wording for wording in wordings_of(question)},
            "weights": {digest(right_of(question), 5): 100},
        }
        for question in questions
    ]


def random_question(rng, number):
    wordings = rng.sample(WORDS, 3)
    names = rng.choice([{}, {"id": f"q{number}"}, {"title": f"Title {number}"}])
    return choice(f"Which word suits case {number}?", wordings, rng.choice(wordings), **names)


def edited(rng, question, number):
    """It keeps its id, its title or its text."""
    wordings, right, stem = wordings_of(question), right_of(question), question.text.value
    for _ in range(rng.randrange(3)):
        old, new = rng.choice(wordings), rng.choice([word for word in WORDS if word not in wordings])
        neighbour = WORDS[WORDS.index(old) ^ 1]
        match rng.choice(["respell", "replace", "add", "remove", "rekey"]):
            case "respell" | "replace" as kind:
                new = neighbour if kind == "respell" and neighbour not in wordings else new
                wordings[wordings.index(old)], right = new, new if right == old else right
            case "add":
                wordings.append(new)
            case "remove" if old != right:
                wordings.remove(old)
            case "rekey":
                right = old
    rng.shuffle(wordings)
    names = {"id": question.id, "title": question.title}
    if rng.random() < 0.3:
        if question.id or question.title:
            stem = f"What would you say in situation {number}?"
        else:
            names = rng.choice([{"id": f"new{number}"}, {"title": f"New {number}"}])
    return choice(stem, wordings, right, **names)


@pytest.mark.parametrize("seed", range(4))
def test_no_edit_takes_a_score_or_shows_a_pick_that_was_not_made(after_edits, seed):
    rng, outcomes = random.Random(seed), set()
    for _ in range(40):
        old = [random_question(rng, number) for number in range(6)]
        moves = rng.sample(range(6), 6)
        new = [edited(rng, old[number], number) for number in moves]
        picks, new_picks = ([rng.choice(wordings_of(question)) for question in bank] for bank in (old, new))
        before = published(old)
        keys, new_keys = ([digest(pick, 5) for pick in chosen] for chosen in (picks, new_picks))
        results = after_edits(before, keys, published(new), new_keys)
        for number, question, new_pick, result in zip(moves, new, new_picks, results, strict=True):
            was, pick = old[number], picks[number]
            score = int(pick == right_of(was))
            is_as_seen = (question.text, right_of(question)) == (was.text, right_of(was))
            is_as_seen &= pick in wordings_of(question)
            outcomes.add(is_as_seen)
            assert result["from"] == before[number]["key"]
            for answer in (result["shown"], result["reloaded"]):
                assert [answer[name] for name in ("first", "best", "score", "attempts")] == [score, score, score, 1]
                assert list(answer["counted"]["items"].values()) == [pick]
                assert answer["response"] == ([keys[number]] if is_as_seen else [])
                assert (answer["checked"], answer["changed"]) == (is_as_seen, not is_as_seen)
            gains = not is_as_seen and not score and new_pick == right_of(question)
            assert result["again"]["first"] == (1 if gains else score)
            assert list(result["again"]["counted"]["items"].values()) == [new_pick if gains else pick]
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("before", "after", "is_shown"),
    [
        ("Which is nearst?", "Which is nearest?", True),
        ("Ice flaots.", "Ice floats.", True),
        ("Is ethane a gas?", "Is methane a gas?", False),
        ("Is it symmetric?", "Is it asymmetric?", False),
        ("Is Iran in Asia?", "Is Iraq in Asia?", False),
        ("Ice floats.", "Oil floats.", False),
        ("Ice does float.", "Ice does not float.", False),
        ("Is 1.5 small?", "Is 15 small?", False),
        ("Is 2 even?", "Is 2n even?", False),
        ("Henry VII ruled.", "Henry VIII ruled.", False),
        ("冰浮在水上", "冰不浮在水上", False),
    ],
)
def test_a_mark_is_shown_on_a_new_text_only_after_a_slip_of_the_keys(after_edits, before, after, is_shown):
    question, yes = choice(before, ["yes", "no"], "yes", id="q"), [digest("yes", 5)]
    [result] = after_edits(published([question]), yes, published([replace(question, text=text(after))]), yes)
    answer = result["shown"]
    assert (answer["checked"], answer["edited"], answer["changed"]) == (is_shown, is_shown, not is_shown)
    assert answer["first"] == 1


def test_questions_that_share_a_text_are_told_apart_by_their_options(after_edits):
    def bank(*options):
        return published([choice("Which is true?", wordings, wordings[0]) for wordings in options])

    before, picks = bank(["a", "b", "none"], ["c", "d", "none"]), [digest("a", 5), digest("d", 5)]
    results = after_edits(before, picks, bank(["c", "e", "none"], ["x", "y"], ["a", "b", "f"]), picks * 2)
    assert [result and result["from"] for result in results] == [before[1]["key"], None, before[0]["key"]]
