/** The course's questions, read from their markup. No widget is started, since that would write to the teacher's progress. */

import { all, one, wordsOf } from "../core/dom.js";
import { siteUrl } from "../core/host.js";
import { stemOf, typeNamed } from "../question/question.js";
import { Marker } from "./marking.js";

/**
 * @typedef {object} Question
 * @property {Marker} marker
 * @property {HTMLElement} widget
 * @property {Map<string, Map<string, Element>>} wordings For each variant, that of each item by its key.
 * @property {string} lesson
 * @property {string} name
 * @property {string} url
 */

/** @param {ParentNode} form */
function wordingsIn(form) {
  /** @type {Map<string, Element>} */
  const wordings = new Map();
  for (const option of all(form, "option")) wordings.set(option.getAttribute("value") ?? "", option);
  for (const row of all(form, "[data-item], [data-partner], .cb-option")) {
    const key = row.dataset.item ?? row.dataset.partner ?? one(row, "input").getAttribute("value");
    wordings.set(key ?? "", one(row, ".cb-wording"));
  }
  return wordings;
}

/**
 * A type's script may wait for a library before it adds the type.
 * @param {string[]} types
 */
async function untilAdded(types) {
  while (!types.every(typeNamed)) await new Promise((resolve) => setTimeout(resolve, 25));
}

/**
 * @param {import("../bank/catalogue.js").Catalogue} catalogue
 * @param {string} key
 * @returns {Promise<Question>}
 */
export async function loadQuestion(catalogue, key) {
  const { type, types, pages } = /** @type {import("../bank/catalogue.js").Item} */ (catalogue.items.get(key));
  const widget = await catalogue.widget(key);
  await untilAdded(types);
  const copies = /** @type {HTMLTemplateElement[]} */ (all(widget, ":scope > template[data-variant]"));
  const forms = [{ dataset: widget.dataset, content: widget }, ...copies].map(({ dataset, content }) => ({
    type,
    grader: typeNamed(type).grader,
    answerKey: JSON.parse(dataset.answer ?? ""),
    traits: widget.dataset.traits ?? key,
    variant: dataset.variant ?? "",
    text: stemOf(content),
    items: wordingsIn(content),
  }));
  const { title, url } = catalogue.index.pages[pages[0]];
  return {
    marker: new Marker(forms),
    widget,
    wordings: new Map(forms.map(({ variant, items }) => [variant, items])),
    lesson: title,
    name: all(widget, ".cb-head :is(.cb-number, .cb-title)")
      .map((words) => wordsOf(words).split(" · ")[0])
      .join(": "),
    url: `${siteUrl(url)}#${widget.id}`,
  };
}

/**
 * @param {Question} question
 * @param {string} variant
 * @param {import("./pieces.js").Wording} wording
 * @returns {(Element | string)[]}
 */
export function spelledOut({ wordings }, variant, wording) {
  return wording.map((each) => (typeof each === "string" ? each : (wordings.get(variant)?.get(each.item) ?? "?")));
}
