import { afterConfirming } from "../confirm/confirm.js";
import { standingWatchers } from "../core/course.js";
import { all, one } from "../core/dom.js";
import { verdictOf } from "../core/grading.js";
import { phrasebook } from "../core/messages.js";
import { rounded, showTotals } from "../progress/totals.js";
import { clearFlags, flag } from "../question/controls.js";

/** @typedef {import("../question/question.js").QuestionElement} QuestionElement */

const sayOfLab = phrasebook({
  answered: "{answered} / {count} answered",
  counted: "Counted: {earned} of {points}",
});

class LabElement extends HTMLElement {
  connectedCallback() {
    standingWatchers.add(this.#updateTotals);
    document.addEventListener("cb-answer", this.#updateSoon);
    afterConfirming(this, () => this.#tasks().forEach(({ question }) => question.restart()));
    this.#updateSoon();
  }

  disconnectedCallback() {
    standingWatchers.delete(this.#updateTotals);
    document.removeEventListener("cb-answer", this.#updateSoon);
  }

  #tasks() {
    return all(this, ".cb-task").map((row) => ({
      row,
      points: Number(row.dataset.points),
      question: /** @type {QuestionElement} */ (document.getElementById(row.dataset.task ?? "")),
    }));
  }

  /** @param {import("../core/course.js").Standing[]} standings */
  #updateTotals = ([course]) => showTotals(this, course);

  #isStale = false;

  /** Once for all the tasks that a restart or a page load changes together. */
  #updateSoon = () => {
    if (!this.#isStale) queueMicrotask(() => this.#update());
    this.#isStale = true;
  };

  #update() {
    this.#isStale = false;
    const tasks = this.#tasks();
    let [earned, possible, answered] = [0, 0, 0];
    clearFlags(this);
    for (const { row, points, question } of tasks) {
      const first = question.answer?.first ?? null;
      const share = rounded((first ?? 0) * points);
      possible += points;
      earned += (first ?? 0) * points;
      one(row, ".cb-earned").textContent = first === null ? "" : `${share} / `;
      one(question, ".cb-counted").textContent = first === null ? "" : sayOfLab("counted", { earned: share, points });
      if (first === null) continue;
      answered++;
      flag(row, verdictOf(first));
    }
    // Rounding never turns a lab with a mistake into a perfect one.
    const score = Math.min(Math.round((100 * earned) / (possible || 1)), earned < possible - 1e-9 ? 99 : 100);
    this.dataset.score = String(score);
    /** @type {HTMLProgressElement} */ (one(this, "progress")).value = answered;
    for (const shown of all(document, "[data-lab=score]")) shown.textContent = String(score);
    for (const shown of all(document, "[data-lab=answered]")) {
      shown.textContent = sayOfLab("answered", { answered, count: tasks.length });
    }
  }
}

customElements.define("cb-lab", LabElement);
