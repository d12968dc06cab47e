import { all, make } from "../core/dom.js";
import { verdictOf } from "../core/grading.js";
import { flag, flagParts, heldBack } from "../question/controls.js";
import { addType } from "../question/question.js";
import { CLOZE_GRADER, NUMERIC_GRADER, SHORT_GRADER } from "./grade.js";

/**
 * A number, a word, or the blanks of a cloze.
 * @type {import("../question/controls.js").ControlsMaker}
 */
function typedControls(question) {
  const holders = all(question, ".cb-typed");
  const fields = /** @type {HTMLInputElement[]} */ (all(question, ".cb-typed > input"));
  return {
    read: () => fields.map((field) => field.value),
    write: (response) => fields.forEach((field, index) => (field.value = response[index] ?? "")),
    items: () => ({}),
    showMark(mark) {
      if (mark.parts) return flagParts(holders, mark);
      flag(holders[0], verdictOf(mark.score));
      return heldBack(question, `on-${mark.matched}`);
    },
    showSolution() {
      const { solution } = question.current;
      if (solution.length > 1) return [make("ol", "", ...solution.map((word) => make("li", "", word)))];
      return [`${solution[0]} ${question.answerKey.unit ?? ""}`.trim()];
    },
  };
}

addType("numeric", NUMERIC_GRADER, typedControls);
addType("short", SHORT_GRADER, typedControls);
addType("cloze", CLOZE_GRADER, typedControls);
