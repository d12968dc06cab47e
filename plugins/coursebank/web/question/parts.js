import { make } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { flag } from "./controls.js";

const sayOfParts = phrasebook({ right: "Right: {right} of {count}." });

/**
 * Flags each part, and says how many are right.
 * @param {HTMLElement[]} elements
 * @param {import("../core/grading.js").Mark} mark
 */
export function flagParts(elements, mark) {
  mark.parts?.forEach((isRight, index) => flag(elements[index], isRight ? "correct" : "incorrect"));
  return countOfRight(mark);
}

/** @param {import("../core/grading.js").Mark} mark */
export function countOfRight({ parts = [], score }) {
  const right = parts.filter(Boolean).length;
  return score < 1 && parts.length > 1 ? [make("p", "", sayOfParts("right", { right, count: parts.length }))] : [];
}
