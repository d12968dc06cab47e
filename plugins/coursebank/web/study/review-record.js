/**
 * What is stored of a card or a question that has been rated. docs/manual/progress.md describes the format.
 * @typedef {object} Review
 * @property {string} traits
 * @property {Record<string, number>} memory The state that FSRS keeps, with its dates in milliseconds.
 * @property {number} since When it was first rated.
 * @property {number} at
 */

export const REVIEW_ENTRY = "review:";
export const NEW_CARDS_ENTRY = "new-cards";

const MEMORY_FIELDS = "due stability difficulty scheduled_days learning_steps reps lapses state last_review".split(" ");

/**
 * @param {any} value
 * @returns {value is Review}
 */
export function isReview(value) {
  const numbers = [value?.since, value?.at, ...MEMORY_FIELDS.map((name) => value?.memory?.[name])];
  const isInRange = (/** @type {unknown} */ number) => typeof number === "number" && number >= 0 && number < 1e15;
  return (
    typeof value?.traits === "string" &&
    numbers.every(isInRange) &&
    [1, 2, 3].includes(value.memory.state) &&
    value.memory.stability > 0
  );
}
