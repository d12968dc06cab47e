import { all, hush, keepFromTheme, make, one, wordsOf } from "../core/dom.js";
import { attempted, carriedOver, describing } from "../core/edits.js";
import { xpOf } from "../core/figures.js";
import { loadNotice, retryLoads } from "../core/loading.js";
import { say } from "../core/messages.js";
import { ANSWER_ENTRY, blankAnswer, DRAFT_ENTRY, isAnswer, MISSED_ENTRY } from "../core/records.js";
import { shuffled } from "../core/shuffle.js";
import { onChange, readEntry, writeEntry } from "../core/store.js";
import { noteToday } from "../core/streak.js";
import { showFeedback, showHints, showInvalid } from "./feedback.js";
import { seekLostAnswer } from "./lost-answers.js";

/**
 * @typedef {import("../core/records.js").Answer} Answer
 * @typedef {import("../core/grading.js").Grader} Grader
 * @typedef {import("./controls.js").Controls} Controls
 * @typedef {import("./controls.js").ControlsMaker} ControlsMaker
 * @typedef {import("../core/messages.js").Phrasebook} Phrasebook
 * @typedef {{grader: Grader, makeControls: ControlsMaker, sayInvalid: Phrasebook}} QuestionType
 */

const UNANSWERED = { response: [], checked: false, shown: false, comparing: false };
/** Long enough for the click that took the focus to end, before a new line moves what was clicked. */
const CLICK_MS = 250;

/** @type {Map<string, QuestionType>} */
const TYPES = new Map();

/**
 * Starts the questions of a type. Each type's script calls this, and only pages that need it load it.
 * @param {string} type A literal, by which scripts/bundle knows the script that a type needs.
 * @param {Grader} grader
 * @param {ControlsMaker} makeControls
 * @param {Phrasebook} sayInvalid Words the reasons that the grader gives for not marking an entry.
 */
export function addType(type, grader, makeControls, sayInvalid = say) {
  TYPES.set(type, { grader, makeControls, sayInvalid });
  // It may be the last that a question in parts waits for.
  for (const question of all(document, "cb-question")) /** @type {QuestionElement} */ (question).connectedCallback();
}

/** @param {string} type */
export function typeNamed(type) {
  return /** @type {QuestionType} */ (TYPES.get(type));
}

