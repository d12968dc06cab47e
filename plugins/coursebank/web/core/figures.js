/** Every figure that a page shows of a learner's answers is worked out here. */

/** @typedef {import("./records.js").Answer} Answer */

/**
 * Whether it was checked since the last restart. Showing the answer is not answering.
 * @param {Answer | undefined} answer
 */
export function isAnswered(answer) {
  return (answer?.score ?? null) !== null;
}

/**
 * It does not fall when the question's points do.
 * @param {Answer | undefined} answer
 * @param {number} points
 */
export function xpOf(answer, points) {
  return Math.max(answer?.xp ?? 0, (answer?.best ?? 0) * points);
}

/** @param {{answer: Answer | undefined, points: number}[]} questions */
export function figuresOf(questions) {
  /** @param {(answer: Answer | undefined) => number | null | undefined} shareOf */
  const pointsBy = (shareOf) => questions.reduce((sum, { answer, points }) => sum + (shareOf(answer) ?? 0) * points, 0);
  return {
    questions: questions.length,
    tried: questions.filter(({ answer }) => isAnswered(answer)).length,
    right: questions.filter(({ answer }) => answer?.score === 1).length,
    xp: questions.reduce((sum, { answer, points }) => sum + xpOf(answer, points), 0),
    earned: pointsBy((answer) => answer?.first),
    possible: pointsBy(() => 1),
  };
}
