import { all, make } from "../core/dom.js";
import { verdictOf } from "../core/grading.js";
import { phrasebook } from "../core/messages.js";
import { flag, heldBack } from "../question/controls.js";
import { sayFormatHint } from "../question/format-hints.js";
import { flagParts } from "../question/parts.js";
import { addType } from "../question/question.js";
import { CLOZE_GRADER, NUMERIC_GRADER, SHORT_GRADER } from "./grade.js";
import { numberMarks, withNumberMarks } from "./number-marks.js";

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
      if (mark.parts) return [...flagParts(holders, mark), ...accentNotes(mark)];
      flag(holders[0], verdictOf(mark.score));
      return [...accentNotes(mark), ...heldBack(question, `on-${mark.matched}`)];
    },
    showSolution() {
      const { solution } = question.current;
      if (solution.length > 1)
        return [make("ol", "", ...solution.map((word) => make("li", "", make("bdi", "", word))))];
      if (!isNumeric) return solution.map((word) => make("bdi", "", word));
      // Its digits stay ungrouped, so that it can be typed back as it stands.
      const written = question.answerKey.withExponent ?? solution[0];
      const number = make("bdi", "", numberMarks() ? written.replace(".", ",") : written);
      return [number, ` ${question.answerKey.unit}`.trimEnd()];
    },
  };
}

addType("numeric", NUMERIC_GRADER, typedControls, sayFormatHint);
addType("short", SHORT_GRADER, typedControls, sayFormatHint);
addType("cloze", CLOZE_GRADER, typedControls, sayFormatHint);
