import { answersTrait, signsOf } from "./traits.js";
import { isRespelling, likeness } from "./wording.js";

/**
 * What is stored of one question. docs/manual/progress.md describes the format.
 * @typedef {object} Answer
 * @property {string} traits
 * @property {string} text
 * @property {Record<string, string>} items
 * @property {string} variant
 * @property {string[]} solution
 * @property {string[]} response
 * @property {boolean} checked
 * @property {boolean} shown
 * @property {boolean} comparing
 * @property {number} hints
 * @property {number} attempts
 * @property {number | null} score
 * @property {number | null} first
 * @property {number | null} best
 * @property {boolean} [solved]
 * @property {number} at
 *
 * A question as it is on the page now.
 * @typedef {object} Current
 * @property {string} traits
 * @property {string} text
 * @property {Record<string, string>} items The wording of each option, step, item or partner, by its key.
 * @property {string[]} solution
 * @property {(response: string[]) => number | null} score
 */

export const ANSWER_ENTRY = "answer:";
export const DRAFT_ENTRY = "draft:";
export const MISSED_ENTRY = "missed:";
export const READ_ENTRY = "read:";

const KEPT_TEXT_LENGTH = 200;
const LEAST_LIKENESS = 0.6;

/** @returns {Answer} */
export function blankAnswer() {
  return {
    ...{ traits: "", text: "", variant: "", items: {}, solution: [], response: [], checked: false, shown: false },
    ...{ comparing: false, hints: 0, attempts: 0, score: null, first: null, best: null, at: 0 },
  };
}

/**
 * @param {any} value
 * @returns {value is Answer}
 */
export function isAnswer(value) {
  const isText = (/** @type {unknown} */ item) => typeof item === "string";
  const isScore = (/** @type {unknown} */ item) =>
    item === null || (typeof item === "number" && item >= 0 && item <= 1);
  return (
    !!value?.items &&
    [value.solution, value.response].every((list) => Array.isArray(list) && list.every(isText)) &&
    [value.traits, value.text, value.variant, ...Object.values(value.items)].every(isText) &&
    [value.score, value.first, value.best].every(isScore) &&
    [value.hints, value.attempts, value.at].every(Number.isInteger)
  );
}

/**
 * A lesson that was marked as read or last opened, or a question that was missed.
 * @param {any} value
 * @returns {value is {traits: string, at: number, id?: string}}
 */
export function isStamp(value) {
  return typeof value?.traits === "string" && Number.isInteger(value.at);
}

/**
 * Adds what a later build needs in order to recognise the question and its items.
 * @param {Answer} answer
 * @param {Current} question
 * @returns {Answer}
 */
export function describing(answer, { traits, text, items, solution }) {
  const named = new Set([...answer.response, ...solution]);
  return {
    ...answer,
    traits,
    text: text.slice(0, KEPT_TEXT_LENGTH),
    items: Object.fromEntries(Object.entries(items).filter(([key]) => named.has(key))),
    solution,
  };
}

/**
 * A stored answer in terms of the question as it is now, or null if the right answer has changed.
 * @param {Answer} answer
 * @param {Current} question
 * @returns {Answer | null}
 */
export function carriedOver(answer, question) {
  const added = Object.keys(question.items).filter((key) => !Object.hasOwn(answer.items, key));
  /** @type {(entry: string) => string | null} */
  const renamed = (entry) => {
    if (!Object.hasOwn(answer.items, entry) || Object.hasOwn(question.items, entry)) return entry;
    const respelt = added.filter((key) => isRespelling(answer.items[entry], question.items[key]));
    const closeness = (/** @type {string} */ key) => likeness(answer.items[entry], question.items[key]);
    return respelt.sort((left, right) => closeness(right) - closeness(left))[0] ?? null;
  };
  /** @param {string[]} entries */
  const translated = (entries) => {
    const result = entries.map(renamed);
    return result.includes(null) ? null : /** @type {string[]} */ (result);
  };
  const solution = translated(answer.solution);
  if (!solution || question.score(solution) !== question.score(question.solution)) return null;
  const response = translated(answer.response);
  // The right answer stands, so the history does too, even where the option that was picked is gone.
  if (!response) return { ...answer, response: [], checked: false };
  if (!answer.checked) return { ...answer, response };
  const score = question.score(response);
  if (score === null) return { ...answer, response, checked: false, score, solved: false };
  // An only attempt is the one that counts, so it gains if the author now accepts it.
  const gains = answer.attempts === 1 && answer.first === answer.score && score > (answer.first ?? 0);
  return { ...answer, response, score, ...(gains && { first: score, best: Math.max(answer.best ?? 0, score) }) };
}

/**
 * How surely an answer whose question has left the course belongs to this one, from 0 for not at all.
 * @param {Answer} answer
 * @param {Current} question
 */
export function kinship(answer, question) {
  const signs = signsOf(question.traits);
  const shared = signsOf(answer.traits).filter((sign) => signs.includes(sign)).length;
  const alike = likeness(answer.text, question.text.slice(0, KEPT_TEXT_LENGTH));
  const isReworded = answersTrait(answer.traits) === answersTrait(question.traits) && alike >= LEAST_LIKENESS;
  return shared || isReworded ? shared + alike : 0;
}
