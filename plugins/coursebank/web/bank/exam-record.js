/**
 * What is stored of an exam. Its answers are entries of their own.
 * @typedef {object} Exam
 * @property {string} query The part of its link that names it.
 * @property {number} deadline 0 without a timer.
 * @property {boolean} finished
 * @property {number} at
 */

export const EXAM_ENTRY = "exam:";

/**
 * @param {any} value
 * @returns {value is Exam}
 */
export function isExam(value) {
  return (
    typeof value?.query === "string" &&
    typeof value.finished === "boolean" &&
    [value.deadline, value.at].every(Number.isInteger)
  );
}
