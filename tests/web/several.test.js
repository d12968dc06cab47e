// Questions that hold several parts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHOICE_GRADER, MULTIPLE_GRADER } from "#parts/choice/grade.js";
import { clozeGrader } from "#parts/cloze/grade.js";
import { MATCH_GRADER } from "#parts/match/grade.js";
import { NUMERIC_GRADER } from "#parts/numeric/grade.js";
import { SHORT_GRADER } from "#parts/short/grade.js";
import { joined, severalGrader, split } from "#web/several/grade.js";
import { outcome } from "./support.js";

const graderOf = (type) => GRADERS[type];
const GRADERS = {
  choice: CHOICE_GRADER,
  multiple: MULTIPLE_GRADER,
  numeric: NUMERIC_GRADER,
  short: SHORT_GRADER,
  match: MATCH_GRADER,
  cloze: clozeGrader(graderOf),
  parts: severalGrader(graderOf),
};

const word = (pattern) => ({ type: "short", key: { answers: [{ pattern, weight: 100 }], caseSensitive: false } });
const NUMBER = { type: "numeric", key: { answers: [{ value: "5", low: "4", high: "6", weight: 100 }], unit: "" } };
const MENU = { type: "choice", key: { weights: { yes: 100, near: 50, bad: -50 } } };
const PAIRS = { type: "match", key: { pairs: { a: "x", b: "y" } } };
const MIXED = { parts: [{ ...NUMBER, points: 2 }, MENU, word("a:b")] };

test("each part earns its share of the points, and an empty one nothing", () => {
  for (const [responses, asParts, asGaps] of [
    [[["5"], ["yes"], ["a:b"]], 1, 1],
    [[["5"], [], [""]], 0.5, 0.5],
    [[["9"], ["near"], ["A:B"]], 0.375, 0.375],
    [[["5"], ["bad"], [""]], 0.5, 0.375],
    [[["9"], ["bad"], [""]], 0, 0],
    [[[""], [], [" "]], "typeOne", "typeOne"],
  ]) {
    const response = joined(MIXED, responses);
    assert.deepEqual(split(MIXED, response), responses);
    assert.equal(outcome(GRADERS.parts, MIXED, ...response), asParts);
    assert.equal(outcome(GRADERS.cloze, MIXED, ...response), asGaps);
  }
});

test("a part that is unreadable or half done costs no attempt, and the rest count when handed in", () => {
  const unreadable = GRADERS.parts.grade(MIXED, ["0:five", "1:yes"]);
  assert.deepEqual([unreadable.invalid, unreadable.place, unreadable.partial.score], ["notANumber", 0, 0.25]);
  const halfDone = GRADERS.parts.grade({ parts: [MENU, PAIRS] }, ["0:yes", "1:a", "1:x", "1:b", "1:"]);
  assert.deepEqual([halfDone.invalid, halfDone.place, halfDone.partial.score], ["matchAll", 1, 0.75]);
});

test("a cloze of words keeps one plain text for each blank", () => {
  const key = { parts: [word("chat"), word("mangé")] };
  assert.deepEqual(GRADERS.cloze.solve(key), ["chat", "mangé"]);
  const { score, parts, marks } = GRADERS.cloze.grade(key, ["Chat", "mange"]);
  assert.deepEqual([score, parts, marks[1].accents], [0.5, [true, false], true]);
});

test("the solution earns a full mark at any depth, even where nothing is worth points", () => {
  const nested = { parts: [{ type: "cloze", key: MIXED }, PAIRS] };
  for (const key of [nested, { parts: [{ ...MENU, points: 0 }] }])
    assert.equal(outcome(GRADERS.parts, key, ...GRADERS.parts.solve(key)), 1);
});
