import { all, one } from "../core/dom.js";
import { typeNamed } from "../question/question.js";
import { joined, split, tagged } from "./grade.js";

/**
 * @typedef {import("../question/controls.js").Controls} Controls
 * @typedef {import("../question/controls.js").Part} Part
 * @typedef {Part & {controls: Controls, place: number}} Held
 */

const FIELDS = ".cb-field, .cb-option input";

/** @param {string} type */
export const graderOf = (type) => typeNamed(type).grader;

/**
 * Starts the parts that a part holds, but not those that they hold in turn.
 * @param {Part} whole
 * @param {import("../question/controls.js").ControlsMaker} makeControls
 * @returns {Held[]}
 */
export function heldParts(whole, makeControls = (part) => typeNamed(part.type).makeControls(part)) {
  const isOwn = (/** @type {Element} */ held) =>
    held.parentElement?.closest("[data-part], cb-question") === whole.element;
  return all(whole.element, "[data-part]")
    .filter(isOwn)
    .map((element, place) => {
      const { type, key: answerKey } = whole.answerKey.parts[place];
      const checked = () => {
        const response = whole.checked();
        return response && split(whole.answerKey, response)[place];
      };
      const part = { ...whole, element, type, answerKey, checked };
      return { ...part, place, controls: makeControls(part) };
    });
}

/**
 * Why a part cannot be marked, in its own type's words.
 * @param {Held} part
 * @param {import("../core/grading.js").Invalid} mark
 */
export function reasonIn({ type, controls }, mark) {
  return controls.reasonFor?.(mark) ?? typeNamed(type).sayInvalid(mark.invalid, mark.values);
}

/** @param {Held} part */
function isUnanswered({ type, answerKey, controls }) {
  const mark = graderOf(type).grade(answerKey, controls.read());
  return "invalid" in mark && !!mark.isEmpty;
}

/** @param {Held} part */
function focusOn({ element, controls }) {
  if (controls.focus) controls.focus();
  else one(element, FIELDS).focus();
}

/**
 * All the controls of a holder of parts but its feedback.
 * @param {Part} whole
 * @param {Held[]} parts
 * @param {(place: number, words: string) => string} about Says which part the words are about.
 * @returns {Omit<Controls, "showMark" | "showSolution">}
 */
export function severalControls({ answerKey }, parts, about) {
  /** @param {(controls: Controls) => Controls["work"]} keeperOf */
  const keeping = (keeperOf) => (/** @type {string[]} */ response) =>
    joined(
      answerKey,
      split(answerKey, response).map((own, place) => keeperOf(parts[place].controls)?.(own) ?? []),
    );
  return {
    read: () =>
      joined(
        answerKey,
        parts.map(({ controls }) => controls.read()),
      ),
    write: (response) => split(answerKey, response).forEach((own, place) => parts[place].controls.write(own)),
    items: () =>
      Object.fromEntries(
        parts.flatMap(({ controls, place }) =>
          Object.entries(controls.items()).map(([key, wording]) => [tagged(place, key), wording]),
        ),
      ),
    unmarked: keeping((controls) => controls.unmarked),
    work: keeping((controls) => controls.work ?? controls.unmarked),
    focus: () => focusOn(parts[0]),
    close: () => parts.forEach(({ controls }) => controls.close?.()),
    moveOn(from) {
      const at = parts.findIndex(({ element }) => element.contains(from));
      if (parts[at]?.controls.moveOn?.(from)) return true;
      const next = parts.slice(at + 1).find(isUnanswered);
      if (next) focusOn(next);
      return !!next;
    },
    reasonFor(mark) {
      const { place, cause } = /** @type {import("./grade.js").SeveralInvalid} */ (mark);
      const isAllEmpty = mark.isEmpty && !mark.partial;
      for (const part of parts) part.element.toggleAttribute("data-unmarked", !isAllEmpty && part.place === place);
      const reason = reasonIn(parts[place], cause);
      return isAllEmpty || parts.length === 1 ? reason : about(place, reason);
    },
  };
}
