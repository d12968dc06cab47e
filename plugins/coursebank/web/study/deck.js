import { courseIndex } from "../core/course.js";
import { all, one } from "../core/dom.js";
import { retryLoads, untilLoaded } from "../core/loading.js";
import { phrasebook } from "../core/messages.js";
import { entryNames } from "../core/store.js";
import { REVIEW_ENTRY } from "./review-record.js";
import { loadScheduler, queueOf, subjectsAmong } from "./schedule.js";
import { Session } from "./session.js";

/** @typedef {import("./card.js").CardElement} CardElement */

const sayOfDeck = phrasebook({
  study: { one: "Study {count} card", other: "Study {count} cards" },
});

/** Stands above a page's cards, and turns their list into a study session. */
class DeckElement extends HTMLElement {
  /** @type {Session | undefined} */
  #session;
  /** From when the learner chose to go through cards that are not due. */
  #aheadSince = 0;
  /** @type {import("../core/course.js").CourseIndex | undefined} */
  #index;

  connectedCallback() {
    const showAll = one(this, "[data-all]");
    showAll.onclick = () => {
      showAll.ariaPressed = String(showAll.ariaPressed !== "true");
      for (const card of this.#cards()) card.setOpen(showAll.ariaPressed === "true");
    };
    one(this, "[data-study]").onclick = () => this.#study(0);
    one(this, "[data-ahead]").onclick = () => this.#study(Date.now());
    one(this, "[data-list]").onclick = () => {
      this.#setStudying(false);
      this.#offerWhatIsDue();
      one(this, "[data-study]:not([hidden]), [data-ahead]:not([hidden])").focus();
    };
    // A learner who has rated nothing is spared the index, since every card is new.
    if (entryNames(REVIEW_ENTRY).length) this.#countOnceLoaded();
  }

  async #countOnceLoaded() {
    this.#index = await untilLoaded(courseIndex, this);
    if (this.isConnected && one(this, ".cb-session").hidden) this.#offerWhatIsDue();
  }

  #subjects() {
    const keys = this.#cards().map((card) => card.dataset.key ?? "");
    return this.#index ? subjectsAmong(this.#index, keys) : [];
  }

  #offerWhatIsDue() {
    const count = queueOf(this.#subjects(), Infinity).length;
    Object.assign(one(this, "[data-study]"), { textContent: sayOfDeck("study", { count }), hidden: !count });
    one(this, "[data-ahead]").hidden = count > 0;
    one(this, ".cb-none-due").hidden = count > 0;
  }

  #cards() {
    return /** @type {CardElement[]} */ (all(document, "cb-card[id]"));
  }

  /** @param {boolean} isStudying */
  #setStudying(isStudying) {
    for (const element of [...this.#cards(), ...all(this, "[data-study], [data-all]")]) element.hidden = isStudying;
    for (const element of all(this, "[data-list], .cb-session")) element.hidden = !isStudying;
    for (const element of all(this, "[data-ahead], .cb-none-due")) element.hidden = true;
  }

  /** @param {number} aheadSince */
  async #study(aheadSince) {
    const cards = new Map(this.#cards().map((card) => [card.dataset.key ?? "", card]));
    const load = async () => (await Promise.all([courseIndex(), loadScheduler()]))[0];
    retryLoads();
    this.#index = await untilLoaded(load, this);
    if (!this.isConnected) return;
    this.#aheadSince = aheadSince;
    this.#session ??= new Session(one(this, ".cb-session"), {
      subjects: () => this.#subjects(),
      // The learner has chosen this deck, so the day's limit on new cards does not hold it back.
      queue: (subjects) => [
        ...new Set([
          ...queueOf(subjects, Infinity),
          ...subjects.filter(({ review }) => review && review.at < this.#aheadSince),
        ]),
      ],
      body: async ({ key }) => {
        const copy = /** @type {CardElement} */ (cards.get(key)?.cloneNode(true));
        copy.removeAttribute("id");
        copy.hidden = false;
        copy.setOpen(false);
        return [copy];
      },
      onStep: (_, queue) => (one(this, "[data-ahead]").hidden = queue.length > 0),
    });
    this.#setStudying(true);
    this.#session.next(true);
  }
}

customElements.define("cb-deck", DeckElement);
