import { courseIndex } from "../core/course.js";
import { all, one } from "../core/dom.js";
import { loadScheduler, queueOf, subjectsAmong } from "./schedule.js";
import { Session } from "./session.js";

/** @typedef {import("./card.js").CardElement} CardElement */

/** Stands above a page's cards, and turns their list into a study session. */
class DeckElement extends HTMLElement {
  /** @type {Session | undefined} */
  #session;
  /** From when the learner chose to go through cards that are not due. */
  #aheadSince = 0;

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
      one(this, "[data-study]").focus();
    };
  }

  #cards() {
    return /** @type {CardElement[]} */ (all(document, "cb-card[id]"));
  }

  /** @param {boolean} isStudying */
  #setStudying(isStudying) {
    for (const element of [...this.#cards(), ...all(this, "[data-study], [data-all]")]) element.hidden = isStudying;
    for (const element of all(this, "[data-list], .cb-session")) element.hidden = !isStudying;
    one(this, "[data-ahead]").hidden = true;
  }

  /** @param {number} aheadSince */
  async #study(aheadSince) {
    const cards = new Map(this.#cards().map((card) => [card.dataset.key ?? "", card]));
    const [index] = await Promise.all([courseIndex(), loadScheduler()]);
    // Without the index, this page's own cards are all that is known.
    const ownTraits = Object.fromEntries([...cards].map(([key, card]) => [key, card.dataset.traits ?? key]));
    const known = index ?? { pages: [], questions: {}, cards: ownTraits };
    this.#aheadSince = aheadSince;
    this.#session ??= new Session(one(this, ".cb-session"), {
      subjects: () => subjectsAmong(known, [...cards.keys()]),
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
        return copy;
      },
      onStep: (_, queue) => (one(this, "[data-ahead]").hidden = queue.length > 0),
    });
    this.#setStudying(true);
    this.#session.next(true);
  }
}

customElements.define("cb-deck", DeckElement);
