import { make, one } from "../../web/core/dom.js";
import { verdictOf } from "../../web/core/grading.js";
import { phrasebook } from "../../web/core/messages.js";
import { flag, heldBack } from "../../web/question/controls.js";
import { addType } from "../../web/question/question.js";
import { sayOfTyping } from "../../web/typed/hints.js";
import { SHORT_GRADER } from "./grade.js";

const sayOfAccents = phrasebook({ inEntry: "Only the accents are wrong." });

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function wordControls({ element, answerKey }) {
  const holder = one(element, ".cb-typed");
  const field = /** @type {HTMLInputElement} */ (one(holder, "input"));
  return {
    read: () => [field.value],
    write: ([typed = ""]) => void (field.value = typed),
    items: () => ({}),
    showMark(/** @type {import("./grade.js").WordMark} */ { score, matched, accents }) {
      flag(holder, verdictOf(score));
      return [...(accents ? [make("p", "", sayOfAccents("inEntry"))] : []), ...heldBack(element, `on-${matched}`)];
    },
    showSolution: () => [make("bdi", "", ...SHORT_GRADER.solve(answerKey))],
  };
}

addType("short", SHORT_GRADER, wordControls, sayOfTyping);
