import { severalGrader } from "../../web/several/grade.js";

/**
 * As in Moodle, an answer with a negative weight takes from what the other gaps earn.
 * @param {(type: string) => import("../../web/core/grading.js").Grader} graderOf
 */
export function clozeGrader(graderOf) {
  return severalGrader(graderOf, ({ type, key }, { score, matched = -1 }, [picked]) => {
    const weight = type === "choice" ? key.weights[picked] : key.answers?.[matched]?.weight;
    return weight < 0 ? weight / 100 : score;
  });
}
