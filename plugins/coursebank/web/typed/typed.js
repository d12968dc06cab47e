import { all, make } from "../core/dom.js";
import { verdictOf } from "../core/grading.js";
import { flag, heldBack } from "../question/controls.js";
import { sayFormatHint } from "../question/format-hints.js";
import { flagParts } from "../question/parts.js";
import { addType } from "../question/question.js";
import { CLOZE_GRADER, NUMERIC_GRADER, SHORT_GRADER } from "./grade.js";
import { numberMarks, withNumberMarks } from "./number-marks.js";

/**
 * A number, a word, or the blanks of a cloze.
 * @type {import("../question/controls.js").ControlsMaker}
 */
function typedControls(question) {
  const holders = all(question, ".cb-typed");
  const fields = /** @type {HTMLInputElement[]} */ (all(question, ".cb-typed > input"));
  const isNumeric = question.type === "numeric";
  return {
    read: () => (isNumeric ? withNumberMarks(question, fields[0].value) : fields.map((field) => field.value)),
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
      if (!isNumeric) return solution;
      // Its digits stay ungrouped, so that it can be typed back as it stands.
      const number = make("bdi", "", numberMarks() ? solution[0].replace(".", ",") : solution[0]);
      return [number, ` ${question.answerKey.unit}`.trimEnd()];
    },
  };
}

addType("numeric", NUMERIC_GRADER, typedControls, sayFormatHint);
addType("short", SHORT_GRADER, typedControls, sayFormatHint);
addType("cloze", CLOZE_GRADER, typedControls, sayFormatHint);
