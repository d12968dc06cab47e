import assert from "node:assert/strict";
import { test } from "node:test";
import { SHORT_GRADER } from "#parts/short/grade.js";
import { checkTable, outcome } from "./support.js";

const keyOf = (pattern, caseSensitive) => ({ answers: [{ pattern, weight: 100 }], caseSensitive });

test("words fit their patterns", () => {
  const rows = [
    ["l'été", " L’ÉTÉ ", 1],
    ["photo*sis", "photosynthesis", 1],
    ["ab*ba", "aba", 0],
    ["a\\*b", "a*b", 1],
    ["a\\*b", "axb", 0],
    ["a.c", "abc", 0],
    [`${"*a".repeat(30)}*b`, "a".repeat(900), 0],
  ];
  checkTable((pattern, entry) => outcome(SHORT_GRADER, keyOf(pattern, false), entry), rows);
});

test("case counts when asked", () => {
  assert.deepEqual(
    ["Co", "CO"].map((entry) => outcome(SHORT_GRADER, keyOf("Co", true), entry)),
    [1, 0],
  );
});
