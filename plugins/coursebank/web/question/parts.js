import { make } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { flag } from "./controls.js";

const sayOfParts = phrasebook({ right: "Right: {right} of {count}." });

/**
 * Flags each part, and says how many are right.
 * @param {HTMLElement[]} elements
 * @param {import("../core/grading.js").Mark} mark
 */
export function flagParts(elements, { parts = [], score }) {
  parts.forEach((isRight, index) => flag(elements[index], isRight ? "correct" : "incorrect"));
  const right = parts.filter(Boolean).length;
  return score < 1 && parts.length > 1 ? [make("p", "", sayOfParts("right", { right, count: parts.length }))] : [];
}
