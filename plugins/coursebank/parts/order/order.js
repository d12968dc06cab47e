import { all, copyOf, make, one } from "../../web/core/dom.js";
import { shuffled } from "../../web/core/shuffle.js";
import { flagParts } from "../../web/question/parts.js";
import { addType } from "../../web/question/question.js";
import { ORDER_GRADER } from "./grade.js";
import { makeSortable } from "./sortable.js";

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function orderControls({ element, key, answerKey }) {
  /** @type {string[]} */
  const solution = answerKey.order;
  const list = one(element, ".cb-steps");
  const steps = () => all(list, ":scope > .cb-step");
  const byKey = new Map(steps().map((step) => [step.dataset.item, step]));
  const stepFor = (/** @type {string} */ item) => /** @type {HTMLElement} */ (byKey.get(item));

  const start = shuffled(key, solution);
  const mark = ORDER_GRADER.grade(answerKey, start);
  if ("score" in mark && mark.score === 1) start.push(...start.splice(0, 1));

  /** @param {string[]} response */
  const write = (response) => list.append(...(response.length === start.length ? response : start).map(stepFor));
  write([]);
  makeSortable(list, one(element, ".cb-moved"));

  return {
    read: () => steps().map((step) => step.dataset.item ?? ""),
    write,
    focus: () => one(list, ".cb-grip").focus(),
    items: () => Object.fromEntries(solution.map((item) => [item, stepFor(item).dataset.name ?? ""])),
    showMark: (result) => flagParts(steps(), result),
    showSolution: () => [
      make("ol", "", ...solution.map((item) => make("li", "", ...copyOf(one(stepFor(item), ".cb-wording"))))),
    ],
  };
}

addType("order", ORDER_GRADER, orderControls);
