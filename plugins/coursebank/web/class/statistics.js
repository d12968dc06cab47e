/** How each question did in a class. */

import { mean, sum } from "./gradebook.js";

/**
 * @typedef {import("./marking.js").Result} Result
 * @typedef {{wording: import("./pieces.js").Wording, variant: string, count: number}} Mistake
 *
 * @typedef {object} QuestionFigures
 * @property {string} key
 * @property {{name: string, result: Result}[]} answers
 * @property {number} success The mean score.
 * @property {number | null} discrimination
 * @property {Mistake[]} mistakes The commonest first.
 * @property {boolean} isSuspect Whether it looks wrongly keyed.
 */

const LEAST_ANSWERS = 5;
/** Below this, a question does little to tell strong learners from weak. */
export const LOW_DISCRIMINATION = 0.2;
/** Chance alone puts one question in twenty this many standard errors below zero. */
const SIGNIFICANT = 1.645;

/**
 * Pearson's, or null where either side does not vary.
 * @param {number[][]} pairs
 */
function correlation(pairs) {
  const [xs, ys] = [0, 1].map((side) => {
    const values = pairs.map((pair) => pair[side]);
    const middle = mean(values) ?? 0;
    return values.map((value) => value - middle);
  });
  const [xSpread, ySpread] = [xs, ys].map((values) => Math.sqrt(sum(values.map((value) => value ** 2))));
  if (Math.min(xSpread, ySpread) < 1e-9) return null;
  return Math.max(-1, Math.min(1, sum(xs.map((x, at) => x * ys[at])) / (xSpread * ySpread)));
}

/** @param {Result[]} results */
function mistakesIn(results) {
  /** @type {Map<string, Mistake>} */
  const mistakes = new Map();
  for (const { pieces, variant, score } of results) {
    for (const { wording, isRight, written } of score < 1 ? pieces : []) {
      if (isRight || written) continue;
      const name = JSON.stringify([wording, variant]);
      const mistake = mistakes.get(name) ?? { wording, variant, count: 0 };
      mistakes.set(name, mistake);
      mistake.count++;
    }
  }
  return [...mistakes.values()].sort((left, right) => right.count - left.count);
}

/**
 * The weakest first: those that look wrongly keyed, then by discrimination, and by success where that is not known.
 * Discrimination is the correlation of a question's score with the learner's mean score on their other questions.
 * @param {{name: string, results: Map<string, Result>, shown: Iterable<[string, Result]>}[]} learners How strong each
 *   is goes by all their `results`, and the figures are for the questions `shown`.
 * @returns {QuestionFigures[]}
 */
export function questionFigures(learners) {
  /** @type {Map<string, {name: string, result: Result, rest: number | null}[]>} */
  const byQuestion = new Map();
  for (const { name, results, shown } of learners) {
    const total = sum([...results.values()].map(({ score }) => score));
    for (const [key, result] of new Map(shown)) {
      const rest = results.size > 1 ? (total - (results.get(key)?.score ?? 0)) / (results.size - 1) : null;
      if (!byQuestion.has(key)) byQuestion.set(key, []);
      byQuestion.get(key)?.push({ name, result, rest });
    }
  }
  const figures = [...byQuestion].map(([key, answers]) => {
    const results = answers.map(({ result }) => result);
    const success = mean(results.map(({ score }) => score)) ?? 0;
    const pairs = answers.flatMap(({ result, rest }) => (rest === null ? [] : [[result.score, rest]]));
    const discrimination = pairs.length < LEAST_ANSWERS ? null : correlation(pairs);
    const mistakes = mistakesIn(results);
    const isReversed = Math.atanh(discrimination ?? 0) * Math.sqrt(pairs.length - 3) < -SIGNIFICANT;
    // Where hardly anyone gives the keyed answer, there is little to correlate.
    const isOutvoted =
      results.length >= LEAST_ANSWERS &&
      success < 0.25 &&
      mistakes[0]?.count > results.length / 2 &&
      (discrimination ?? 0) < LOW_DISCRIMINATION;
    return { key, answers, success, discrimination, mistakes, isSuspect: isReversed || isOutvoted };
  });
  /** @param {QuestionFigures} question */
  const rank = ({ discrimination, isSuspect }) => discrimination ?? (isSuspect ? 0 : 2);
  return figures.sort(
    (left, right) => +right.isSuspect - +left.isSuspect || rank(left) - rank(right) || left.success - right.success,
  );
}
