import { all, copyOf, make, one, wordsOf } from "../../web/core/dom.js";
import { say } from "../../web/core/messages.js";
import { shuffled } from "../../web/core/shuffle.js";
import { flag, heldBack } from "../../web/question/controls.js";
import { addType } from "../../web/question/question.js";
import { CHOICE_GRADER, MULTIPLE_GRADER } from "./grade.js";

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function choiceControls({ element, type, key, answerKey, checked }) {
  /** @type {Record<string, number>} */
  const weights = answerKey.weights;
  const isMultiple = type === "multiple";
  const inputs = () => /** @type {HTMLInputElement[]} */ (all(element, ".cb-option > input"));
  const picked = () => inputs().filter((input) => input.checked);
  const rowOf = (/** @type {HTMLInputElement} */ input) => /** @type {HTMLElement} */ (input.parentElement);
  const wordingIn = (/** @type {HTMLInputElement} */ input) => one(rowOf(input), ".cb-wording");
  const weightOf = (/** @type {HTMLInputElement} */ input) => weights[input.value] ?? 0;
  const isRight = (/** @type {HTMLInputElement} */ input) =>
    isMultiple ? weightOf(input) > 0 : weightOf(input) >= 100;

  const rows = new Map(inputs().map((input) => [input.value, rowOf(input)]));
  element
    .querySelector("[data-shuffle]")
    ?.append(...shuffled(key, [...rows.keys()]).map((option) => rows.get(option) ?? ""));

  return {
    read: () => picked().map((input) => input.value),
    write(response) {
      for (const input of inputs()) input.checked = response.includes(input.value);
    },
    items: () => Object.fromEntries(inputs().map((input) => [input.value, wordsOf(wordingIn(input))])),
    showMark({ score }) {
      const feedback = picked().flatMap((input) => {
        flag(rowOf(input), isRight(input) ? "correct" : weightOf(input) > 0 ? "partial" : "incorrect");
        const own = heldBack(element, `on-${input.value}`);
        return isMultiple && own.length
          ? [make("div", "", make("div", "cb-about", ...copyOf(wordingIn(input))), ...own)]
          : own;
      });
      const isIncomplete =
        isMultiple && score < 1 && picked().every(isRight) && inputs().filter(isRight).length > picked().length;
      return isIncomplete ? [make("p", "", say("moreToPick")), ...feedback] : feedback;
    },
    showSolution() {
      return inputs()
        .filter(isRight)
        .map((input) => {
          flag(rowOf(input), "correct");
          const letter = rowOf(input).querySelector(".cb-letter")?.textContent;
          const wording = make("div", "cb-about", letter ? `${letter} ` : "", ...copyOf(wordingIn(input)));
          const isSaidAbove = input.checked && checked();
          return make("div", "", wording, ...(isSaidAbove ? [] : heldBack(element, `on-${input.value}`)));
        });
    },
  };
}

addType("choice", CHOICE_GRADER, choiceControls);
addType("true-false", CHOICE_GRADER, choiceControls);
addType("multiple", MULTIPLE_GRADER, choiceControls);
