// Makes an LMS the page's storage, and reports to it. Nothing is kept in the browser, which students may share.
import { figuresOf } from "../core/figures.js";
import { ANSWER_ENTRY, blankAnswer, READ_ENTRY } from "../core/records.js";
import { formerKeys } from "../core/traits.js";
import { digestOf, packed, unpacked } from "./record.js";
import { findApi, Session } from "./session.js";

/** @typedef {import("../core/records.js").Answer} Answer */

/** Each commit is a request to the LMS, so typing is saved in runs. */
const TYPING_MS = 2000;

/** @type {any} */
const page = globalThis;

/** @param {string} key */
function elementOf(key) {
  const found = document.querySelector(`cb-question[data-key="${CSS.escape(key)}"]`);
  return /** @type {import("../question/question.js").QuestionElement | null} */ (found);
}

/**
 * The answer of which only the score was kept, in terms of the question as it is now.
 * @param {string} key
 * @param {number} first
 * @returns {Answer}
 */
function fromScore(key, first) {
  const question = elementOf(key);
  const { traits = key, variant = "", solution = [] } = question?.type ? question.current : {};
  return { ...blankAnswer(), traits, variant, solution, first, score: first, best: first, attempts: 1, at: 1 };
}

/**
 * @param {Answer} answer
 * @param {boolean} hasParts
 */
function inWords({ counted }, hasParts) {
  const { response = [], items = {} } = counted ?? {};
  // Each entry of a question with several parts starts with its part's place.
  const tag = hasParts && response.every((entry) => /^\d+:/.test(entry)) ? /^\d+:/ : "";
  const words = response.map((entry) => (Object.hasOwn(items, entry) ? items[entry] : entry.replace(tag, "")));
  return words.filter(Boolean).join("; ");
}

class Lms {
  #session;
  /** @type {import("../core/course.js").CourseIndex} */
  #index = page.coursebankPage.index;
  #keys = [...new Set(this.#index.pages[0].keys)];
  #entries;
  #scores;
  #timer = 0;
  #isUrgent = false;
  #wasDone;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    ({ entries: this.#entries, scores: this.#scores } = unpacked(session.get("cmi.suspend_data"), this.#keys));
    this.#wasDone = ["completed", "passed", "failed"].includes(session.get("cmi.core.lesson_status"));
    document.documentElement.classList.add("cb-in-lms");
    addEventListener("DOMContentLoaded", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#timer && this.#save());
    addEventListener("pagehide", () => {
      this.#save();
      session.finish();
    });
    // A page that comes back from the browser's history has ended its session, and may be another student's.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** @param {string} name */
  get(name) {
    const key = name.startsWith(ANSWER_ENTRY) ? name.slice(ANSWER_ENTRY.length) : "";
    const score = this.#scores.get(key);
    return this.#entries.get(name) ?? (score === undefined ? null : JSON.stringify(fromScore(key, score)));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    const before = this.get(name);
    let isUrgent = name.startsWith(READ_ENTRY);
    if (name.startsWith(ANSWER_ENTRY)) {
      const [key, answer, earlier] = [name.slice(ANSWER_ENTRY.length), JSON.parse(text), JSON.parse(before ?? "{}")];
      const isCounted = answer.first !== null && answer.first !== earlier.first;
      // One that only moves to its edited question's key has been reported before.
      if (isCounted && (before !== null || !this.#formerKeys().has(key))) this.#report(key, answer);
      this.#scores.delete(key);
      isUrgent = answer.first !== (earlier.first ?? null) || answer.attempts !== (earlier.attempts ?? 0);
    }
    this.#entries.set(name, text);
    this.#saveSoon(isUrgent);
  }

  /** @param {string} name */
  remove(name) {
    if (this.#entries.delete(name)) this.#saveSoon(false);
  }

  names() {
    return [...this.#entries.keys(), ...[...this.#scores.keys()].map((key) => ANSWER_ENTRY + key)];
  }

  /** @returns {Map<string, Answer>} By the key that each is stored under. */
  #answers() {
    const names = this.names().filter((name) => name.startsWith(ANSWER_ENTRY));
    return new Map(names.map((name) => [name.slice(ANSWER_ENTRY.length), JSON.parse(this.get(name) ?? "")]));
  }

  #formerKeys(answers = this.#answers()) {
    return formerKeys(
      new Map([...answers].map(([key, { traits }]) => [key, traits])),
      new Map(this.#keys.map((key) => [key, this.#index.questions[key][1] ?? key])),
    );
  }

  /**
   * @param {string} key
   * @param {Answer} answer
   */
  #report(key, answer) {
    const { id: anchor = "", answerKey } = elementOf(key) ?? {};
    const id = /^[\w-]{1,255}$/.test(anchor) ? anchor : `q-${digestOf(key)}`;
    const [points] = this.#index.questions[key];
    this.#session.addInteraction({
      id,
      response: inWords(answer, !!answerKey?.parts),
      score: answer.first ?? 0,
      points,
    });
  }

  /** @param {boolean} isUrgent */
  #saveSoon(isUrgent) {
    if (isUrgent && !this.#isUrgent) queueMicrotask(() => this.#save());
    this.#isUrgent ||= isUrgent;
    this.#timer ||= setTimeout(() => this.#save(), TYPING_MS);
  }

  #save() {
    clearTimeout(this.#timer);
    [this.#timer, this.#isUrgent] = [0, false];
    const answers = this.#answers();
    const moved = this.#formerKeys(answers);
    const tasks = this.#keys.map((key) => ({
      answer: answers.get(moved.get(key) ?? key),
      points: this.#index.questions[key][0],
    }));
    const counted = tasks.filter(({ answer }) => (answer?.first ?? null) !== null).length;
    const { earned, possible } = figuresOf(tasks);
    const score = possible ? Number(((100 * earned) / possible).toFixed(2)) : 0;
    const isDone = tasks.length ? counted === tasks.length : this.names().some((name) => name.startsWith(READ_ENTRY));
    const { text, isWhole, holdsScores } = packed(this.#entries, this.#scores);
    this.#session.set({ "cmi.suspend_data": text, "cmi.core.exit": "suspend" });
    if (counted && possible)
      this.#session.set({ "cmi.core.score.min": 0, "cmi.core.score.max": 100, "cmi.core.score.raw": score });
    // A lesson stays done when the author adds to it, and the LMS may have turned that into a pass.
    if (!this.#wasDone) this.#session.set({ "cmi.core.lesson_status": isDone ? "completed" : "incomplete" });
    this.#wasDone ||= isDone;
    const isSaved = this.#session.commit() && holdsScores;
    show(score, !isSaved, isSaved && !isWhole);
  }
}

/**
 * @param {number} score
 * @param {boolean} hasFailed
 * @param {boolean} isFull
 */
function show(score, hasFailed, isFull) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector) ?? {});
  part(".cb-lms").hidden = false;
  part("[data-lms=score]").textContent = score.toLocaleString(document.documentElement.lang);
  part("[data-lms=failed]").hidden = !hasFailed;
  part("[data-lms=full]").hidden = !isFull;
}

const api = findApi();
if (api) page.coursebankHost.storage = new Lms(new Session(api));
