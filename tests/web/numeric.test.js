import assert from "node:assert/strict";
import { test } from "node:test";
import { NUMERIC_GRADER } from "#parts/numeric/grade.js";
import { checkAnyEntry, checkTable, outcome, randomFrom, RUNS } from "./support.js";

const between = (low, high, unit = "") => ({ answers: [{ low, high, weight: 100 }], unit });
// As `numberMarks` gives them.
const [FRENCH, GERMAN] = [",", ",."];

test("a tolerance includes its ends exactly", () => {
  const entries = [
    [1, ["2.68", "2.72", "2,72", "27/10", "+2.7", " 270% ", "27e-1", "２.７", "٢٫٧", "$2.70"]],
    [0, ["2.721", "2.6799999999999999999", "-2.7", "1e999"]],
    ["notANumber", ["abc", "2.7.", "2 7", "2,7,0", "1/2/3", ".", "2.7/"]],
    ["twoNumbers", ["2,700"]],
    ["typeOne", ["  "]],
  ];
  const rows = entries.flatMap(([expected, typed]) => typed.map((entry) => [entry, expected]));
  checkTable((entry) => outcome(NUMERIC_GRADER, between("2.68", "2.72"), entry), rows);
});

test("numbers are read as learners type them", () => {
  const rows = [
    [".823", "0.823", ""],
    ["0,125", "0.125", ""],
    ["−2.1", "-2.1", ""],
    ["1 000", "1000", ""],
    ["1\u202f000,5", "1000.5", ""],
    ["1,000,000", "1000000", ""],
    ["1.000.000", "1000000", ""],
    ["1,000.5", "1000.5", ""],
    ["1.000,5", "1000.5", ""],
    ["1.000", "1", ""],
    ["1/-2", "-0.5", ""],
    ["60%", "0.6", ""],
    ["$3,300", "3300", "dollars"],
    ["60 %", "60", "%"],
    ["5 kg", "5", "kg"],
  ];
  checkTable(
    (entry, value, unit) => outcome(NUMERIC_GRADER, between(value, value, unit), entry),
    rows.map((row) => [...row, 1]),
  );
});

test("a number is read by the marks of its page", () => {
  const rows = [
    [FRENCH, "3,142", "3.142", 1],
    [GERMAN, "3,142", "3.142", 1],
    [FRENCH, "3,142", "3142", 0],
    [GERMAN, "3,142", "3142", 0],
    [FRENCH, "1.000", "1000", "twoNumbersWithPoint"],
    [GERMAN, "1.000", "1000", "twoNumbersWithPoint"],
    [FRENCH, "$3,300", "3300", "twoNumbers"],
    [GERMAN, "$3,300", "3300", "twoNumbers"],
    [FRENCH, "3,300 $", "3.3", 1],
    [GERMAN, "3,300 $", "3.3", 1],
    [GERMAN, "1.000,5", "1000.5", 1],
    [GERMAN, "1 000,5", "1000.5", 1],
    [GERMAN, "1000.5", "1000.5", 1],
    [GERMAN, "1,000.5", "1000.5", 1],
    [GERMAN, "1.000", "1", "twoNumbersWithPoint"],
    [GERMAN, "1/1.000", "0.001", "twoNumbersWithPoint"],
    [GERMAN, "0.125", "0.125", 1],
    [GERMAN, "1.000.000", "1000000", 1],
    [FRENCH, "3.142", "3.142", 1],
    [FRENCH, "3.142", "5", 0],
    [FRENCH, "12,500 %", "0.125", 1],
    ["", "1,000", "1000", "twoNumbers"],
    ["", "\u200e-2.5", "-2.5", 1],
  ];
  checkTable((marks, entry, value) => outcome(NUMERIC_GRADER, between(value, value), entry, marks), rows);
});

test("where the unit is asked for, a missing or wrong one costs its penalty", () => {
  const answers = [
    { value: "5", low: "5", high: "5", weight: 100, unitPenalty: 25 },
    { value: "6", low: "6", high: "6", weight: 20, unitPenalty: 25 },
  ];
  const key = { answers, unit: "m", otherUnits: [["cm", "100"]] };
  const entries = [
    [1, [...NUMERIC_GRADER.solve(key), "5m", "500 cm"]],
    [0.75, ["5", "5 cm", "5 kg", "5 M"]],
    [0.2, ["6 m", "600 cm"]],
    [0, ["6", "500", "500 m", "7 kg"]],
    ["notANumber", ["m"]],
    ["oneNumber", ["2+3 m"]],
    ["twoNumbers", ["5,000 kg"]],
  ];
  const rows = entries.flatMap(([expected, typed]) => typed.map((entry) => [entry, expected]));
  checkTable((entry) => outcome(NUMERIC_GRADER, key, entry), rows);
});

test("any entry gets a mark or a hint at once", () => {
  const pieces = [..."0123456789.,/-+−%e $(٣２\xa0", "000", "e999999999", "e-999999999", "km", "Infinity", "0x"];
  checkAnyEntry(NUMERIC_GRADER, between("2", "3", "km"), pieces);
});

test("a number is marked as exact arithmetic has it", () => {
  const { below, pick } = randomFrom(1);
  for (let run = 0; run < RUNS; run++) {
    const [whole, divisor] = [BigInt(below(32)), BigInt(1 + below(12))];
    const decimals = pick(["0", "9".repeat(25), `${"0".repeat(24)}1`, "5"]);
    const [digits, scale] = [BigInt(whole + decimals), 10n ** BigInt(decimals.length)];
    const [entry, top, bottom] = pick([
      [`${whole}.${decimals}`, digits, scale],
      [`${whole}.${decimals}e-1`, digits, 10n * scale],
      [`-${whole}`, -whole, 1n],
      [`${whole}/${divisor}`, whole, divisor],
    ]);
    assert.equal(
      outcome(NUMERIC_GRADER, between("2", "3", "km"), entry),
      Number(2n * bottom <= top && top <= 3n * bottom),
      entry,
    );
  }
});
