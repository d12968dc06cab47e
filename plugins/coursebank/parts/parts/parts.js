import { all, make, one } from "../../web/core/dom.js";
import { verdictOf } from "../../web/core/grading.js";
import { say } from "../../web/core/messages.js";
import { explanationOf, remarksOn, verdictWords } from "../../web/question/feedback.js";
import { addType } from "../../web/question/question.js";
import { graderOf, heldParts, reasonIn, severalControls } from "../../web/several/controls.js";
import { earned, severalGrader } from "../../web/several/grade.js";

/** @typedef {import("../../web/several/controls.js").Held} Held */

const letterIn = (/** @type {Held} */ { element }) => one(element, ".cb-part-letter");

/**
 * @param {Held} part
 * @param {(Node | string)[]} content
 */
function beside(part, content) {
  return make("div", "cb-by-part", make("b", "", letterIn(part).textContent ?? ""), " ", make("div", "", ...content));
}

/**
 * @param {Held} part
 * @param {import("../../web/several/grade.js").SeveralMark["marks"][0]} own
 * @param {boolean} explains Whether its explanation goes here, as no answer follows.
 * @returns {Node[]} Its verdict, and then anything that is said of it.
 */
function feedbackOn(part, own, explains) {
  const mark = earned(own);
  if (!mark) return [make("p", "", "invalid" in own && !own.isEmpty ? reasonIn(part, own) : say("notAnswered"))];
  const verdict = make("p", "cb-part-verdict", make("span", "cb-flag"), verdictWords(mark, part.controls));
  verdict.dataset.verdict = letterIn(part).dataset.verdict = verdictOf(mark.score);
  return [verdict, ...remarksOn(part.element, part.controls, mark), ...(explains ? explanationOf(part.element) : [])];
}

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function partsControls(whole) {
  const parts = heldParts(whole);
  const selfMarked = parts.filter(({ controls }) => controls.showStage);
  // One button saves them all.
  for (const actions of all(whole.element, ".cb-own-mark .cb-actions").slice(0, -1)) actions.hidden = true;

  /** @type {import("../../web/question/controls.js").Controls["showStage"]} */
  const showStage = (stage) => {
    for (const { controls, element } of parts) {
      if (controls.showStage) controls.showStage(stage);
      // Their answers are in view.
      else
        for (const field of all(element, ".cb-part-body > :not(.cb-stem), .cb-gap"))
          field.inert = stage === "comparing";
    }
  };

  return {
    ...severalControls(whole, parts, (place, words) => `${letterIn(parts[place]).textContent} ${words}`),
    ...(selfMarked.length ? { showStage } : {}),
    async prepare() {
      for (const { controls } of parts) if (controls.prepare && !(await controls.prepare())) return false;
      return true;
    },
    showMark(mark) {
      const { marks } = /** @type {import("../../web/several/grade.js").SeveralMark} */ (mark);
      const explains = !whole.question.answer.shown && !selfMarked.length;
      return parts.flatMap((part) => {
        const said = feedbackOn(part, marks[part.place], explains);
        return mark.score < 1 || said.length > 1 ? [beside(part, said)] : [];
      });
    },
    showSolution: () =>
      parts.map((part) => {
        const answer = part.controls.showSolution();
        const solution = make("div", "", ...(answer.length ? answer : [say("noModelAnswer")]));
        return beside(part, [solution, ...explanationOf(part.element)]);
      }),
  };
}

addType("parts", severalGrader(graderOf), partsControls);
