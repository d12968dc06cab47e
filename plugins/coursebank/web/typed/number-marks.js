import { numeral } from "../core/messages.js";

/** How the page's language writes numbers: "" with a decimal point, or else "," and then "." if points group digits. */
export function numberMarks() {
  const written = numeral(12345.6);
  return written.includes(",6") ? (written.includes(".") ? ",." : ",") : "";
}

/**
 * A typed number or formula, with the marks that it is read by. One that has been marked keeps its own, so that it
 * means the same after the site has changed its language.
 * @param {import("../question/question.js").QuestionElement} question
 * @param {string} typed
 */
export function withNumberMarks({ answer }, typed) {
  const marks = numberMarks();
  return answer.checked && answer.response[0] === typed ? answer.response : marks ? [typed, marks] : [typed];
}
