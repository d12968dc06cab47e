import { one } from "../core/dom.js";
import { numeral } from "../core/messages.js";
import { numberMarks } from "../typed/number-marks.js";
import { readNumber, toFloat } from "../typed/numbers.js";

/** Picks one of a list of values: from a menu, or with a slider and a field that keep each other in step. */
export class Dial {
  /** @type {any[]} */
  #values = [];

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
      else if (target === this.field) this.#moveSlider(this.#nearestToTyped());
      onTurn();
    });
    this.field?.addEventListener("change", () => this.turnTo(this.position));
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

  get isUnreadable() {
    return !!this.field && !readNumber(this.field.value, "", numberMarks());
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
    this.slider.value = String(position);
    this.slider.ariaValueText = this.wordsFor(position);
  }

  #nearestToTyped() {
    const entry = readNumber(this.field.value, "", numberMarks());
    if (!entry) return this.position;
    // Of a mark's two readings, the one that is nearer to a value is meant.
    const readings =
      "value" in entry
        ? [toFloat(entry.value)]
        : Object.values(entry.values).map((text) => Number(text.replace(",", ".")));
    const distances = this.#values.map((value) => Math.min(...readings.map((reading) => Math.abs(value - reading))));
    return distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance)));
  }
}
