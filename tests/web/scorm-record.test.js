import assert from "node:assert/strict";
import { test } from "node:test";
import { blankAnswer } from "#web/core/records.js";
import { packed, RECORD_LIMIT, unpacked } from "#web/scorm/record.js";
import { timespanOf } from "#web/scorm/session.js";

const answerOf = (key, response, first) => ({
  ...blankAnswer(),
  ...{ traits: `${key}.b.c`, response, solution: ["c2e75"], items: { c2e75: "" }, checked: true, attempts: 1 },
  ...{ score: first, first, best: first, at: 1, solved: first === 1, changed: false, edited: false },
});

function through(answers) {
  const entries = new Map(Object.entries(answers).map(([key, answer]) => [`answer:${key}`, JSON.stringify(answer)]));
  const record = packed(entries, new Map());
  assert.ok(Buffer.byteLength(record.text) <= RECORD_LIMIT);
  const back = unpacked(record.text, Object.keys(answers));
  const answerAt = (key) => JSON.parse(back.entries.get(`answer:${key}`) ?? "null");
  return { ...record, ...back, answerAt, firstOf: (key) => answerAt(key)?.first ?? back.scores.get(key) };
}

test("answers that fit come back whole", () => {
  const answers = { "#a": answerOf("#a", ["c2e75"], 1), "#b": answerOf("#b", ['"é" \\ 😀'], 1 / 3) };
  answers["#b"].partHints = [0, 2];
  const { answerAt, isWhole } = through(answers);
  assert.deepEqual([answerAt("#a"), answerAt("#b"), isWhole], [answers["#a"], answers["#b"], true]);
});

test("an essay that does not fit keeps its score, and costs no other answer", () => {
  const { answerAt, isWhole } = through({ a: answerOf("a", ["é".repeat(3000)], 0.5), b: answerOf("b", ["x"], 1) });
  assert.deepEqual([answerAt("a").first, answerAt("a").response, answerAt("b").response], [0.5, [], ["x"]]);
  assert.equal(isWhole, false);
});

test("700 answers keep their scores, also through a second visit", () => {
  const keys = Array.from({ length: 700 }, (_, at) => `#question-${at}`);
  const scores = keys.map((_, at) => (at % 4) / 3);
  const back = through(Object.fromEntries(keys.map((key, at) => [key, answerOf(key, ["088ae"], scores[at])])));
  assert.deepEqual(keys.map(back.firstOf), scores);
  assert.equal(packed(back.entries, back.scores).text.length, back.text.length);
});

test("a record of this format opens in every release, and another tool's holds nothing", () => {
  const { entries } = unpacked('[1,{},{"seed":7,"answer:#a":["t.a","",["x"],["y"],[],1,2,3,1,0.5]}]', ["#a"]);
  const { response, hints, attempts, score, first, checked } = JSON.parse(entries.get("answer:#a"));
  assert.deepEqual([response, hints, attempts, score, first, checked], [["x"], 2, 3, 1, 0.5, true]);
  for (const text of ["", "null", "page=3", "[1]"]) assert.equal(unpacked(text, []).entries.size, 0);
});

test("time is written as SCORM 1.2 has it", () => {
  assert.deepEqual([0, 59_600, 100 * 3_600_000].map(timespanOf), ["00:00:00", "00:01:00", "100:00:00"]);
});
