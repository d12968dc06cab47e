import { one } from "../core/dom.js";
import { phrasebook, say } from "../core/messages.js";
import { readEntry, writeEntry } from "../core/store.js";
import { isTakeaway, TAKEAWAY_ENTRY, traitsOfTakeaways } from "./dive-record.js";
import { adoptMoved, DiveBlock, setText } from "./state.js";

const sayOfTakeaway = phrasebook({ kept: "Kept. It is on your progress page with the others." });

class TakeawayElement extends DiveBlock {
  #field = /** @type {HTMLTextAreaElement} */ (one(this, "textarea"));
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
    if (!kept) return;
    if (this.#field.value !== kept.text) this.#field.value = kept.text;
    setText(one(this, ".cb-said"), this.#isSaved ? sayOfTakeaway("kept") : say("notSaved"));
  }
}

customElements.define("cb-takeaway", TakeawayElement);
