import { all, copyOf, make, one } from "../core/dom.js";
import { shuffled } from "../core/shuffle.js";
import { flagParts } from "../question/parts.js";
import { addType } from "../question/question.js";
import { ORDER_GRADER } from "./grade.js";
import { makeSortable } from "./sortable.js";

/** @type {import("../question/controls.js").ControlsMaker} */
function orderControls(question) {
  /** @type {string[]} */
  const solution = question.answerKey.order;
  const list = one(question, ".cb-steps");
  const steps = () => all(list, ":scope > .cb-step");
  const byKey = new Map(steps().map((step) => [step.dataset.item, step]));
  const stepFor = (/** @type {string} */ key) => /** @type {HTMLElement} */ (byKey.get(key));

  const start = shuffled(question.key, solution);
  const mark = ORDER_GRADER.grade(question.answerKey, start);
  if ("score" in mark && mark.score === 1) start.push(...start.splice(0, 1));

  /** @param {string[]} response */
  const write = (response) => list.append(...(response.length === start.length ? response : start).map(stepFor));
  write([]);
  makeSortable(list, one(question, ".cb-moved"));

  return {
    read: () => steps().map((step) => step.dataset.item ?? ""),
    write,
    items: () => Object.fromEntries(solution.map((key) => [key, stepFor(key).dataset.name ?? ""])),
    showMark: (result) => flagParts(steps(), result),
    showSolution: () => [
      make("ol", "", ...solution.map((key) => make("li", "", ...copyOf(one(stepFor(key), ".cb-wording"))))),
    ],
  };
}

addType("order", ORDER_GRADER, orderControls);
