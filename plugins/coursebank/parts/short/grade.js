import { scoreOf } from "../../web/core/grading.js";
import { bestOf } from "../../web/core/scoring.js";
import { isEmptyEntry } from "../../web/typed/characters.js";
import { compareWords } from "./words.js";

/**
 * @typedef {{answers: {pattern: string, weight: number}[], caseSensitive: boolean}} ShortKey
 *
 * `accents` says whether other accents would have earned more.
 * @typedef {import("../../web/core/grading.js").Mark & {accents?: boolean}} WordMark
 */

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
  const isForeseen = answers[matched]?.stretches.length === 1;
  const lacksScripts = !isForeseen && fits.some((fit, index) => scoreAt(index) > score && fit.lacksScripts());
  return { score, matched, accents, lacksScripts };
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

/** @type {import("../../web/core/grading.js").Grader} */
export const SHORT_GRADER = {
  grade(key, [typed = ""]) {
    if (isEmptyEntry(typed)) return { invalid: "typeOne", isEmpty: true };
    const { lacksScripts, ...mark } = markShort(key, typed);
    // Few keyboards have a ², so m2 is asked about. An exam cannot ask, and 102 is not 10².
    return lacksScripts ? { invalid: "scripts", partial: mark } : mark;
  },
  solve: (/** @type {ShortKey} */ { answers }) => [stretchesOf(bestOf(answers).pattern).join("…")],
};