export class QuestionElement extends HTMLElement {
  type = "";
  key = "";
  traits = "";
  /** What the type's grader marks by. @type {any} */
  answerKey;
  answer = blankAnswer();
  #controls = /** @type {Controls} */ ({});
  /** @type {import("../core/edits.js").Current | undefined} */
  #current;
  #announceStart = () => {};
  /** A type's script may arrive after its questions do. @type {Promise<void>} */
  started = new Promise((resolve) => (this.#announceStart = resolve));

  // Instant navigation fires no load event, but it does connect new elements.
  connectedCallback() {
    const { type = "", key = "", traits = key } = this.dataset;
    this.addEventListener("click", this.#onClick);
    if (this.type || !TYPES.has(type) || all(this, "[data-part]").some(({ dataset }) => !TYPES.has(`${dataset.part}`)))
      return;
    Object.assign(this, { type, key, traits });
    this.#start();
    this.#announceStart();
    this.addEventListener("focusout", this.#onLeave);
    this.addEventListener("keydown", this.#onKey);
    this.addEventListener("input", this.#onInput);
    const stored = this.#load();
    if (!stored) return seekLostAnswer(this);
    // The author now gives it more, which the other pages must know too.
    if (this.answer.score !== stored.score) this.#save({});
    this.#showStored();
  }

  /** In an exam or a review, which name their scope, the answer given in the lesson is left alone. */
  get entryName() {
    return this.dataset.scope ? `${DRAFT_ENTRY}${this.dataset.scope}:${this.key}` : ANSWER_ENTRY + this.key;
  }

  get #ofType() {
    return typeNamed(this.type);
  }

  get isInExam() {
    return !!this.dataset.scope?.startsWith("exam");
  }

  /** In an exam, an entry that is only partly filled in is "answered". */
  get entryState() {
    const mark = this.answer.response.length ? this.#grade(this.answer.response) : null;
    if (mark && "score" in mark) return "answered";
    return !mark || mark.isEmpty ? "empty" : "unreadable";
  }

  get hasReadableAnswer() {
    return this.entryState === "answered";
  }

  /** Only handing in checks an exam's question, or shows its answer. */
  get isHandedIn() {
    return this.isInExam && (this.answer.checked || this.answer.shown);
  }

  get #isClosed() {
    return this.isHandedIn || !!this.closest("[inert]");
  }

  /** @param {string[]} response */
  #grade(response) {
    const mark = this.#ofType.grader.grade(this.answerKey, response);
    return ("invalid" in mark && this.isInExam && mark.partial) || mark;
  }

  get current() {
    return (this.#current ??= {
      traits: this.traits,
      variant: this.dataset.variant ?? "",
      work: this.#controls.work ?? this.#controls.unmarked ?? (() => []),
      text: stemOf(this),
      items: this.#controls.items(),
      solution: this.#ofType.grader.solve(this.answerKey),
      score: (response) => {
        const mark = this.#grade(response);
        return "score" in mark ? mark.score : null;
      },
    });
  }

  /**
   * Takes on an answer that was stored before the question was edited, unless there is a newer one.
   * @param {Answer} stored
   */
  adopt(stored) {
    if (this.answer.at) return false;
    this.answer = this.#inOwnTerms(stored);
    this.#showStored();
    return this.#save({});
  }

  /** Shows what another tab, or another place on this page, has stored. */
  refresh() {
    if (!this.type) return;
    this.#load();
    this.#showStored();
  }

  /** Makes the next attempt count as the first. */
  restart() {
    if (!this.#load()) return;
    const noScore = { score: null, first: null, counted: null, solved: false, changed: false };
    this.#save({ ...UNANSWERED, ...noScore, hints: 0, partHints: undefined });
    this.#showStored();
  }

  /**
   * Shows one of the question's variants, if it has any and no answer yet.
   * @param {number} seed
   */
  vary(seed) {
    const variants = this.#variants();
    if (variants.length && !this.answer.at) this.#showVariant(variants[seed % variants.length].dataset.variant ?? "");
  }

  /** Marks whatever the learner has entered, nothing included, and shows the answer. */
  handIn() {
    if (this.isHandedIn) return;
    if (this.hasReadableAnswer) this.#record(this.answer.response);
    else this.#noteMiss();
    if (this.answer.score !== 1) this.#save({ shown: true });
    this.#showStored();
  }

  #start() {
    this.answerKey = JSON.parse(this.dataset.answer ?? "");
    this.#controls = this.#ofType.makeControls({
      element: this,
      type: this.type,
      key: this.key,
      answerKey: this.answerKey,
      checked: () => (this.answer.checked ? this.answer.response : null),
      question: this,
    });
    this.#current = undefined;
    for (const shuffling of all(this, "[data-shuffle]")) delete shuffling.dataset.shuffle;
  }

