/**
 * What a learner picked, typed or arranged: texts, and keys of the question's items.
 * @typedef {string[]} Response
 *
 * @typedef {object} Mark
 * @property {number} score From 0 to 1.
 * @property {boolean[]} [parts] Whether each blank, pair or step is right.
 * @property {number} [matched] Which of the author's answers a typed entry fits.
 *
 * An entry that cannot be marked, and so costs no attempt.
 * @typedef {object} Invalid
 * @property {string} invalid The name of the message that says why, in its type's phrasebook.
 * @property {Record<string, string>} [values] For that message.
 * @property {boolean} [isEmpty] Whether something is still to be entered, as opposed to unreadable.
 * @property {Mark} [partial] What it earns in an exam: for what is filled in, or by the better of its readings.
 *
 * @typedef {object} Grader
 * @property {(key: any, response: Response) => Mark | Invalid} grade
 * @property {(key: any) => Response} solve A response that earns the most.
 */

/**
 * Three thirds of 33.33 make a full mark, and a third less a third makes none.
 * @param {number} percent
 */
export function scoreOf(percent) {
  return percent >= 99.9 ? 1 : percent < 0.01 ? 0 : percent / 100;
}

/** @param {number} score */
export function verdictOf(score) {
  return score >= 1 ? "correct" : score > 0 ? "partial" : "incorrect";
}
