import { make, one } from "../../web/core/dom.js";
import { verdictOf } from "../../web/core/grading.js";
import { phrasebook } from "../../web/core/messages.js";
import { shuffled } from "../../web/core/shuffle.js";
import { flag, heldBack } from "../../web/question/controls.js";
import { countOfRight } from "../../web/question/parts.js";
import { addType, typeNamed } from "../../web/question/question.js";
import { graderOf, heldParts, reasonIn, severalControls } from "../../web/several/controls.js";
import { earned } from "../../web/several/grade.js";
import { clozeGrader } from "./grade.js";

const sayOfBlank = phrasebook({
  name: "Blank {number}",
  about: "Blank {number}: {words}",
  accents: "In blank {number}, only the accents are wrong.",
});

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function menuControls({ element, type, key, answerKey }) {
  const menu = /** @type {HTMLSelectElement} */ (one(element, "select"));
  const options = new Map([...menu.options].slice(1).map((option) => [option.value, option]));
  if (menu.hasAttribute("data-shuffle"))
    menu.append(...shuffled(key, [...options.keys()]).map((option) => options.get(option) ?? ""));
  return {
    read: () => (menu.value ? [menu.value] : []),
    write: ([picked = ""]) => void (menu.value = options.has(picked) ? picked : ""),
    items: () => Object.fromEntries([...options].map(([value, { text }]) => [value, text])),
    showMark({ score }) {
      flag(one(element, ".cb-typed"), verdictOf(score));
      return heldBack(element, `on-${menu.value}`);
    },
    showSolution: () => [make("bdi", "", options.get(graderOf(type).solve(answerKey)[0])?.text ?? "")],
  };
}

/**
 * @param {import("../../web/several/controls.js").Held} gap
 * @param {import("../../web/several/grade.js").SeveralMark["marks"][0]} mark
 */
function feedbackOn(gap, mark) {
  const number = gap.place + 1;
  const { accents, ...own } = /** @type {import("../short/grade.js").WordMark} */ (earned(mark) ?? { score: 0 });
  const said = gap.controls.showMark(own);
  if ("invalid" in mark && !mark.isEmpty) said.push(make("p", "", reasonIn(gap, mark)));
  return [
    ...(accents ? [make("p", "", sayOfBlank("accents", { number }))] : []),
    ...(said.length
      ? [make("div", "cb-about-gap", make("p", "cb-part-title", sayOfBlank("name", { number })), ...said)]
      : []),
  ];
}

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function clozeControls(whole) {
  const gaps = heldParts(whole, (gap) =>
    gap.element.querySelector("select") ? menuControls(gap) : typeNamed(gap.type).makeControls(gap),
  );
  return {
    ...severalControls(whole, gaps, (place, words) => sayOfBlank("about", { number: place + 1, words })),
    showMark(mark) {
      const { marks } = /** @type {import("../../web/several/grade.js").SeveralMark} */ (mark);
      return [...countOfRight(mark), ...gaps.flatMap((gap) => feedbackOn(gap, marks[gap.place]))];
    },
    showSolution() {
      const answers = gaps.map(({ controls }) => controls.showSolution());
      return gaps.length > 1 ? [make("ol", "", ...answers.map((answer) => make("li", "", ...answer)))] : answers[0];
    },
  };
}

addType("cloze", clozeGrader(graderOf), clozeControls);
