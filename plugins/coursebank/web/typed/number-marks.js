import { numeral } from "../core/messages.js";

/** How the page's language writes numbers: "" with a decimal point, or else "," and then "." if points group digits. */
export function numberMarks() {
  const written = numeral(12345.6);
  return written.includes(",6") ? (written.includes(".") ? ",." : ",") : "";
}

/**
 * A typed number or formula, with the marks that it is read by. One that has been marked keeps its own, so that it
 * means the same after the site has changed its language.
 * @param {import("../question/controls.js").Part} part
 * @param {string} typed
 */
export function withNumberMarks(part, typed) {
  const [marks, checked] = [numberMarks(), part.checked()];
  return checked?.[0] === typed ? checked : marks ? [typed, marks] : [typed];
}
