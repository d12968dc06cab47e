import { byParts, scoreOf } from "../core/grading.js";
import { atMost, exactly, readNumber } from "./numbers.js";

/**
 * @typedef {{answers: {value: string, low: string, high: string, weight: number}[], unit: string}} NumericKey
 * @typedef {{answers: {pattern: string, weight: number}[], caseSensitive: boolean}} ShortKey
 * @typedef {{blanks: string[][], caseSensitive: boolean}} ClozeKey
 */

/**
 * @template {{weight: number}} T
 * @param {T[]} answers
 * @param {(answer: T) => boolean} fits
 */
function byFirstFit(answers, fits) {
  const matched = answers.findIndex(fits);
  return { score: scoreOf(answers[matched]?.weight ?? 0), matched };
}

/**
 * @param {NumericKey["answers"]} answers
 * @param {import("./numbers.js").Fraction} value
 */
function byValue(answers, value) {
  return byFirstFit(answers, (answer) => {
    const [low, high] = [exactly(answer.low), exactly(answer.high)];
    return !!low && !!high && atMost(low, value) && atMost(value, high);
  });
}

/**
 * @template {{weight: number}} T
 * @param {T[]} answers
 */
function bestOf(answers) {
  return answers.reduce((best, answer) => (answer.weight > best.weight ? answer : best));
}

/**
 * @param {string} text
 * @param {boolean} caseSensitive
 */
function comparable(text, caseSensitive) {
  const plain = text
    .normalize("NFC")
    .replace(/[‘’ʼ´′]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
  return caseSensitive ? plain : plain.toLowerCase();
}

/**
 * The literal stretches of a pattern, between its wildcards.
 * @param {string} pattern
 */
function stretchesOf(pattern) {
  return pattern.split(/(?<!\\)\*/).map((stretch) => stretch.replaceAll("\\*", "*"));
}

/**
 * @param {string} pattern
 * @param {string} text
 */
function fitsPattern(pattern, text) {
  const [first, ...middle] = stretchesOf(pattern);
  const last = middle.pop();
  if (last === undefined) return text === first;
  let position = first.length;
  for (const stretch of middle) {
    position = text.indexOf(stretch, position);
    if (position < 0) return false;
    position += stretch.length;
  }
  return text.startsWith(first) && text.endsWith(last) && position <= text.length - last.length;
}

/** @type {import("../core/grading.js").Grader} */
export const NUMERIC_GRADER = {
  grade(/** @type {NumericKey} */ { answers, unit }, [typed = "", marks = ""]) {
    if (!typed.trim()) return { invalid: "typeOne" };
    const entry = readNumber(typed, unit, marks);
    if (!entry) return { invalid: "notANumber" };
    if ("invalid" in entry) return entry;
    const mark = byValue(answers, entry.value);
    // Where spaces group digits, as in French, a point is a decimal mark. Some write 1.000 all the same.
    const doubt = marks === "," && readNumber(typed, unit, ",.");
    if (!doubt || !("invalid" in doubt)) return mark;
    const grouped = readNumber(typed.replace(".", ""), unit, marks);
    return grouped && "value" in grouped && byValue(answers, grouped.value).score > mark.score ? doubt : mark;
  },
  solve: (/** @type {NumericKey} */ { answers }) => [bestOf(answers).value],
};

/** @type {import("../core/grading.js").Grader} */
export const SHORT_GRADER = {
  grade(/** @type {ShortKey} */ { answers, caseSensitive }, [typed = ""]) {
    const entry = comparable(typed, caseSensitive);
    if (!entry) return { invalid: "typeOne" };
    return byFirstFit(answers, ({ pattern }) => fitsPattern(comparable(pattern, caseSensitive), entry));
  },
  solve: (/** @type {ShortKey} */ { answers }) => [stretchesOf(bestOf(answers).pattern).join("…")],
};

/** @type {import("../core/grading.js").Grader} */
export const CLOZE_GRADER = {
  grade(/** @type {ClozeKey} */ { blanks, caseSensitive }, typed) {
    const entries = blanks.map((_, index) => comparable(typed[index] ?? "", caseSensitive));
    if (!entries.some(Boolean)) return { invalid: "typeOne" };
    return byParts(
      blanks.map((spellings, index) => spellings.some((word) => comparable(word, caseSensitive) === entries[index])),
    );
  },
  solve: (/** @type {ClozeKey} */ { blanks }) => blanks.map(([first]) => first),
};