  #variants() {
    return /** @type {HTMLTemplateElement[]} */ (all(this, ":scope > template[data-variant]"));
  }

  /**
   * Returns whether the question has that variant.
   * @param {string} name
   */
  #showVariant(name) {
    if (name === (this.dataset.variant ?? "")) return true;
    const variants = this.#variants();
    const wanted = variants.find((variant) => variant.dataset.variant === name);
    if (!wanted) return false;
    this.replaceChildren(wanted.content.cloneNode(true), ...variants);
    Object.assign(this.dataset, wanted.dataset);
    this.#start();
    return true;
  }

  /** @param {Answer} stored */
  #inOwnTerms(stored) {
    if (!this.#showVariant(stored.variant)) {
      // A variant gets a new name when the question gains a variable, or its first choice of values.
      const alike = this.#variants().find(({ content }) => stemOf(content) === stored.text);
      if (alike) this.#showVariant(alike.dataset.variant ?? "");
    }
    const answer = carriedOver(stored, this.current);
    // What was handed in stays so.
    return this.isInExam && !answer.checked ? { ...answer, shown: stored.checked || stored.shown } : answer;
  }

  #load() {
    const stored = readEntry(this.entryName, isAnswer);
    this.answer = stored ? this.#inOwnTerms(stored) : blankAnswer();
    return stored;
  }

  /** @param {Partial<Answer>} changes */
  #save(changes) {
    this.answer = describing({ ...this.answer, ...changes, at: Date.now() }, this.current);
    this.answer.xp = xpOf(this.answer, Number(this.dataset.points ?? 1));
    const isSaved = writeEntry(this.entryName, this.answer);
    for (const twin of questionsKeyed(this.key)) if (twin !== this && twin.entryName === this.entryName) twin.refresh();
    this.querySelector(".cb-unsaved")?.remove();
    if (!isSaved) this.append(make("p", "cb-unsaved cb-quiet", say("notSaved")));
    return isSaved;
  }

  /** @param {MouseEvent} event */
  #onClick = ({ target, detail }) => {
    /** @type {HTMLElement | null} */
    const button = /** @type {Element} */ (target).closest(".cb-button:not(.cb-not-loaded *)");
    if (!button || this.#isClosed) return;
    if (!this.type) return this.#clickOnceStarted(button);
    const { action } = button.dataset;
    // Feedback moves the page, so a double click's second half may land on another button.
    if (detail > 1 && action !== "hint" && action !== "vary") return;
    if (action === "check") this.#submit(button);
    if (action === "show") {
      this.#save({ shown: true, ...this.#forfeit() });
      this.#render();
    }
    if (action === "hint") this.#save(showHints(this, button.closest(".cb-lettered") ?? this));
    const kept = (action === "vary" && this.#controls.unmarked?.(this.answer.response)) || [];
    if (action === "vary") {
      const names = shuffled(
        this.key,
        this.#variants().map((variant) => variant.dataset.variant ?? ""),
      );
      this.#showVariant(names[(names.indexOf(this.dataset.variant ?? "") + 1) % names.length]);
      showHints(this);
    }
    if (action === "retry" || action === "vary") {
      this.#controls.write(kept);
      // Other numbers are a way out of marking oneself, once the model answer has been seen.
      this.#save({ ...UNANSWERED, response: kept, ...(this.answer.comparing && this.#forfeit()) });
      this.#render();
      if (this.#controls.focus) this.#controls.focus();
      else one(this, ".cb-field, .cb-option input").focus();
    }
  };

  /** Once the answer has been seen, no later response counts. */
  #forfeit() {
    return { changed: false, ...(this.answer.first === null && { first: 0, counted: null }) };
  }

  /**
   * Its type's script is late, or has failed to load.
   * @param {HTMLElement} button
   */
  async #clickOnceStarted(button) {
    const notice = loadNotice();
    one(this, ".cb-status").replaceChildren(notice);
    retryLoads();
    await this.started;
    // A later click has put its own notice in this one's place.
    if (!notice.isConnected) return;
    notice.remove();
    // Starting restores a stored answer and shuffles steps, and the learner did not ask to check those.
    if (!this.answer.at && this.querySelector(".cb-field")) button.click();
  }

  /** @param {import("../core/grading.js").Invalid} mark */
  #reasonFor(mark) {
    return this.#controls.reasonFor?.(mark) ?? this.#ofType.sayInvalid(mark.invalid, mark.values);
  }

  #whyUnreadable() {
    const { response, checked } = this.answer;
    const mark = response.length && !checked && this.#ofType.grader.grade(this.answerKey, response);
    return mark && "invalid" in mark && !mark.isEmpty ? this.#reasonFor(mark) : "";
  }

  /** An exam has no Check to say that an entry cannot be read. */
  #onLeave = () => {
    const isToBeSaid = () => this.dataset.state !== "invalid" && this.#whyUnreadable();
    if (this.isInExam) setTimeout(() => isToBeSaid() && this.#render(), CLICK_MS);
  };

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const hasModifier = event.ctrlKey || event.metaKey;
    const target = /** @type {Element} */ (event.target);
    const isInField = target.matches("input, math-field");
    if (event.key === "Enter" && (hasModifier || isInField) && !event.isComposing) {
      event.preventDefault();
      // Saving one's own mark cannot be undone, so Enter on a rubric point ticks it.
      if (!hasModifier && target.matches(".cb-own-mark input"))
        return event.repeat || /** @type {HTMLElement} */ (target).click();
      const hasMovedOn = !hasModifier && this.#controls.moveOn?.(target);
      if (!hasMovedOn && !event.repeat) this.#submit(target);
    }
    keepFromTheme(event);
  };

  /** @param {Event} event */
  #onInput = ({ target }) => {
    const response = this.#controls.read();
    if (this.#isStored(response)) return;
    // The math keyboard, and a drag that is under way, reach a question whose controls are disabled.
    if (this.#isClosed) return this.#controls.write(this.answer.response);
    const comparing = !!(/** @type {Element} */ (target).closest(".cb-own-mark"));
    this.#save({ response, checked: false, shown: false, comparing });
    const hasOldFeedback = !comparing && !this.answer.changed && one(this, ".cb-status").hasChildNodes();
    if (this.dataset.state !== "unanswered" || hasOldFeedback) this.#render(true);
  };

  /** @param {string[]} response */
  #isStored(response) {
    return JSON.stringify(response) === JSON.stringify(this.answer.response);
  }

  /** @param {Element} from */
  async #submit(from) {
    if (this.#isClosed) return;
    const controls = this.#controls;
    // Another variant may have taken its place in the meantime.
    if (!controls.prepare || ((await controls.prepare()) && controls === this.#controls)) this.#check(from);
  }

  /** @param {Element} from */
  #check(from) {
    const response = this.#controls.read();
    const mark = this.#grade(response);
    if ("invalid" in mark) return showInvalid(this, this.#reasonFor(mark));
    // An exam holds its marks to the end.
    if (this.isInExam) return;
    const { checked } = this.answer;
    if (this.#controls.showStage && !from.closest(".cb-own-mark")) {
      this.#save({ response, comparing: !checked });
    } else if (!checked || !this.#isStored(response)) {
      // Checking the same answer twice is one attempt.
      this.#record(response);
    }
    this.#render();
    one(this, ".cb-status").scrollIntoView({ block: "nearest" });
  }

  /** @param {string[]} response */
  #record(response) {
    this.#save(attempted(this.answer, response, this.current));
    if (this.answer.score !== 1) this.#noteMiss();
    noteToday();
  }

  /** Sends the question to review. In review itself, it is the learner's rating that brings it back. */
  #noteMiss() {
    if (this.dataset.scope !== "review") writeEntry(MISSED_ENTRY + this.key, { traits: this.traits, at: Date.now() });
  }

  #showStored() {
    this.#controls.write(this.answer.response);
    hush(all(this, ".cb-status, .cb-hints"));
    this.#render();
    showHints(this);
  }

  /** @param {boolean} isTyping An entry that is half typed is not yet called unreadable. */
  #render(isTyping = false) {
    const mark = this.answer.checked ? this.#grade(this.#controls.read()) : null;
    const reason = this.isInExam && !isTyping ? this.#whyUnreadable() : "";
    showFeedback(this, this.#controls, mark && "score" in mark ? mark : null, reason);
    if (this.isHandedIn) this.#controls.close?.();
  }
}

/**
 * What a question asks: its words, and the names of its images and recordings.
 * @param {ParentNode} question
 */
export function stemOf(question) {
  const files = all(question, ".cb-stem [src]:not(.cb-gap *)").map((media) =>
    media.getAttribute("src")?.split("/").pop(),
  );
  return [...all(question, ".cb-stem").map(wordsOf), ...files].join(" ");
}

/** @param {string} key */
function questionsKeyed(key) {
  return /** @type {QuestionElement[]} */ (all(document, `cb-question[data-key="${CSS.escape(key)}"]`));
}

onChange((name, isElsewhere) => {
  if (!isElsewhere) return;
  const changed = name ? questionsKeyed(name.replace(/^answer:|^draft:[^:]*:/, "")) : all(document, "cb-question");
  for (const question of changed) /** @type {QuestionElement} */ (question).refresh();
});

customElements.define("cb-question", QuestionElement);
