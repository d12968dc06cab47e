import { all, one } from "../core/dom.js";

/** How the learner stands with the questions on this page. */
class ResultsElement extends HTMLElement {
  #count = () => {
    const questions = all(document, "cb-question:not([data-type=note])");
    /** @param {string[]} states */
    const inState = (...states) => {
      const found = questions.filter(({ dataset }) => states.includes(dataset.state ?? ""));
      return String(new Set(found.map(({ dataset }) => dataset.key)).size);
    };
    one(this, "[data-tried]").textContent = inState("correct", "partial", "incorrect");
    one(this, "[data-right]").textContent = inState("correct");
  };

  #changes = new MutationObserver(this.#count);

  connectedCallback() {
    this.#changes.observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
    this.#count();
  }

  disconnectedCallback() {
    this.#changes.disconnect();
  }
}

customElements.define("cb-results", ResultsElement);
