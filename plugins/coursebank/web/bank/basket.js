import { all, delivered, make, one, saveAs } from "../core/dom.js";
import { siteUrl } from "../core/host.js";
import { phrasebook, tally } from "../core/messages.js";
import { filledText, readOutline } from "../joining/pieces.js";
import { asIndexed, cutOut } from "./cutting.js";
import { cutExam } from "./exam-sheets.js";
import { readForTab, writeForTab } from "./tab-store.js";

/** @typedef {import("./catalogue.js").Item} Item */
/** @typedef {import("./cutting.js").Indexed} Indexed */

const sayOfBasket = phrasebook({
  add: "Add to basket",
  addQuestion: "Add to basket: question {number}",
  addAll: "Add all {count} to basket",
  goTo: "Go to the basket",
  held: "In the basket: {count}",
  preparing: "Preparing the file…",
  saved: "Saved {file}. Questions in it: {count}.",
  lost: "{format} cannot carry: {losses}.",
  both: "{first}; {second}",
  megabytes: "{size} MB",
  tooLarge: "At {size}, the {format} file is more than many Moodle sites let you upload.",
  pickFewer: "If yours refuses it, download fewer questions at a time.",
  nothingFits: "No file was saved.",
  changed: "The course has changed since this page was opened. Reload the page; your basket is kept.",
  unavailable: "The questions could not be loaded. Check your connection, and try again.",
  notOffline: "This copy of the site cannot read its own downloads. Use the site on the web, or its offline zip.",
});

/** The questions that a teacher has picked to download. They last as long as the browser's tab. */
export class Basket {
  #bar;
  #addAll;
  #items;
  #onNarrowed;
  /** Places in the catalogue. @type {Set<number>} */
  #withheld;
  /** @type {Set<Item>} */
  #picked = new Set();
  /** @type {WeakMap<Element, Item>} */
  #ticked = new WeakMap();

