import { make, one } from "../core/dom.js";
import { numeral } from "../core/messages.js";
import { sayFormatHint } from "../../parts/numeric/hints.js";
import { numberMarks } from "../typed/number-marks.js";
import { readNumber, toFloat, whyUnreadable } from "../../parts/numeric/numbers.js";
import { sayOfPrediction } from "./predict.js";
import { setText } from "./state.js";

/** Picks one of a list of values: from a menu, or with a slider and a field that keep each other in step. */
export class Dial {
  /** @type {any[]} */
  #values = [];
  #fault = Object.assign(make("span", "cb-fault cb-quiet"), { role: "alert" });

  /**
   * @param {HTMLElement} holder
   * @param {() => void} onTurn
   */
  constructor(holder, onTurn) {
    this.label = one(holder, "label");
    this.menu = holder.querySelector("select");
    this.slider = /** @type {HTMLInputElement} */ (one(holder, "[type=range]"));
    this.field = /** @type {HTMLInputElement} */ (one(holder, "[type=text]"));
    holder.addEventListener("input", ({ target }) => {
      if (target === this.slider) this.turnTo(this.position);
      // Half a number is not yet a mistake, so the field is left as it is typed.
      else if (target === this.field) this.#followTyped();
      onTurn();
    });
    if (!this.field) return;
    this.#fault.id = `${this.field.id}:fault`;
    this.field.setAttribute("aria-describedby", this.#fault.id);
    this.field.after(this.#fault);
    this.field.addEventListener("change", () => this.settle());
  }

  /** @param {any[]} values */
  offer(values) {
    this.#values = values;
    if (this.slider) {
      this.slider.max = String(Math.max(values.length - 1, 0));
      this.slider.disabled = this.field.disabled = !values.length;
    }
    this.turnTo(this.position);
  }

  /** Shows the value that the entry stands for, or else says why there is none. Returns whether there is one. */
  settle() {
    const typed = this.menu ? 0 : this.#typed();
    if (typeof typed === "string") this.#sayFault(typed);
    else this.turnTo(this.position);
    return typeof typed !== "string";
  }

  get position() {
    return this.menu ? this.menu.selectedIndex : this.slider.valueAsNumber;
  }

  /** @param {number} position */
  turnTo(position) {
    if (this.menu) return void (this.menu.selectedIndex = position);
    this.#moveSlider(position);
    this.field.value = this.wordsFor(position);
  }

  /** @param {number} position */
  wordsFor(position) {
    if (this.menu) return this.menu.options[position].text;
    return this.#values.length ? numeral(this.#values[position]) : "";
  }

  /** @param {number} position */
  #moveSlider(position) {
    this.#sayFault("");
    this.slider.value = String(position);
    this.slider.ariaValueText = this.wordsFor(position);
  }

  /** @param {string} fault */
  #sayFault(fault) {
    this.field.ariaInvalid = fault ? "true" : null;
    setText(this.#fault, fault);
  }

  /** The number in the field, or why it holds none. */
  #typed() {
    const entry = readNumber(this.field.value, "", numberMarks());
    if (!entry) return sayFormatHint(whyUnreadable(this.field.value, "", numberMarks()).invalid);
    const largest = Math.max(...this.#values.map(Math.abs));
    if (largest > 1 && ("isPercent" in entry || this.field.value.includes("%"))) return sayOfPrediction("noPercent");
    if ("value" in entry) return toFloat(entry.value);
    // 1,500 groups thousands, unless the dial takes fractions and stops short of that.
    const whole = Number(entry.values.whole);
    return Math.abs(whole) <= largest || this.#values.every(Number.isInteger) ? whole : whole / 1000;
  }

  #followTyped() {
    const typed = this.#typed();
    if (typeof typed === "string") return;
    const wanted = Math.min(Math.max(typed, Math.min(...this.#values)), Math.max(...this.#values));
    const distances = this.#values.map((value) => Math.abs(value - wanted));
    this.#moveSlider(distances.indexOf(Math.min(...distances)));
  }
}
