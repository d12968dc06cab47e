import { choiceControls } from "../choice/choice.js";
import { all, make, one, wordsOf } from "../core/dom.js";
import { GRADERS, verdictOf } from "../core/grading.js";
import { say } from "../core/messages.js";
import { blankAnswer, carriedOver, describing, isAnswer } from "../core/records.js";
import { onChangeElsewhere, readEntry, writeEntry } from "../core/store.js";
import { explainControls } from "../explain/explain.js";
import { matchControls } from "../match/match.js";
import { orderControls } from "../order/order.js";
import { typedControls } from "../typed/typed.js";
import { clearFlags, heldBack } from "./controls.js";
import { ANSWER_ENTRY, seekLostAnswer } from "./lost-answers.js";

/** @typedef {import("../core/records.js").Answer} Answer */

/** @type {Record<string, import("./controls.js").ControlsMaker>} */
const CONTROLS = {
  choice: choiceControls,
  multiple: choiceControls,
  "true-false": choiceControls,
  numeric: typedControls,
  short: typedControls,
  cloze: typedControls,
  match: matchControls,
  order: orderControls,
  explain: explainControls,
};

export class QuestionElement extends HTMLElement {
  type = "";
  key = "";
  traits = "";
  /** What the type's grader marks by. @type {any} */
  answerKey;
  #controls = /** @type {import("./controls.js").Controls} */ (/** @type {unknown} */ (null));
  #answer = blankAnswer();
  /** @type {import("../core/records.js").Current | undefined} */
  #current;

  // Instant navigation fires no load event, but it does connect new elements.
  connectedCallback() {
    const { type = "", key = "", traits = key, answer = "" } = this.dataset;
    if (this.#controls || !CONTROLS[type]) return;
    Object.assign(this, { type, key, traits, answerKey: JSON.parse(answer) });
    this.#controls = CONTROLS[type](this);
    this.addEventListener("click", this.#onClick);
    this.addEventListener("keydown", this.#onKey);
    this.addEventListener("input", this.#onInput);
    if (this.#load()) this.#showStored();
    else seekLostAnswer(this);
  }

  get hasMark() {
    return this.#answer.checked;
  }

  get current() {
    return (this.#current ??= {
      traits: this.traits,
      text: wordsOf(one(this, ".cb-stem")),
      items: this.#controls.items(),
      solution: GRADERS[this.type].solve(this.answerKey),
      score: (response) => {
        const mark = this.#grade(response);
        return "score" in mark ? mark.score : null;
      },
    });
  }

  /**
   * Takes on an answer that was stored before the question was edited, unless there is a newer one.
   * @param {Answer} answer
   */
  adopt(answer) {
    if (this.#answer.at) return false;
    this.#answer = answer;
    this.#showStored();
    return this.#save({});
  }

  /** Shows what another tab, or another place on this page, has stored. */
  refresh() {
    this.#load();
    this.#showStored();
  }

  #load() {
    const stored = readEntry(ANSWER_ENTRY + this.key, isAnswer);
    this.#answer = (stored && carriedOver(stored, this.current)) ?? blankAnswer();
    return !!stored;
  }

  /** @param {Partial<Answer>} changes */
  #save(changes) {
    this.#answer = describing({ ...this.#answer, ...changes, at: Date.now() }, this.current);
    const isSaved = writeEntry(ANSWER_ENTRY + this.key, this.#answer);
    refreshQuestions(this.key, this);
    this.querySelector(".cb-unsaved")?.remove();
    if (!isSaved) this.append(make("p", "cb-unsaved cb-quiet", say("notSaved")));
    return isSaved;
  }

  /** @param {string[]} response */
  #grade(response) {
    return GRADERS[this.type].grade(this.answerKey, response);
  }

  /** @param {MouseEvent} event */
  #onClick = ({ target }) => {
    const action = /** @type {Element} */ (target).closest("[data-action]")?.getAttribute("data-action");
    if (action === "check") this.#check();
    else if (action === "retry") this.#retry();
    else if (action === "show") this.#reveal();
    else if (action === "hint") this.#hint();
  };

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const isSubmit = event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement;
    if (event.key === "Enter" && isSubmit && !event.isComposing) {
      event.preventDefault();
      if (!event.repeat) this.#check();
    }
    // Material would take "n" for the next page, and "s" for its search, while an option has the focus.
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
  };

  #onInput = () => {
    this.#save({ response: this.#controls.read(), checked: false, shown: false });
    if (one(this, ".cb-status").hasChildNodes()) this.#render();
  };

