import { all, make } from "../../web/core/dom.js";
import { phrasebook } from "../../web/core/messages.js";
import { heldBack } from "../../web/question/controls.js";
import { addType } from "../../web/question/question.js";
import { matchControls } from "../match/controls.js";
import { MATCH_GRADER } from "../match/grade.js";

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function labelControls(part) {
  const controls = matchControls(part);
  const pins = all(part.element, ".cb-pin");
  for (const [place, menu] of all(part.element, ".cb-pair select").entries()) {
    menu.onfocus = menu.onblur = ({ type }) => pins[place].classList.toggle("cb-focused", type === "focus");
    pins[place].onclick = () => menu.focus();
  }
  /** @param {(place: number) => boolean} isWanted */
  const feedback = (isWanted) =>
    pins.flatMap((pin, place) =>
      heldBack(part.element, `pin${place + 1}`)
        .filter(() => isWanted(place))
        .map((said) => make("div", "cb-about-pin", make("b", "", pin.textContent ?? ""), said)),
    );
  const isSaidAbove = (/** @type {number} */ place) => pins[place].dataset.verdict === "incorrect";
  return {
    ...controls,
    showMark(mark) {
      mark.parts?.forEach((isRight, place) => (pins[place].dataset.verdict = isRight ? "correct" : "incorrect"));
      return [...controls.showMark(mark), ...feedback(isSaidAbove)];
    },
    showSolution: () => [...controls.showSolution(), ...feedback((place) => !isSaidAbove(place))],
  };
}

addType("label", MATCH_GRADER, labelControls, phrasebook({ matchAll: "Pick a label for every number first." }));
