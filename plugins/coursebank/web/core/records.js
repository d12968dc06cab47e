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
 * @property {number[]} [partHints]
 * @property {number} attempts
 * @property {number | null} score
 * @property {number | null} first
 * @property {number | null} best
 * @property {number} [xp]
 * @property {boolean} [solved]
 * @property {{response: string[], items: Record<string, string>, variant: string, changed?: boolean} | null} [counted]
 * @property {boolean} [changed]
 * @property {boolean} [edited]
 * @property {number} at
 */

export const ANSWER_ENTRY = "answer:";
export const DRAFT_ENTRY = "draft:";
export const MISSED_ENTRY = "missed:";
export const READ_ENTRY = "read:";
export const DONE_ENTRY = "done:";
export const SECTION_ENTRY = "section:";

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
    Number.isFinite(value.xp ?? 0) &&
    [value.hints, value.attempts, value.at].every(Number.isInteger)
  );
}

/**
 * A lesson that was marked as read, done or last opened, or a question that was missed.
 * @param {any} value
 * @returns {value is {traits: string, at: number, id?: string}}
 */
export function isStamp(value) {
  return typeof value?.traits === "string" && Number.isInteger(value.at);
}

/**
 * A section that was done, and the lessons that it then had.
 * @param {any} value
 * @returns {value is {traits: string, at: number, lessons: string[]}}
 */
export function isDoneSection(value) {
  return Array.isArray(value?.lessons) && isStamp(value);
}
