/**
 * What is stored of an exam. Its answers are entries of their own.
 * @typedef {object} Exam
 * @property {string} query The part of its link that names it.
 * @property {number} deadline 0 without a timer.
 * @property {boolean} finished
 * @property {number} at
 */

export const EXAM_ENTRY = "exam:";

/** @param {import("../core/records.js").Answer} answer */
export const wasHandedIn = ({ checked, shown }) => checked || shown;

/**
 * What a finished exam's questions earned, of those that the course has since lost. Handing in stores an answer to
 * every question, so the answers are the paper as it was.
 * @param {Exam} exam
 * @param {Map<string, import("../core/records.js").Answer>} answers By the keys that they are stored under.
 * @param {(key: string) => boolean} isPresent Whether the course still has that question.
 */
export function scoresOfGone({ query }, answers, isPresent) {
  const handedIn = [...answers].filter(([, answer]) => wasHandedIn(answer));
  const gone = handedIn.filter(([key]) => !isPresent(key));
  // An import may bring an answer back under the key that it had before an edit.
  const room = new URLSearchParams(query).getAll("exam").length - (handedIn.length - gone.length);
  return gone.slice(0, Math.max(room, 0)).map(([, { score }]) => score ?? 0);
}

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
