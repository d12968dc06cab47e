import { courseIndex } from "../core/course.js";
import { all, delivered, ELEMENT_MARK, loadScript, make, one, withElement } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { siteUrl } from "../core/store.js";

/**
 * What the build lists of every question and card. Their markup is in `files`, `perFile` to each.
 * @typedef {object} Listing
 * @property {[key: string, type: string, lessonIds: string[], words: string, tags: string[], credit: number][]} rows
 * @property {string[]} files
 * @property {number} perFile
 * @property {string[]} credits
 * @property {Record<string, string>} scripts By the type that needs each.
 * @property {string} options The file that has, for each row, the words of its options.
 *
 * @typedef {object} Item
 * @property {string} key
 * @property {string} type
 * @property {number[]} pages Its lessons' places in the course index.
 * @property {string} words
 * @property {string[]} tags
 * @property {number} place
 */

const sayOfItem = phrasebook({
  question: "Question {number}",
  from: "From {lesson}",
  fromLab: "From {lesson}, a lab. Your first answer counts there, even if you give it here.",
  unavailable: "The questions could not be loaded. Check your connection, and reload the page.",
});

export class Catalogue {
  #listing;

  /**
   * @param {Listing} listing
   * @param {import("../core/course.js").CourseIndex} index
   */
  constructor(listing, index) {
    const placeOf = new Map(index.pages.map(({ id }, place) => [id, place]));
    this.#listing = listing;
    this.index = index;
    /** @type {Map<string, Item>} */
    this.items = new Map(
      listing.rows.map(([key, type, lessonIds, words, tags], place) => [
        key,
        { key, type, pages: lessonIds.map((id) => placeOf.get(id) ?? 0), words, tags, place },
      ]),
    );
  }

  /** @returns {Promise<string[]>} */
  wordsOfOptions() {
    return delivered(siteUrl(this.#listing.options));
  }

  /** @param {number} place */
  linkTo(place) {
    const { title, url } = this.index.pages[place];
    return Object.assign(document.createElement("a"), { href: siteUrl(url), textContent: title });
  }

  /**
   * A live question or card, with its credit and a link to its lesson.
   * @param {string} key
   * @param {{scope?: string, number?: number}} options
   */
  async body(key, { scope, number }) {
    const { files, perFile, rows, credits, scripts } = this.#listing;
    const { place, type, pages } = /** @type {Item} */ (this.items.get(key));
    const script = type !== "card" && scripts[type] && loadScript(siteUrl(scripts[type]));
    const [bodies] = await Promise.all([delivered(siteUrl(files[Math.floor(place / perFile)])), script]);
    // The markup is the build's own, made from sanitised text.
    const holder = document.createElement("template");
    holder.innerHTML = bodies[place % perFile].replaceAll("\ufdd5", siteUrl(""));
    const widget = one(holder.content, "cb-question, cb-card");
    if (scope) widget.dataset.scope = scope;
    const lesson = this.linkTo(pages[0]);
    const variants = /** @type {HTMLTemplateElement[]} */ (all(widget, "template[data-variant]"));
    for (const form of type === "card" ? [] : [widget, ...variants.map((variant) => variant.content)]) {
      one(form, ".cb-number").textContent = sayOfItem("question", { number: number ?? "" });
      one(form, ".cb-badge").replaceWith(make("span", "cb-badge"));
    }
    // An equation that the text refers to is in the lesson.
    widget.addEventListener("click", ({ target }) => {
      const link = /** @type {Element} */ (target).closest("a.cb-eqref");
      if (link instanceof HTMLAnchorElement) link.href = lesson.href + link.hash;
    });
    const counts = !scope && widget.querySelector(".cb-counted");
    const credit = make("p", "cb-credit");
    credit.innerHTML = credits[rows[place][5]] ?? "";
    return make(
      "div",
      "cb-item",
      widget,
      make("p", "cb-from", ...withElement(sayOfItem(counts ? "fromLab" : "from", { lesson: ELEMENT_MARK }), lesson)),
      credit.innerHTML && credit,
    );
  }
}

export function unavailableNotice() {
  return make("p", "cb-errors", sayOfItem("unavailable"));
}

/**
 * Null, once the page has said so, if it cannot be had.
 * @param {HTMLElement} page
 */
export async function loadCatalogue(page) {
  const listing = delivered(siteUrl(page.dataset.catalogue ?? "")).catch(() => null);
  const [rows, index] = await Promise.all([listing, courseIndex()]);
  if (!rows || !index) page.replaceChildren(unavailableNotice());
  return rows && index && page.isConnected ? new Catalogue(rows, index) : null;
}
