import { byParts, wordingOf } from "../../web/core/scoring.js";

/** @type {import("../../web/core/grading.js").Grader} */
export const ORDER_GRADER = {
  grade: (/** @type {{order: string[]}} */ { order }, response) =>
    byParts(order.map((step, index) => wordingOf(step) === wordingOf(response[index]))),
  solve: (/** @type {{order: string[]}} */ { order }) => order,
};
