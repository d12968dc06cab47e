import { all, copyOf, make, one, wordsOf } from "../../web/core/dom.js";
import { flagParts } from "../../web/question/parts.js";

/** @param {HTMLElement | Element} partner A copy of its wording keeps the direction that it has in the menu. */
function isolated(partner) {
  return Object.assign(make("span", "", ...copyOf(partner)), { dir: partner.getAttribute("dir") ?? "" });
}

/** @type {import("../../web/question/controls.js").ControlsMaker} */
export function matchControls({ element, answerKey }) {
  const rows = all(element, ".cb-pair").map((row) => ({
    row,
    key: row.dataset.item ?? "",
    wording: one(row, ".cb-wording"),
    menu: /** @type {HTMLSelectElement} */ (one(row, ":scope > .cb-menu > select")),
  }));
  /** @param {string} key */
  const partner = (key) =>
    element.querySelector(`[data-partner="${key}"] .cb-wording`) ?? one(element, `option[value="${key}"]`);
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
        rows.map(({ row }) => row),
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
          isolated(partner(answerKey.pairs[key])),
        ),
      );
      return [make("ul", "", ...pairs)];
    },
  };
}
