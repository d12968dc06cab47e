import { all, one, wordsOf } from "../core/dom.js";
import { say } from "../core/messages.js";
import { heldBack } from "../question/controls.js";

/** @type {import("../question/controls.js").ControlsMaker} */
export function explainControls(question) {
  const essay = /** @type {HTMLTextAreaElement} */ (one(question, ".cb-essay"));
  const counter = one(question, ".cb-count");
  const ownMark = one(question, ".cb-own-mark");
  const points = /** @type {HTMLInputElement[]} */ (all(ownMark, ".cb-option > input"));

  function count() {
    const { limit = "" } = counter.dataset;
    counter.textContent = say(limit ? "charactersOf" : "characters", { count: essay.value.length, limit });
  }
  count();
  essay.addEventListener("input", count);
  // Ticking a point is part of marking, and must not take the model answer away as an edit would.
  ownMark.addEventListener("input", (event) => event.stopPropagation());

  return {
    read: () => [essay.value, ...points.filter((point) => point.checked).map((point) => point.value)],
    write([text = "", ...ticked]) {
      essay.value = text;
      for (const point of points) point.checked = ticked.includes(point.value);
      count();
    },
    items: () => Object.fromEntries(points.map((point) => [point.value, wordsOf(point.labels?.[0] ?? point)])),
    asksForOwnMark() {
      const isFirstCheck = !!ownMark.hidden;
      ownMark.hidden = false;
      return isFirstCheck;
    },
    showMark() {
      ownMark.hidden = false;
      return [];
    },
    showSolution: () => heldBack(question, "solution"),
    clear: () => void (ownMark.hidden = true),
  };
}
