import { one } from "../../web/core/dom.js";

const INDENT = "    ";
const LEAST_ROWS = 5;

/** A text box that numbers its lines, and indents as Python wants. */
export class Editor {
  /** Tab passes through until the learner starts work here, and again after Escape. */
  #takesTab = false;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.gutter = one(holder, ".cb-gutter");
    this.field = /** @type {HTMLTextAreaElement} */ (one(holder, "textarea"));
    this.field.addEventListener("keydown", this.#onKey);
    this.field.addEventListener("input", () => this.#fit());
    this.field.addEventListener("pointerup", () => (this.#takesTab = true));
    this.field.addEventListener("blur", () => (this.#takesTab = false));
    this.#fit();
  }

  /** @param {string} code */
  set(code) {
    if (this.field.value !== code) this.field.value = code;
    this.#fit();
  }

  /** Puts back the starter, as an edit that can be undone. */
  reset() {
    this.field.focus();
    this.field.select();
    this.#type(this.field.defaultValue);
  }

  #fit() {
    const { length } = this.field.value.split("\n");
    this.field.rows = Math.max(length, LEAST_ROWS);
    this.gutter.textContent = Array.from({ length }, (_, line) => line + 1).join("\n");
  }

  /** @param {string} text */
  #type(text) {
    // No newer call keeps the browser's own undo history.
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.key === "Shift") return;
    const { value, selectionStart: start, selectionEnd: end } = this.field;
    const lineStart = start && value.lastIndexOf("\n", start - 1) + 1;
    const before = value.slice(lineStart, start);
    if (event.key === "Tab") {
      if (!this.#takesTab) return;
      if (start === end && !event.shiftKey) this.#type(INDENT.slice(before.length % INDENT.length));
      else this.#shiftLines(lineStart, end, event.shiftKey);
      return event.preventDefault();
    }
    this.#takesTab = event.key !== "Escape";
    // In slides, Escape would also end the presentation.
    if (event.key === "Escape") event.stopPropagation();
    if (event.key === "Enter") {
      this.#type(`\n${before.match(/^[ \t]*/)}${before.trimEnd().endsWith(":") ? INDENT : ""}`);
      event.preventDefault();
    }
    if (event.key === "Backspace" && start === end && /^( {4})+$/.test(before)) {
      this.field.selectionStart = start - INDENT.length;
    }
  };

  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} isBack
   */
  #shiftLines(from, to, isBack) {
    const { value, selectionStart } = this.field;
    const lineEnd = `${value}\n`.indexOf("\n", Math.max(to - 1, selectionStart));
    const lines = value.slice(from, lineEnd);
    const shifted = isBack ? lines.replace(/^(?: {1,4}|\t)/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
    if (shifted === lines) return;
    this.field.setSelectionRange(from, lineEnd);
    this.#type(shifted);
    const caret = Math.max(from, to + shifted.length - lines.length);
    if (selectionStart === to) this.field.setSelectionRange(caret, caret);
    else this.field.setSelectionRange(from, from + shifted.length);
  }
}