  #check() {
    const response = this.#controls.read();
    const mark = this.#grade(response);
    if ("invalid" in mark) return this.#say("invalid", "", [make("p", "cb-verdict", say(mark.invalid, mark.values))]);
    const { attempts, checked, first, best } = this.#answer;
    if (this.#controls.asksForOwnMark?.()) {
      return this.#say("unanswered", "", [make("p", "cb-verdict", say("markYourself")), ...this.#solution()]);
    }
    // Checking the same answer twice is one attempt.
    if (!checked || JSON.stringify(response) !== JSON.stringify(this.#answer.response)) {
      const result = first ?? mark.score;
      const history = { attempts: attempts + 1, score: mark.score, first: result, best: Math.max(best ?? 0, result) };
      this.#save({ response, checked: true, ...history });
    }
    this.#render();
  }

  #retry() {
    this.#controls.write([]);
    this.#save({ response: [], checked: false, shown: false });
    this.#render();
    one(this, ".cb-field, .cb-option input, .cb-grip").focus();
  }

  #reveal() {
    this.#save({ shown: true, first: this.#answer.first ?? 0 });
    this.#render();
  }

  #hint() {
    const count = all(this, ":scope > template[data-for^=hint]").length;
    this.#save({ hints: Math.min(this.#answer.hints + 1, count) });
    this.#renderHints();
  }

  #showStored() {
    this.#controls.write(this.#answer.response);
    // A screen reader should hear feedback when it is earned, not all of it as the page opens.
    const regions = all(this, ".cb-status, .cb-hints");
    for (const region of regions) region.ariaLive = "off";
    this.#render();
    this.#renderHints();
    setTimeout(() => regions.forEach((region) => (region.ariaLive = "polite")), 100);
  }

  #render() {
    const { checked, shown } = this.#answer;
    const mark = checked ? this.#grade(this.#controls.read()) : null;
    clearFlags(this);
    if (!mark || "invalid" in mark) {
      this.#controls.clear?.();
      return this.#say("unanswered", shown ? say("answerShown") : "", shown ? this.#solution() : []);
    }
    const state = verdictOf(mark.score);
    const verdict = this.type === "explain" ? say("selfMarked", { verdict: say(state) }) : say(state);
    const percent = Math.min(99, Math.max(1, Math.round(100 * mark.score)));
    this.#say(state, verdict, [
      make("p", "cb-verdict", state === "partial" ? say("share", { verdict, percent }) : verdict),
      ...this.#controls.showMark(mark),
      // As in Moodle, a numeric question's `if_wrong` is for numbers that no answer foresaw.
      ...(state === "correct" || (this.type === "numeric" && mark.matched !== -1) ? [] : heldBack(this, "wrong")),
      ...(state === "correct" ? heldBack(this, "right") : []),
      ...(shown || this.type === "explain" ? this.#solution() : this.#explanation()),
    ]);
  }

  #solution() {
    const solution = this.#controls.showSolution();
    return [...(solution.length ? [titled(say("answer"), solution)] : []), ...this.#explanation()];
  }

  #explanation() {
    return heldBack(this, "explanation").map((text) => titled(say("explanation"), [text]));
  }

  /**
   * @param {string} state
   * @param {string} badge
   * @param {Node[]} feedback
   */
  #say(state, badge, feedback) {
    this.dataset.state = state;
    one(this, ".cb-badge").textContent = badge;
    one(this, ".cb-status").replaceChildren(...feedback);
    one(this, "[data-action=retry]").hidden = !(this.#answer.checked || this.#answer.shown);
    for (const field of all(this, ".cb-field")) field.ariaInvalid = state === "invalid" ? "true" : null;
  }

  #renderHints() {
    const list = this.querySelector(".cb-hints");
    if (!list) return;
    const count = all(this, ":scope > template[data-for^=hint]").length;
    const shown = Math.min(this.#answer.hints, count);
    while (list.children.length > shown) list.lastElementChild?.remove();
    for (let number = list.children.length + 1; number <= shown; number++) {
      list.append(titled(say("hint", { number, count }), heldBack(this, `hint${number}`)));
    }
    // Not `disabled`, which would drop the focus.
    one(this, "[data-action=hint]").ariaDisabled = shown === count ? "true" : null;
  }
}

/**
 * @param {string} title
 * @param {(Node | string)[]} content
 */
function titled(title, content) {
  return make("div", "cb-part", make("p", "cb-part-title", title), ...content);
}

/**
 * @param {string} key
 * @param {Element} [except]
 */
function refreshQuestions(key, except) {
  for (const question of document.querySelectorAll(`cb-question[data-key="${CSS.escape(key)}"]`)) {
    if (question !== except && question instanceof QuestionElement) question.refresh();
  }
}

onChangeElsewhere((name) => {
  if (name.startsWith(ANSWER_ENTRY)) refreshQuestions(name.slice(ANSWER_ENTRY.length));
});

customElements.define("cb-question", QuestionElement);
