import { EXAM_ENTRY, isExam } from "../bank/exam-record.js";
import { courseIndex } from "../core/course.js";
import { keepFromTheme, one, saveAs } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { ANSWER_ENTRY, DRAFT_ENTRY, isAnswer } from "../core/records.js";
import { entryNames, readEntry } from "../core/store.js";
import { progressFile } from "../progress/file.js";

const sayOfHandingIn = phrasebook({ saved: "Saved as {file}. Now send this file to your teacher." });

/**
 * @template T
 * @param {string} start
 * @param {(value: any) => value is T} isSound
 * @returns {[string, T][]}
 */
function entriesFrom(start, isSound) {
  return entryNames(start).flatMap((name) => {
    const value = readEntry(name, isSound);
    return value ? [[name, value]] : [];
  });
}

/** Answers and finished exams. Takeaways, reviews and study days are not the teacher's business. */
function work() {
  const exams = entriesFrom(EXAM_ENTRY, isExam).filter(([, { finished }]) => finished);
  const papers = exams.flatMap(([name]) => entriesFrom(`${DRAFT_ENTRY}${name.slice(EXAM_ENTRY.length)}:`, isAnswer));
  return [...entriesFrom(ANSWER_ENTRY, isAnswer), ...exams, ...papers];
}

/** @param {string[]} words */
function fileNameFrom(words) {
  const stems = words.map((each) => (each.match(/[\p{L}\p{M}\p{N}]{1,30}/gu) ?? []).slice(0, 4));
  return `${stems.flat().join("-") || "answers"}.json`;
}

class HandInElement extends HTMLElement {
  connectedCallback() {
    one(this, "button").onclick = () => this.#ask();
  }

  #ask() {
    // The panels around it have dialogs of their own, so this one is on the page only while it is open.
    const template = /** @type {HTMLTemplateElement} */ (one(this, "template"));
    const dialog = /** @type {HTMLDialogElement} */ (one(document.importNode(template.content, true), "dialog"));
    const field = /** @type {HTMLInputElement} */ (one(dialog, "input"));
    this.append(dialog);
    dialog.onkeydown = keepFromTheme;
    dialog.onclose = () => dialog.remove();
    one(dialog, "[data-cancel]").onclick = () => dialog.close();
    one(dialog, "form").onsubmit = (event) => {
      event.preventDefault();
      dialog.close();
      this.#save(field.value.trim());
    };
    dialog.showModal();
  }

  /** @param {string} name */
  async #save(name) {
    const course = (await courseIndex())?.pages[0]?.title;
    const exam = this.closest(".cb-exam")?.querySelector("[data-scope]")?.getAttribute("data-scope") ?? undefined;
    const file = fileNameFrom([name, course ?? ""]);
    saveAs(file, progressFile(work(), { name, course, exam, at: Date.now() }));
    one(this, "[aria-live]").textContent = sayOfHandingIn("saved", { file });
  }
}

customElements.define("cb-hand-in", HandInElement);
