import { one } from "../core/dom.js";
import { numeral, phrasebook, say } from "../core/messages.js";
import { sayFormatHint } from "../../parts/numeric/hints.js";
import { numberMarks } from "../typed/number-marks.js";
import { readNumber, toFloat, whyUnreadable } from "../../parts/numeric/numbers.js";
import { changeDive, DiveBlock, diveRecord, predictionOf, setText } from "./state.js";

export const sayOfPrediction = phrasebook({
  between: "Give a number from {min} to {max}.",
  atLeast: "Give a number of at least {min}.",
  atMost: "Give a number of at most {max}.",
  anyNumber: "Give a number.",
  outOfRange: "That is out of range.",
  noPercent: "Type it without the percent sign.",
  staysFixed: "Once you commit it, it stays.",
  committed: "Committed. It stays fixed until you restart.",
});

class PredictElement extends DiveBlock {
  #field = /** @type {HTMLInputElement} */ (one(this, "input"));
  /** @type {number | null | undefined} */
  #shown = null;

  start() {
    one(this, "button").onclick = () => this.#commit();
    this.#field.onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && this.#commit());
  }

  show() {
    const prediction = predictionOf(this.dataset.id);
    if (prediction === this.#shown) return;
    const isCommitted = prediction !== undefined;
    if (isCommitted || this.#shown !== null) this.#field.value = isCommitted ? numeral(prediction) : "";
    this.#shown = prediction;
    this.#field.readOnly = isCommitted;
    // Not `disabled`, which would drop the focus.
    one(this, "button").ariaDisabled = isCommitted ? "true" : null;
    this.#say(isCommitted ? sayOfPrediction("committed") : `${this.#range()} ${sayOfPrediction("staysFixed")}`);
  }

  #limits() {
    return { min: Number(this.dataset.min ?? -Infinity), max: Number(this.dataset.max ?? Infinity) };
  }

  #range() {
    const { min, max } = this.dataset;
    const shown = { min: numeral(Number(min ?? 0)), max: numeral(Number(max ?? 0)) };
    return sayOfPrediction(min && max ? "between" : min ? "atLeast" : max ? "atMost" : "anyNumber", shown);
  }

  #commit() {
    if (predictionOf(this.dataset.id) !== undefined) return;
    const typed = this.#field.value;
    const entry = readNumber(typed, "", numberMarks()) ?? whyUnreadable(typed, "", numberMarks());
    if ("invalid" in entry) return this.#say(sayFormatHint(entry.invalid, entry.values), true);
    const value = toFloat(entry.value);
    if (!Number.isFinite(value)) return this.#say(sayFormatHint("notANumber"), true);
    const { min, max } = this.#limits();
    // Where the range reaches past 1, 35% could be meant as 35.
    if (max > 1 && entry.isPercent) return this.#say(sayOfPrediction("noPercent"), true);
    if (value < min || value > max) return this.#say(`${sayOfPrediction("outOfRange")} ${this.#range()}`, true);
    const isSaved = changeDive({ predictions: [...diveRecord().predictions, [this.dataset.id ?? "", value]] });
    this.show();
    if (!isSaved) this.#say(say("notSaved"));
  }

  /** @param {string} text */
  #say(text, isFault = false) {
    this.#field.ariaInvalid = isFault ? "true" : null;
    setText(one(this, ".cb-said"), text);
  }
}

customElements.define("cb-predict", PredictElement);
