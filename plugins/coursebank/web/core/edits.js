/**
 * What an author's edit does to a stored answer. It never lowers a score. The response and its mark are shown
 * only while the learner's pick, the right answer and the question are still the ones that they saw.
 */

import { textTrait } from "./traits.js";

/**
 * A question as it is on the page now.
 * @typedef {object} Current
 * @property {string} traits
 * @property {string} variant
 * @property {string} text
 * @property {Record<string, string>} items The wording of each option, step, item or partner, by its key.
 * @property {string[]} solution
 * @property {(response: string[]) => number | null} score
 * @property {(response: string[]) => string[]} work The learner's own code or prose in a response.
 *
 * @typedef {import("./records.js").Answer} Answer
 */

const KEPT_TEXT_LENGTH = 1000;

/**
 * @param {Record<string, string>} items
 * @param {string[]} keys
 */
function itemsAmong(items, keys) {
  return Object.fromEntries(Object.entries(items).filter(([key]) => keys.includes(key)));
}

/**
 * Adds what a later build needs in order to tell what has changed.
 * @param {Answer} answer
 * @param {Current} question
 * @returns {Answer}
 */
export function describing(answer, { traits, variant, text, items, solution }) {
  const named = itemsAmong(items, [...answer.response, ...solution]);
  return { ...answer, traits, variant, text: text.slice(0, KEPT_TEXT_LENGTH), items: named, solution };
}

/**
 * Makes this response's score the one that counts.
 * @param {Answer} answer
 * @param {number} score
 * @returns {Answer}
 */
function counting(answer, score) {
  const { response, items, variant, best } = answer;
  const counted = { response, items: itemsAmong(items, response), variant };
  return { ...answer, first: score, best: Math.max(best ?? 0, score), counted };
}

/**
 * After a response is checked. The first one counts, or the next after a change to the question, if it is better.
 * @param {Answer} before
 * @param {string[]} response
 * @param {Current} question
 * @returns {Answer}
 */
export function attempted(before, response, question) {
  const { attempts, first, best, changed } = before;
  const score = question.score(response) ?? 0;
  const history = { attempts: attempts + 1, score, best: best ?? 0, solved: before.solved || score === 1 };
  const state = { response, checked: true, comparing: false, changed: false, edited: false };
  const answer = describing({ ...before, ...history, ...state }, question);
  return first === null || (changed && score > first) ? counting(answer, score) : answer;
}

/**
 * Whether a stop, or a small letter inside a word, was added or dropped, or two were swapped, away from any digit.
 * Any other letter makes a new word: Iran becomes Iraq, and ethane methane.
 * @param {string} before
 * @param {string} after
 */
function differByASlip(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [was, is] = [before, after].map((text) => text.slice(start, text.length - end));
  const around = (before[start - 1] ?? " ") + (before[start + was.length] ?? " ");
  if (/\d/.test(around)) return false;
  if (/^\p{Ll}{2}$/u.test(was)) return is === was[1] + was[0] && /^\p{L}/u.test(around);
  return /^(..[.,?]|\p{L}{2}\p{Ll})$/u.test(around + was + is);
}

/**
 * @param {Answer} answer
 * @param {Current} question
 * @returns {"same" | "edited" | "changed"} It is "edited" where only its formatting, or a slip of the keys, differs.
 */
function textSince({ traits, variant, text }, question) {
  const hasSameSource = textTrait(traits) === textTrait(question.traits);
  if (text === question.text) return hasSameSource ? "same" : "edited";
  if (variant !== question.variant) return "changed";
  return hasSameSource ? "same" : differByASlip(text, question.text) ? "edited" : "changed";
}

/**
 * A stored answer in terms of the question as it is now.
 * @param {Answer} stored
 * @param {Current} question
 * @returns {Answer}
 */
export function carriedOver(stored, question) {
  const { response, solution, checked, first } = stored;
  // An only attempt is the one that counted, even where that was not stored beside it.
  const isOnlyAttempt = checked && stored.attempts === 1 && first !== null && first === stored.score;
  const answer = isOnlyAttempt && stored.counted === undefined ? counting(stored, first) : stored;
  const isGone = (/** @type {string} */ key) => Object.hasOwn(stored.items, key) && !Object.hasOwn(question.items, key);
  const text = textSince(stored, question);
  const score = checked ? question.score(response) : null;
  const hasOtherSolution = () =>
    solution.some(isGone) || question.score(solution) !== question.score(question.solution);
  const hasChanged =
    text === "changed" ||
    response.some(isGone) ||
    solution.length !== question.solution.length ||
    (first !== null && hasOtherSolution()) ||
    (checked && (score ?? -1) < (stored.score ?? 0));
  if (hasChanged) {
    const changed = stored.changed || first !== null || response.length > 0;
    // It answered the question as that was, so it is never marked again.
    const counted = answer.counted && { ...answer.counted, changed };
    return {
      ...answer,
      counted,
      response: question.work(response),
      checked: false,
      shown: false,
      comparing: false,
      changed,
    };
  }
  const kept = text === "edited" && checked ? { ...answer, edited: true } : answer;
  if (score === null || score === stored.score) return kept;
  // The author now gives this response more.
  const gained = { ...kept, score, solved: stored.solved || score === 1 };
  return isOnlyAttempt && answer.counted ? counting(gained, score) : gained;
}
