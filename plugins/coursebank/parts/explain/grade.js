import { byParts } from "../../web/core/scoring.js";

// The response holds the learner's text, and then the rubric points that they ticked.
/** @type {import("../../web/core/grading.js").Grader} */
export const EXPLAIN_GRADER = {
  grade(/** @type {{rubric: string[]}} */ { rubric }, [typed = "", ...ticked]) {
    if (!typed.trim()) return { invalid: "typeOne", isEmpty: true };
    return { score: byParts(rubric.map((point) => ticked.includes(point))).score };
  },
  solve: (/** @type {{rubric: string[]}} */ { rubric }) => ["…", ...rubric],
};
