import { afterConfirming } from "../confirm/dialog.js";
import { standingWatchers } from "../core/course.js";
import { all, make, one } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { DIVE_ENTRY, isDive } from "./dive-record.js";
import { adoptMoved, changeDive, DiveBlock, diveRecord, setText } from "./state.js";
import "./predict.js";
import "./experiment.js";
import "./verdict.js";
import { areGatesMet } from "./gate.js";
import "./takeaway.js";

/** @typedef {import("../question/question.js").QuestionElement} QuestionElement */

const sayOfDive = phrasebook({
  done: "You have done it.",
  notDone: "Not done yet, but you may go ahead.",
  attempts: "Attempts: {count}",
});

const questionsOnPage = () => /** @type {QuestionElement[]} */ (all(document, "cb-question[data-key]"));

/** The notice below a lesson's title: which lessons lead to it, and a way to start a dive again. */
class DiveElement extends DiveBlock {
  #adoption = Promise.resolve();

  start() {
    standingWatchers.add(this.#showRequired);
    document.addEventListener("cb-answer", this.#showAttempts);
    if (!this.querySelector("dialog")) return;
    this.#adoption = adoptMoved(
      DIVE_ENTRY,
      this.dataset.id ?? "",
      isDive,
      (pages) => new Map(pages.map((at) => [at.id, at.traits])),
    );
    afterConfirming(this, () => {
      for (const question of questionsOnPage()) question.restart();
      changeDive({ predictions: [], runs: [], passed: false });
    });
  }

  disconnectedCallback() {
    standingWatchers.delete(this.#showRequired);
    document.removeEventListener("cb-answer", this.#showAttempts);
  }

  async show() {
    this.#showAttempts();
    // A new record would hide the one that a moved page is about to take over.
    await this.#adoption;
    if (this.isConnected && !diveRecord().passed && areGatesMet()) changeDive({ passed: true });
  }

  /** @param {import("../core/course.js").Standing[]} standings */
  #showRequired = (standings) => {
    for (const line of all(this, ".cb-required")) {
      const { isDone = false } = standings.find(({ page }) => page.id === line.dataset.id) ?? {};
      line.dataset.done = String(isDone);
      setText(one(line, ".cb-quiet"), sayOfDive(isDone ? "done" : "notDone"));
    }
  };

  #showAttempts = () => {
    for (const question of this.matches(".cb-staged") ? questionsOnPage() : []) {
      const actions = one(question, ":scope > .cb-actions");
      const count = actions.querySelector(".cb-counted") ?? actions.appendChild(make("span", "cb-counted cb-quiet"));
      setText(count, sayOfDive("attempts", { count: question.answer?.attempts ?? 0 }));
    }
  };
}

customElements.define("cb-dive", DiveElement);
