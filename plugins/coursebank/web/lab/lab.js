import { afterConfirming } from "../confirm/dialog.js";
import { standingWatchers } from "../core/course.js";
import { all, one } from "../core/dom.js";
import { figuresOf } from "../core/figures.js";
import { verdictOf } from "../core/grading.js";
import { phrasebook } from "../core/messages.js";
import { percentOf, rounded, showTotals } from "../progress/totals.js";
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
    const figures = figuresOf(tasks.map(({ points, question }) => ({ answer: question.answer, points })));
    clearFlags(this);
    for (const { row, points, question } of tasks) {
      const first = question.answer?.first ?? null;
      const share = rounded((first ?? 0) * points);
      one(row, ".cb-earned").textContent = first === null ? "" : `${share} / `;
      one(question, ".cb-counted").textContent = first === null ? "" : sayOfLab("counted", { earned: share, points });
      if (first !== null) flag(row, verdictOf(first));
    }
    const [score, answered] = [percentOf(figures.earned, figures.possible), figures.tried];
    this.dataset.score = String(score);
    /** @type {HTMLProgressElement} */ (one(this, "progress")).value = answered;
    for (const shown of all(document, "[data-lab=score]")) shown.textContent = String(score);
    for (const shown of all(document, "[data-lab=answered]")) {
      shown.textContent = sayOfLab("answered", { answered, count: tasks.length });
    }
  }
}

customElements.define("cb-lab", LabElement);
