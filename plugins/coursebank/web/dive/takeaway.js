import { one } from "../core/dom.js";
import { phrasebook, say } from "../core/messages.js";
import { readEntry, writeEntry } from "../core/store.js";
import { isTakeaway, TAKEAWAY_ENTRY, traitsOfTakeaways } from "./takeaway-record.js";
import { adoptMoved, DiveBlock, setText } from "./state.js";

const sayOfTakeaway = phrasebook({
  kept: "Kept. It is on your progress page with the others.",
  empty: "It is empty, so it is not on your progress page.",
});

class TakeawayElement extends DiveBlock {
  #field = /** @type {HTMLTextAreaElement} */ (one(this, "textarea"));
  #invitation = one(this, ".cb-said").textContent ?? "";
  #isSaved = true;

  start() {
    const { key = "", traits } = this.dataset;
    adoptMoved(TAKEAWAY_ENTRY, key, isTakeaway, traitsOfTakeaways);
    this.#field.oninput = one(this, "button").onclick = () => {
      this.#isSaved = writeEntry(TAKEAWAY_ENTRY + key, { traits, text: this.#field.value, at: Date.now() });
    };
  }

  show() {
    const kept = readEntry(TAKEAWAY_ENTRY + this.dataset.key, isTakeaway);
    const text = kept?.text ?? this.#field.defaultValue;
    if (this.#field.value !== text) this.#field.value = text;
    const standing = kept ? sayOfTakeaway(text.trim() ? "kept" : "empty") : this.#invitation;
    setText(one(this, ".cb-said"), this.#isSaved ? standing : say("notSaved"));
  }
}

customElements.define("cb-takeaway", TakeawayElement);
