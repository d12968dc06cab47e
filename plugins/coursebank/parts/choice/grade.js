import { scoreOf } from "../../web/core/grading.js";

/** @typedef {{weights: Record<string, number>}} OptionsKey */

/** @type {import("../../web/core/grading.js").Grader} */
export const MULTIPLE_GRADER = {
  grade(/** @type {OptionsKey} */ { weights }, picked) {
    if (!picked.length) return { invalid: "pickOne", isEmpty: true };
    return { score: scoreOf(picked.reduce((sum, option) => sum + (weights[option] ?? 0), 0)) };
  },
  solve: (/** @type {OptionsKey} */ { weights }) => Object.keys(weights).filter((key) => weights[key] > 0),
};

/** @type {import("../../web/core/grading.js").Grader} */
export const CHOICE_GRADER = {
  grade: MULTIPLE_GRADER.grade,
  solve: (/** @type {OptionsKey} */ { weights }) =>
    Object.keys(weights)
      .filter((key) => weights[key] >= 100)
      .slice(0, 1),
};
