import { courseIndex } from "../core/course.js";
import { all, delivered, loadScript, make, one } from "../core/dom.js";
import { ELEMENT_MARK, withElement } from "../core/more-dom.js";
import { siteUrl } from "../core/host.js";
import { untilLoaded } from "../core/loading.js";
import { phrasebook } from "../core/messages.js";

/**
 * What the build lists of every question and card. Their markup is in `files`, `perFile` to each, and that of
 * the notes follows it.
 * @typedef {object} Listing
 * @property {[key: string, types: string, lessonIds: string[], words: string, tags: string[], credit: number, notes?: number[]][]} rows
 * @property {string[]} files
 * @property {number} perFile
 * @property {string[]} credits
 * @property {Record<string, string>} scripts By the type that needs each.
 * @property {string} options The file that has, for each row, its title and options, and then each note's words.
 *
 * @typedef {object} Item
 * @property {string} key
 * @property {string} type
 * @property {string[]} types Its own, and then those of the parts that it holds.
 * @property {number[]} pages Its lessons' places in the course index.
 * @property {string} words
 * @property {string[]} tags
 * @property {number} place
 * @property {number[]} notes The places of the notes that it needs.
 */

const sayOfItem = phrasebook({
  question: "Question {number}",
  from: "From {lesson}",
  fromLab: "From {lesson}, a lab. Your first answer counts there, even if you give it here.",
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
      listing.rows.map(([key, types, lessonIds, words, tags, , notes = []], place) => [
        key,
        {
          key,
          type: types.split(" ")[0],
          types: types.split(" "),
          pages: lessonIds.map((id) => placeOf.get(id) ?? 0),
          words,
          tags,
          place,
          notes,
        },
      ]),
    );
  }

  /** @returns {Promise<string[]>} */
  moreWords() {
    return delivered(siteUrl(this.#listing.options));
  }

  /** @param {number} place */
  linkTo(place) {
    const { title, url } = this.index.pages[place];
    return Object.assign(document.createElement("a"), { href: siteUrl(url), textContent: title });
  }

  /** @param {string} key */
  #item(key) {
    return /** @type {Item} */ (this.items.get(key));
  }

  /** @param {number} place */
  async #markup(place) {
    const { files, perFile } = this.#listing;
    const bodies = await delivered(siteUrl(files[Math.floor(place / perFile)]));
    // The markup is the build's own, made from sanitised text.
    const holder = document.createElement("template");
    holder.innerHTML = bodies[place % perFile].replaceAll("\ufdd5", siteUrl(""));
    return holder.content;
  }

  /**
   * An equation that the text refers to is in the lesson.
   * @param {HTMLElement} element
   * @param {number} lesson
   */
  #linkEquations(element, lesson) {
    element.addEventListener("click", ({ target }) => {
      const link = /** @type {Element} */ (target).closest("a.cb-eqref");
      if (link instanceof HTMLAnchorElement) link.href = this.linkTo(lesson).href + link.hash;
    });
  }

  /**
   * The notes that go above a question, unless the question before it has already shown them.
   * @param {string} key
   * @param {string} [previousKey]
   */
  notes(key, previousKey = "") {
    const { notes, pages } = this.#item(key);
    const shown = this.items.get(previousKey)?.notes ?? [];
    const loads = notes
      .filter((place) => !shown.includes(place))
      .map(async (place) => {
        const note = make("div", "cb-item cb-passage", await this.#markup(place));
        // It may be on the page more than once.
        one(note, "cb-question").removeAttribute("id");
        this.#linkEquations(note, pages[0]);
        return note;
      });
    return Promise.all(loads);
  }

  /**
   * A question or card that has not started, once the scripts of its types have run.
   * @param {string} key
   */
  async widget(key) {
    const { scripts } = this.#listing;
    const { place, types } = this.#item(key);
    const loads = types.map((each) => each !== "card" && scripts[each] && loadScript(siteUrl(scripts[each])));
    const [markup] = await Promise.all([this.#markup(place), ...loads]);
    return one(markup, "cb-question, cb-card");
  }

  /**
   * A live question or card, with its credit and a link to its place in its lesson.
   * @param {string} key
   * @param {{scope?: string, number?: number}} options
   */
  async body(key, { scope, number }) {
    const { rows, credits } = this.#listing;
    const { place, type, pages } = this.#item(key);
    const widget = await this.widget(key);
    if (scope) widget.dataset.scope = scope;
    const lesson = this.linkTo(pages[0]);
    lesson.hash = widget.id;
    const variants = /** @type {HTMLTemplateElement[]} */ (all(widget, "template[data-variant]"));
    for (const form of type === "card" ? [] : [widget, ...variants.map((variant) => variant.content)]) {
      one(form, ".cb-number").textContent = sayOfItem("question", { number: number ?? "" });
      one(form, ".cb-badge").replaceWith(make("span", "cb-badge"));
    }
    this.#linkEquations(widget, pages[0]);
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

/**
 * Null if the learner has left the page meanwhile.
 * @param {HTMLElement} page
 */
export async function loadCatalogue(page) {
  const load = async () => {
    const [listing, index] = await Promise.all([delivered(siteUrl(page.dataset.catalogue ?? "")), courseIndex()]);
    return index && new Catalogue(listing, index);
  };
  const catalogue = await untilLoaded(load, page);
  return page.isConnected ? catalogue : null;
}
