import { make, one } from "../../web/core/dom.js";
import { verdictOf } from "../../web/core/grading.js";
import { phrasebook } from "../../web/core/messages.js";
import { bestOf } from "../../web/core/scoring.js";
import { flag, heldBack } from "../../web/question/controls.js";
import { addType } from "../../web/question/question.js";
import { numberMarks, withNumberMarks } from "../../web/typed/number-marks.js";
import { NUMERIC_GRADER } from "./grade.js";
import { sayFormatHint } from "./hints.js";

const sayOfUnit = phrasebook({ lacking: "The unit is missing or wrong." });

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function numericControls(part) {
  const { element, answerKey } = part;
  const holder = one(element, ".cb-typed");
  const field = /** @type {HTMLInputElement} */ (one(holder, "input"));
  return {
    read: () => withNumberMarks(part, field.value),
    write: ([typed = ""]) => void (field.value = typed),
    items: () => ({}),
    showMark(/** @type {import("./grade.js").NumberMark} */ { score, matched, lacksUnit }) {
      flag(holder, verdictOf(score));
      return [...(lacksUnit ? [make("p", "", sayOfUnit("lacking"))] : []), ...heldBack(element, `on-${matched}`)];
    },
    // As in Moodle, `if_wrong` is for numbers that no answer foresaw.
    isForeseen: ({ matched }) => matched !== -1,
    showSolution() {
      // Its digits stay ungrouped, so that it can be typed back as it stands.
      const written =
        answerKey.withExponent ?? bestOf(/** @type {import("./grade.js").NumericKey} */ (answerKey).answers).value;
      return [make("bdi", "", numberMarks() ? written.replace(".", ",") : written), ` ${answerKey.unit}`.trimEnd()];
    },
  };
}

addType("numeric", NUMERIC_GRADER, numericControls, sayFormatHint);
