import { all, copyOf, make, one, wordsOf } from "../core/dom.js";
import { sayFormatHint } from "../question/format-hints.js";
import { flagParts } from "../question/parts.js";
import { addType } from "../question/question.js";
import { MATCH_GRADER } from "./grade.js";

/** @param {HTMLElement | Element} partner A copy of its wording keeps the direction that it has in the menu. */
function isolated(partner) {
  return Object.assign(make("span", "", ...copyOf(partner)), { dir: partner.getAttribute("dir") ?? "" });
}

/** @type {import("../question/controls.js").ControlsMaker} */
function matchControls(question) {
  const rows = all(question, ".cb-pair").map((element) => ({
    element,
    key: element.dataset.item ?? "",
    wording: one(element, ".cb-wording"),
    menu: /** @type {HTMLSelectElement} */ (one(element, ":scope > .cb-menu > select")),
  }));
  /** @param {string} key */
  const partner = (key) =>
    question.querySelector(`[data-partner="${key}"] .cb-wording`) ?? one(question, `option[value="${key}"]`);
  /** @param {HTMLSelectElement} menu */
  const showChosen = (menu) => menu.parentElement?.setAttribute("data-chosen", menu.selectedOptions[0]?.text ?? "");
  for (const { menu } of rows) menu.addEventListener("input", () => showChosen(menu));

  return {
    read: () => rows.flatMap(({ key, menu }) => [key, menu.value]),
    write(response) {
      for (const { key, menu } of rows) {
        const at = response.findIndex((entry, index) => index % 2 === 0 && entry === key);
        menu.value = at < 0 ? "" : response[at + 1];
        showChosen(menu);
      }
    },
    items: () =>
      Object.fromEntries([
        ...rows.map(({ key, wording }) => [key, wordsOf(wording)]),
        ...[...rows[0].menu.options].slice(1).map(({ value }) => [value, wordsOf(partner(value))]),
      ]),
    showMark: (mark) =>
      flagParts(
        rows.map(({ element }) => element),
        mark,
      ),
    showSolution() {
      const pairs = rows.map(({ key, wording }) =>
        make(
          "li",
          "",
          ...copyOf(wording),
          " ",
          make("span", "cb-arrow", "→"),
          " ",
          isolated(partner(question.answerKey.pairs[key])),
        ),
      );
      return [make("ul", "", ...pairs)];
    },
  };
}

addType("match", MATCH_GRADER, matchControls, sayFormatHint);
