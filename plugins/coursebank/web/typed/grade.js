import { byParts, scoreOf } from "../core/grading.js";
import { atMost, exactly, readNumber, toFloat, twoReadings, whyUnreadable } from "./numbers.js";
import { plainQuantity } from "./units.js";
import { compareWords, isEmptyEntry } from "./words.js";

/**
 * @typedef {{answers: {value: string, low: string, high: string, weight: number}[], unit: string}} NumericKey
 * @typedef {{answers: {pattern: string, weight: number}[], caseSensitive: boolean}} ShortKey
 * @typedef {{blanks: string[][], caseSensitive: boolean}} ClozeKey
 *
 * `accents` says of each field whether other accents would have earned more.
 * @typedef {import("../core/grading.js").Mark & {accents?: boolean[]}} WordMark
 */

/**
 * @param {NumericKey["answers"]} answers
 * @param {import("./numbers.js").Fraction} value
 */
function byValue(answers, value) {
  const matched = answers.findIndex((answer) => {
    const [low, high] = [exactly(answer.low), exactly(answer.high)];
    return !!low && !!high && atMost(low, value) && atMost(value, high);
  });
  return { score: scoreOf(answers[matched]?.weight ?? 0), matched };
}

/**
 * @template {{weight: number}} T
 * @param {T[]} answers
 */
function bestOf(answers) {
  return answers.reduce((best, answer) => (answer.weight > best.weight ? answer : best));
}

/**
 * The literal stretches of a pattern, between its wildcards.
 * @param {string} pattern
 */
function stretchesOf(pattern) {
  return pattern.split(/(?<!\\)\*/).map((stretch) => stretch.replaceAll("\\*", "*"));
}

/**
 * The first answer that fits marks the entry. One that the author spelt just so comes before any that is only close.
 * @param {{stretches: string[], weight: number}[]} answers
 * @param {string} typed
 * @param {boolean} caseSensitive
 */
function byWording(answers, typed, caseSensitive) {
  const fits = answers.map(({ stretches }) => compareWords(stretches, typed, caseSensitive));
  const scoreAt = (/** @type {number} */ index) => scoreOf(answers[index]?.weight ?? 0);
  let matched = fits.findIndex((fit) => fit.isSame);
  if (matched < 0 || answers[matched].stretches.length > 1) {
    const close = fits.findIndex((fit) => fit.isAccepted());
    if (scoreAt(close) >= scoreAt(matched)) matched = close;
  }
  const score = scoreAt(matched);
  const accents = fits.some((fit, index) => scoreAt(index) > score && fit.differsInAccents());
  return { score, matched, accents: [accents] };
}

/**
 * For the build: the first answer that marks what a later and better one spells, and that later one.
 * @param {ShortKey} key
 */
export function findHiddenAnswer(key) {
  for (const [hidden, { pattern, weight }] of key.answers.entries()) {
    // No answer holds this character, so only a wildcard fits in a wildcard's place.
    const { score, matched } = markShort(key, stretchesOf(pattern).join("\uffff"));
    if (score < scoreOf(weight)) return [matched, hidden];
  }
  return null;
}

/**
 * @param {ShortKey} key
 * @param {string} typed
 */
function markShort({ answers, caseSensitive }, typed) {
  const patterns = answers.map(({ pattern, weight }) => ({ stretches: stretchesOf(pattern), weight }));
  return byWording(patterns, typed, caseSensitive);
}

/**
 * What else an entry could mean, each with the question to ask if that would earn more.
 * @param {string} typed
 * @param {string} unit
 * @param {string} marks
 * @param {import("./numbers.js").Reading} entry
 * @returns {Generator<[import("./numbers.js").Fraction, import("../core/grading.js").Invalid]>}
 */
function* otherValues(typed, unit, marks, { value, isPercent }) {
  if (isPercent) {
    const [whole, decimal] = [100, 1].map((times) =>
      String(Number((toFloat(value) * times).toPrecision(15))).replace(".", marks ? "," : "."),
    );
    yield [[value[0] * 100n, value[1]], { invalid: "twoPercentages", values: { whole, decimal } }];
  }
  // Some write 1.000 where spaces group digits, as in French. Before a power of ten, either mark is seldom for that.
  const text = plainQuantity(typed);
  const [, mark] = /^(?:[^.,]*[^\d.,])?[1-9]\d{0,2}([.,])\d{3}(?!\d)[^.,]*$/.exec(text) ?? [];
  const grouped = mark === (marks ? "." : ",") && readNumber(text.replace(mark, ""), unit, marks);
  if (grouped && "value" in grouped) yield [grouped.value, twoReadings(text, marks)];
}

/** @type {import("../core/grading.js").Grader} */
export const NUMERIC_GRADER = {
  grade(/** @type {NumericKey} */ { answers, unit }, [typed = "", marks = ""]) {
    if (isEmptyEntry(typed)) return { invalid: "typeOne" };
    const entry = readNumber(typed, unit, marks) ?? whyUnreadable(typed, unit, marks);
    if ("invalid" in entry) return entry;
    const mark = byValue(answers, entry.value);
    for (const [value, doubt] of otherValues(typed, unit, marks, entry))
      if (byValue(answers, value).score > mark.score) return doubt;
    return mark;
  },
  solve: (/** @type {NumericKey} */ { answers }) => [bestOf(answers).value],
};

/** @type {import("../core/grading.js").Grader} */
export const SHORT_GRADER = {
  grade: (key, [typed = ""]) => (isEmptyEntry(typed) ? { invalid: "typeOne" } : markShort(key, typed)),
  solve: (/** @type {ShortKey} */ { answers }) => [stretchesOf(bestOf(answers).pattern).join("…")],
};

/** @type {import("../core/grading.js").Grader} */
export const CLOZE_GRADER = {
  grade(/** @type {ClozeKey} */ { blanks, caseSensitive }, typed) {
    if (blanks.every((_, index) => isEmptyEntry(typed[index] ?? ""))) return { invalid: "typeOne" };
    const marks = blanks.map((spellings, index) => {
      const answers = spellings.map((word) => ({ stretches: [word], weight: 100 }));
      return byWording(answers, typed[index] ?? "", caseSensitive);
    });
    return { ...byParts(marks.map(({ score }) => score === 1)), accents: marks.flatMap(({ accents }) => accents) };
  },
  solve: (/** @type {ClozeKey} */ { blanks }) => blanks.map(([first]) => first),
};
