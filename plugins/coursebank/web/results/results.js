import { all, one } from "../core/dom.js";
import { figuresOf } from "../core/figures.js";

/** @typedef {import("../question/question.js").QuestionElement} QuestionElement */

/** How the learner stands with the questions on this page. */
class ResultsElement extends HTMLElement {
  #timer = 0;

  /** Once for all the questions that a page load changes together. */
  #countSoon = () => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const questions = /** @type {QuestionElement[]} */ (all(document, "cb-question:not([data-type=note])"));
      const distinct = new Map(questions.map(({ dataset, answer }) => [dataset.key, { answer, points: 1 }]));
      const { tried, right } = figuresOf([...distinct.values()]);
      one(this, "[data-tried]").textContent = String(tried);
      one(this, "[data-right]").textContent = String(right);
    });
  };

  connectedCallback() {
    document.addEventListener("cb-answer", this.#countSoon);
    this.#countSoon();
  }

  disconnectedCallback() {
    document.removeEventListener("cb-answer", this.#countSoon);
  }
}

customElements.define("cb-results", ResultsElement);
