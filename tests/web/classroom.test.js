import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { examineAnswer, FORMULA_GRADER } from "#parts/formula/grade.js";
import { NUMERIC_GRADER } from "#parts/numeric/grade.js";
import { SHORT_GRADER } from "#parts/short/grade.js";
import { runLibrary } from "./support.js";

runLibrary("compute-engine/latex-syntax.js");
const CASES = parse(readFileSync(new URL("classroom_marks.yml", import.meta.url), "utf8"), { schema: "failsafe" });
const SCORES = { right: 1, wrong: 0, asked: undefined };
const KINDS = {
  formula: [FORMULA_GRADER, (answer, { symbols = [] }) => ({ answer, ...examineAnswer(answer, symbols) })],
  number: [NUMERIC_GRADER, (value, { unit = "" }) => ({ answers: [{ low: value, high: value, weight: 100 }], unit })],
  word: [SHORT_GRADER, (pattern) => ({ answers: [{ pattern, weight: 100 }], caseSensitive: false })],
};

for (const [kind, [grader, keyOf]] of Object.entries(KINDS)) {
  test(`each ${kind} gets the mark that a teacher would give`, () => {
    const rows = CASES.filter((row) => kind in row);
    assert.ok(rows.length);
    const faults = rows.flatMap((row) => {
      const key = keyOf(row[kind], row);
      if (key.fault) return [`${row[kind]} is refused: ${key.fault}`];
      return Object.entries(SCORES).flatMap(([deserved, score]) =>
        (row[deserved] ?? []).flatMap((entry) => {
          const mark = grader.grade(key, [entry]);
          return mark.score === score
            ? []
            : `${entry} for ${row[kind]} is ${mark.invalid ?? mark.score}, not ${deserved}`;
        }),
      );
    });
    assert.equal(faults.length, 0, faults.join("\n"));
  });
}
