// The graders that read no typed numbers, words or formulas.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHOICE_GRADER, MULTIPLE_GRADER } from "#parts/choice/grade.js";
import { CODE_GRADER } from "#parts/code/grade.js";
import { EXPLAIN_GRADER } from "#parts/explain/grade.js";
import { MATCH_GRADER } from "#parts/match/grade.js";
import { ORDER_GRADER } from "#parts/order/grade.js";
import { outcome } from "./support.js";

const THIRDS = { weights: { a: 33.33333, b: 33.33333, c: 33.33333, d: -100 } };
const PAIRS = { pairs: { a: "x", "a-2": "y" } };
const STEPS = { order: ["a", "b", "a-2"] };
const TASK = { version: "v2", labels: ["one", "two"] };
const RUBRIC = { rubric: ["p", "q"] };

test("thirds make a full mark, and none is negative", () => {
  assert.equal(outcome(MULTIPLE_GRADER, THIRDS, ..."abc"), 1);
  assert.equal(outcome(MULTIPLE_GRADER, THIRDS, ..."ad"), 0);
});

test("items with the same wording may change places", () => {
  assert.equal(outcome(ORDER_GRADER, STEPS, "a-2", "b", "a"), 1);
  assert.equal(outcome(MATCH_GRADER, PAIRS, "a", "y", "a-2", "x"), 1);
  assert.equal(outcome(MATCH_GRADER, PAIRS, "a", "x", "a-2", "x"), 0.5);
});

test("an unfinished match costs no attempt, and earns its share when handed in", () => {
  const { invalid, partial } = MATCH_GRADER.grade(PAIRS, ["a", "x", "a-2", ""]);
  assert.deepEqual([invalid, partial.score], ["matchAll", 0.5]);
});

test("code is right only if it passed all of the present tests", () => {
  assert.equal(outcome(CODE_GRADER, TASK, "pass", "v2", "", ""), 1);
  assert.equal(outcome(CODE_GRADER, TASK, "pass", "v2", "", "failed"), 0);
  assert.equal(outcome(CODE_GRADER, TASK, "pass", "v1", "", ""), "notPython");
});

test("an essay earns the points that were ticked", () => {
  assert.equal(outcome(EXPLAIN_GRADER, RUBRIC, "Because.", "q"), 0.5);
  assert.equal(outcome(EXPLAIN_GRADER, RUBRIC, " ", "p", "q"), "typeOne");
});

test("each solution earns a full mark, and an empty response costs no attempt", () => {
  const choice = [CHOICE_GRADER, { weights: { a: 50, b: 100 } }];
  const cases = [
    choice,
    [MULTIPLE_GRADER, THIRDS],
    [MATCH_GRADER, PAIRS],
    [CODE_GRADER, TASK],
    [EXPLAIN_GRADER, RUBRIC],
  ];
  for (const [grader, key] of [...cases, [ORDER_GRADER, STEPS]])
    assert.equal(outcome(grader, key, ...grader.solve(key)), 1);
  for (const [grader, key] of cases) assert.equal(grader.grade(key, []).isEmpty, true);
});
