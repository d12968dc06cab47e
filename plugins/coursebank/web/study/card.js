import { all, one } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";

const sayOfCard = phrasebook({ show: "Show answer", more: "Show more", hide: "Hide answer", gap: "blank" });

export class CardElement extends HTMLElement {
  connectedCallback() {
    for (const gap of all(this, ".cb-gap")) gap.dataset.name = sayOfCard("gap");
    one(this, "[data-flip]").onclick = () => (this.isOpen ? this.setOpen(false) : this.showNext());
  }

  /** The blanks, and then the parts of the back. */
  #parts() {
    return all(this, ".cb-gap, .cb-side");
  }

  get isOpen() {
    return !this.querySelector(".cb-hidden");
  }

  showNext() {
    this.querySelector(".cb-hidden")?.classList.remove("cb-hidden");
    this.#changed();
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    for (const part of this.#parts()) part.classList.toggle("cb-hidden", !isOpen);
    this.#changed();
  }

  #changed() {
    const isBegun = this.#parts().some((part) => !part.matches(".cb-hidden"));
    one(this, "[data-flip]").textContent = sayOfCard(this.isOpen ? "hide" : isBegun ? "more" : "show");
    this.dispatchEvent(new Event("cb-flip", { bubbles: true }));
  }
}

customElements.define("cb-card", CardElement);
