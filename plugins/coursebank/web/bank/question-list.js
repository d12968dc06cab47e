import { make, one } from "../core/dom.js";
import { untilLoaded } from "../core/loading.js";

/**
 * @typedef {import("./catalogue.js").Item} Item
 *
 * Where the learner is in the list.
 * @typedef {object} ListPlace
 * @property {number} count How many questions are listed.
 * @property {string} key The first that is in view.
 * @property {number} at Its position, in case it no longer matches.
 * @property {number} top Its distance from the top of the window.
 */

const QUESTIONS_AT_A_TIME = 20;
const SETTLING_MS = 2000;

/** Material keeps `y` in each step of the browser's history too, and scrolls there once a page's scripts have run. */
export function noteScrolling() {
  history.replaceState({ ...history.state, y: scrollY }, "");
}

/**
 * Names this step of the browser's history. An older browser can only tell that the learner has scrolled at it.
 * @returns {string | boolean}
 */
export function historyStep() {
  return /** @type {any} */ (globalThis).navigation?.currentEntry?.key ?? history.state?.y > 0;
}

/**
 * Keeps a row where it was while questions, styles and images arrive above it, unless the learner takes over.
 * @param {HTMLElement} row
 * @param {number} top
 * @param {Promise<void>} filled
 */
function holdInPlace(row, top, filled) {
  const goBack = () => {
    if (!row.isConnected) return;
    scrollBy(0, row.getBoundingClientRect().top - top);
    noteScrolling();
  };
  const sizes = new ResizeObserver(goBack);
  const holding = new AbortController();
  const letGo = () => {
    sizes.disconnect();
    holding.abort();
  };
  goBack();
  sizes.observe(/** @type {Element} */ (row.parentElement));
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, letGo, { signal: holding.signal });
  filled.then(() => setTimeout(letGo, SETTLING_MS));
}

/** The questions that match the filter, a few at a time. */
export class QuestionList {
  #root;
  #more;
  #catalogue;
  #tickFor;
  /** @type {Item[]} */
  #items = [];
  #fetchTimer = 0;

  /**
   * @param {HTMLElement} page
   * @param {import("./catalogue.js").Catalogue} catalogue
   * @param {(item: Item, number: number) => Node | string} tickFor
   */
  constructor(page, catalogue, tickFor) {
    this.#root = one(page, ".cb-results");
    this.#more = one(page, "[data-more]");
    this.#catalogue = catalogue;
    this.#tickFor = tickFor;
    this.#more.onclick = () => {
      const start = this.#rows.length;
      this.#listUpTo(start + QUESTIONS_AT_A_TIME, 0);
      this.#rows[start]?.focus();
    };
  }

  get #rows() {
    return /** @type {HTMLElement[]} */ ([...this.#root.children]);
  }

  /** @returns {ListPlace | undefined} */
  get place() {
    const rows = this.#rows;
    const at = rows.findIndex((row) => row.getBoundingClientRect().bottom > 0 || row === rows.at(-1));
    if (at < 0) return;
    return { count: rows.length, key: this.#items[at].key, at, top: rows[at].getBoundingClientRect().top };
  }

  clear() {
    clearTimeout(this.#fetchTimer);
    this.#root.replaceChildren();
  }

  /**
   * @param {Item[]} items
   * @param {number} fetchDelay
   * @param {ListPlace} [place] Where to go back to.
   */
  show(items, fetchDelay, place) {
    this.clear();
    this.#items = items;
    const filled = this.#listUpTo(Math.max(place?.count ?? 0, QUESTIONS_AT_A_TIME), fetchDelay);
    if (!place) return;
    const rows = this.#rows;
    const row = rows[items.findIndex(({ key }) => key === place.key)] ?? rows[place.at] ?? rows.at(-1);
    if (row) holdInPlace(row, place.top, filled);
  }

  /**
   * Lists the next matches by their text, and then puts the live questions in their places.
   * @param {number} end
   * @param {number} fetchDelay
   */
  async #listUpTo(end, fetchDelay) {
    const start = this.#rows.length;
    const fillers = this.#items.slice(start, end).map((item, offset) => {
      const number = start + offset + 1;
      const waiting = make("p", "cb-waiting", item.words);
      const row = make("div", "", this.#tickFor(item, number), waiting);
      row.tabIndex = -1;
      this.#root.append(row);
      const previous = this.#items[number - 2];
      const load = () =>
        Promise.all([this.#catalogue.notes(item.key, previous?.key), this.#catalogue.body(item.key, { number })]);
      return async () => {
        const [notes, body] = await untilLoaded(load, row);
        row.prepend(...notes);
        waiting.replaceWith(body);
      };
    });
    this.#more.hidden = end >= this.#items.length;
    await new Promise((resolve) => (this.#fetchTimer = setTimeout(resolve, fetchDelay)));
    await Promise.all(fillers.map((fill) => fill()));
  }
}
