import { all, make } from "../../web/core/dom.js";
import { verdictOf } from "../../web/core/grading.js";
import { phrasebook } from "../../web/core/messages.js";
import { flag, heldBack } from "../../web/question/controls.js";
import { flagParts } from "../../web/question/parts.js";
import { addType } from "../../web/question/question.js";
import { sayOfTyping } from "../../web/typed/hints.js";
import { CLOZE_GRADER, SHORT_GRADER } from "./grade.js";

const sayOfAccents = phrasebook({
  inEntry: "Only the accents are wrong.",
  inBlank: "In blank {number}, only the accents are wrong.",
});

/** @param {import("./grade.js").WordMark} mark */
function accentNotes({ accents = [] }) {
  const where = accents.length > 1 ? "inBlank" : "inEntry";
  return accents.flatMap((differ, index) =>
    differ ? [make("p", "", sayOfAccents(where, { number: index + 1 }))] : [],
  );
}

/**
 * A word, or the blanks of a cloze.
 * @type {import("../../web/question/controls.js").ControlsMaker}
 */
function wordControls({ element, type, answerKey }) {
  const holders = all(element, ".cb-typed");
  const fields = /** @type {HTMLInputElement[]} */ (all(element, ".cb-typed > input"));
  return {
    read: () => fields.map((field) => field.value),
    write: (response) => fields.forEach((field, index) => (field.value = response[index] ?? "")),
    items: () => ({}),
    showMark(mark) {
      if (mark.parts) return [...flagParts(holders, mark), ...accentNotes(mark)];
      flag(holders[0], verdictOf(mark.score));
      return [...accentNotes(mark), ...heldBack(element, `on-${mark.matched}`)];
    },
    showSolution() {
      const solution = (type === "cloze" ? CLOZE_GRADER : SHORT_GRADER).solve(answerKey);
      const words = solution.map((word) => make("bdi", "", word));
      return words.length > 1 ? [make("ol", "", ...words.map((word) => make("li", "", word)))] : words;
    },
  };
}

addType("short", SHORT_GRADER, wordControls, sayOfTyping);
addType("cloze", CLOZE_GRADER, wordControls, sayOfTyping);