  /**
   * @param {HTMLElement} bar
   * @param {Map<string, Item>} items
   * @param {(keepsPlace: boolean) => void} onNarrowed Called when what `narrow` gives has changed.
   */
  constructor(bar, items, onNarrowed) {
    this.#bar = bar;
    this.#items = items;
    this.#onNarrowed = onNarrowed;
    this.#withheld = new Set(JSON.parse(bar.dataset.withheld ?? "[]"));
    this.#addAll = one(this.#page, "[data-add-all]");
    this.#only.onclick = () => this.#showOnlyPicked(!this.showsOnlyPicked);
    one(bar, "[data-empty]").onclick = () => {
      this.#picked.clear();
      this.#changed();
      (this.#addAll.hidden ? one(this.#page, "[name=text]") : this.#addAll).focus();
    };
    for (const button of all(bar, "[data-format]")) button.onclick = () => this.#download(button);
    this.#restore();
    this.#changed();
  }

  get #page() {
    return /** @type {HTMLElement} */ (this.#bar.parentElement);
  }

  get #only() {
    return one(this.#bar, "[data-only]");
  }

  get showsOnlyPicked() {
    return this.#only.ariaPressed === "true";
  }

  set showsOnlyPicked(isOn) {
    this.#only.ariaPressed = String(isOn && this.#picked.size > 0);
  }

  /**
   * Takes the questions that match the filter, and gives those to list. The basket's own list ignores the filter.
   * @param {Item[]} matches
   */
  narrow(matches) {
    const offered = this.showsOnlyPicked ? [] : matches.filter(({ place }) => !this.#withheld.has(place));
    this.#addAll.hidden = !offered.length;
    this.#addAll.textContent = sayOfBasket("addAll", { count: offered.length });
    this.#addAll.onclick = () => {
      for (const item of offered) this.#picked.add(item);
      this.#changed();
      this.#bar.focus({ preventScroll: true });
    };
    return this.showsOnlyPicked ? [...this.#picked].sort((left, right) => left.place - right.place) : matches;
  }

  /**
   * The box that puts a question in the basket. Nothing, if it is in no download.
   * @param {Item} item
   * @param {number} number
   */
  tickFor(item, number) {
    if (this.#withheld.has(item.place)) return "";
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: this.#picked.has(item) });
    box.ariaLabel = sayOfBasket("addQuestion", { number });
    box.onchange = () => {
      if (box.checked) this.#picked.add(item);
      else this.#picked.delete(item);
      const wasNarrowed = this.showsOnlyPicked;
      this.#changed();
      if (!wasNarrowed) return;
      if (this.showsOnlyPicked) this.#onNarrowed(true);
      // The box has left the list with its question.
      const boxes = all(this.#page, ".cb-tick input");
      (boxes[number - 1] ?? boxes.at(-1))?.focus();
    };
    this.#ticked.set(box, item);
    // By keyboard, the basket is beyond every question that follows.
    const shortcut = Object.assign(make("button", "cb-button", sayOfBasket("goTo")), { type: "button" });
    shortcut.onclick = () => this.#bar.focus({ preventScroll: true });
    return make("div", "cb-tick", make("label", "", box, sayOfBasket("add")), shortcut);
  }

  /** @param {boolean} isOn */
  #showOnlyPicked(isOn) {
    this.showsOnlyPicked = isOn;
    this.#onNarrowed(false);
    one(this.#page, ".cb-found").scrollIntoView({ block: "center" });
  }

  #changed() {
    const count = this.#picked.size;
    this.#bar.hidden = !this.#picked.size;
    one(this.#bar, ".cb-basket-count").textContent = sayOfBasket("held", { count });
    one(this.#page, "[data-basket-news]").textContent = this.#picked.size ? sayOfBasket("held", { count }) : "";
    this.#report("");
    for (const box of /** @type {HTMLInputElement[]} */ (all(this.#page, ".cb-tick input"))) {
      box.checked = this.#picked.has(/** @type {Item} */ (this.#ticked.get(box)));
    }
    if (this.showsOnlyPicked && !this.#picked.size) this.#showOnlyPicked(false);
    writeForTab(
      "basket",
      [...this.#picked].map(({ key }) => key),
    );
  }

  #restore() {
    for (const key of [readForTab("basket")].flat()) {
      const item = this.#items.get(key);
      if (item && !this.#withheld.has(item.place)) this.#picked.add(item);
    }
  }

  /** @param {string[]} sentences */
  #report(...sentences) {
    const status = one(this.#bar, "[role=status]");
    status.textContent = sentences.join(" ").trim();
    // On a phone a long list of losses scrolls, and so must be within the keyboard's reach.
    status.tabIndex = status.textContent && status.scrollHeight > status.clientHeight ? 0 : -1;
  }

  /** @param {HTMLElement} button */
  async #download(button) {
    const places = new Set([...this.#picked].map(({ place }) => place));
    this.#report(sayOfBasket("preparing"));
    /** @type {Indexed & (import("./cutting.js").BundleIndex | import("./cutting.js").ExamIndex) | undefined} */
    const index = (await delivered(siteUrl(this.#bar.dataset.index ?? "")).catch(() => ({})))[
      button.dataset.format ?? ""
    ];
    const bundle = index && (await readBundle(index).catch(() => null));
    const failure = sayOfBasket(location.protocol === "file:" ? "notOffline" : "unavailable");
    if (!index || !bundle) return this.#report(failure);
    const text = asIndexed(bundle.text, index);
    if (!text) return this.#report(sayOfBasket("changed"));
    const cut = "orders" in index ? cutExam(text, index, places) : cutOut(text, index, places);
    const content = await filledText(cut.content, bundle.read).catch(() => null);
    if (!content) return this.#report(failure);
    const file = `basket.${index.extension}`;
    if (cut.count) saveAs(file, content);
    const losses = Object.entries(index.lost).flatMap(([what, owners]) => {
      const count = owners.filter((place) => places.has(place)).length;
      return count ? [`${what} (${tally(count)})`] : [];
    });
    const both = (/** @type {string} */ first, /** @type {string} */ second) => sayOfBasket("both", { first, second });
    const format = button.textContent ?? "";
    const size = sayOfBasket("megabytes", { size: tally(Math.ceil(content.size / 1e6)) });
    const isTooLarge = content.size > (index.uploadLimit ?? Infinity);
    this.#report(
      cut.count ? sayOfBasket("saved", { file, count: cut.count }) : sayOfBasket("nothingFits"),
      ...(isTooLarge ? [sayOfBasket("tooLarge", { size, format }), sayOfBasket("pickFewer")] : []),
      losses.length ? sayOfBasket("lost", { format, losses: losses.reduce(both) }) : "",
    );
  }
}

/**
 * @param {Indexed} index
 * @returns {Promise<{text: string, read: import("../joining/pieces.js").PieceReader} | null>}
 */
async function readBundle({ uri, isHeavy }) {
  if (isHeavy) {
    const { bytes, read } = await readOutline(uri);
    return { text: new TextDecoder().decode(bytes), read };
  }
  const read = () => null;
  if (location.protocol === "file:") return { text: await delivered(`${siteUrl(uri)}.js`), read };
  const response = await fetch(siteUrl(uri), { cache: "no-cache" });
  return response.ok ? { text: await response.text(), read } : null;
}
