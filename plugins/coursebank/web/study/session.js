import { all, make, one } from "../core/dom.js";
import { isRightToLeft } from "../core/more-dom.js";
import { loadNotice } from "../core/loading.js";
import { LANGUAGE, phrasebook, say } from "../core/messages.js";
import { removeEntry } from "../core/store.js";
import { noteToday } from "../core/streak.js";
import { onSwipe } from "../slides/swipe.js";
import { CardElement } from "./card.js";
import "./double-click.js";
import { dueAt, memoryAfter, rate } from "./schedule.js";

/**
 * @typedef {import("./schedule.js").Subject} Subject
 * @typedef {import("../question/question.js").QuestionElement} QuestionElement
 *
 * @typedef {object} Syllabus What a session studies.
 * @property {() => Subject[]} subjects
 * @property {(subjects: Subject[]) => Subject[]} queue
 * @property {(subject: Subject) => Promise<HTMLElement[]>} body
 * @property {(subjects: Subject[], queue: Subject[]) => void} onStep
 */

const [AGAIN, GOOD] = [1, 3];
const RECHECK_MS = 60_000;
/** @type {[unit: string, minutes: number][]} */
const UNITS = [
  ["year", 525_600],
  ["month", 43_800],
  ["day", 1440],
  ["hour", 60],
  ["minute", 1],
];

const sayOfStudy = phrasebook({
  left: "{due} due, {fresh} new",
  finished: "That is all for now.",
  next: "The next is due in {interval}.",
  swipes: "Tap to show the answer. Then swipe right for Good, or left for Again.",
  mirroredSwipes: "Tap to show the answer. Then swipe left for Good, or right for Again.",
  nothingYet: "Nothing is waiting.",
});

/** @param {number} milliseconds */
function intervalIn(milliseconds) {
  const minutes = Math.max(milliseconds / 60_000, 1);
  const [unit, size] = UNITS.find(([, length]) => minutes >= length * 0.99) ?? UNITS[0];
  const format = {
    style: "unit",
    numberingSystem: "latn",
    unit,
    unitDisplay: unit === "minute" ? "short" : "long",
    maximumFractionDigits: size > 1440 ? 1 : 0,
  };
  return (minutes / size).toLocaleString(LANGUAGE, /** @type {Intl.NumberFormatOptions} */ (format));
}

/** Shows one card or question at a time, and takes its rating. */
export class Session {
  #root;
  #syllabus;
  #stage;
  #ratings;
  /** @type {Subject | undefined} */
  #subject;
  /** @type {{key: string, undo: () => void}[]} */
  #history = [];
  #recheck = 0;
  /** Until the subject has loaded, the one before it is still on the stage. */
  #isReady = false;

  /**
   * @param {HTMLElement} root
   * @param {Syllabus} syllabus
   */
  constructor(root, syllabus) {
    this.#root = root;
    this.#syllabus = syllabus;
    this.#stage = one(root, ".cb-current");
    this.#ratings = one(root, ".cb-ratings");
    for (const button of all(root, "[data-rating]")) button.onclick = () => this.#rate(Number(button.dataset.rating));
    one(root, "[data-undo]").onclick = () => this.#undo();
    for (const change of ["cb-flip", "cb-answer"]) root.addEventListener(change, () => this.#offerRatings());
    // Captured, since a question keeps typed keys from the page around it.
    root.addEventListener("keydown", this.#onKey, true);
    this.#stage.onclick = ({ target }) => {
      const isOnControl = /** @type {Element} */ (target).closest("a, button, summary, audio, video");
      if (!isOnControl && getSelection()?.isCollapsed) this.#card?.showNext();
    };
    one(root, ".cb-swipes").textContent = sayOfStudy(isRightToLeft(root) ? "mirroredSwipes" : "swipes");
    onSwipe(this.#stage, (direction) => this.#card && this.#rate(direction > 0 ? GOOD : AGAIN));
  }

  get #card() {
    const card = this.#stage.querySelector("cb-card");
    return card instanceof CardElement ? card : null;
  }

  get #question() {
    return /** @type {QuestionElement | null} */ (this.#stage.querySelector("cb-question[data-key]"));
  }

  /**
   * @param {boolean} takesFocus
   * @param {string} [wantedKey] What to show, in place of the head of the queue.
   */
  async next(takesFocus, wantedKey) {
    const subjects = this.#syllabus.subjects();
    const queue = this.#syllabus.queue(subjects);
    // What was just rated waits its turn while there is anything else.
    const head = queue.find(({ key }) => key !== this.#history.at(-1)?.key) ?? queue[0];
    const subject = (this.#subject = subjects.find(({ key }) => key === wantedKey) ?? head);
    const fresh = queue.filter((waiting) => dueAt(waiting) === null).length;
    this.#root.hidden = false;
    this.#ratings.hidden = true;
    this.#isReady = false;
    one(this.#root, ".cb-left").textContent = sayOfStudy("left", { due: queue.length - fresh, fresh });
    one(this.#root, "[data-undo]").ariaDisabled = String(!this.#history.length);
    this.#syllabus.onStep(subjects, queue);
    const unavailable = () => [loadNotice(() => this.next(true, subject?.key))];
    const body = subject ? await this.#syllabus.body(subject).catch(unavailable) : [this.#ending(subjects)];
    if (subject !== this.#subject) return;
    this.#stage.replaceChildren(...body);
    this.#isReady = true;
    this.#question?.vary(subject?.review?.memory.reps ?? 0);
    this.#offerRatings();
    if (takesFocus) this.#stage.focus();
    clearTimeout(this.#recheck);
    const isStillWaiting = () => !this.#subject && this.#root.isConnected && !this.#root.hidden;
    if (!subject) this.#recheck = setTimeout(() => isStillWaiting() && this.next(false), RECHECK_MS);
  }

  /** @param {Subject[]} subjects */
  #ending(subjects) {
    const soonest = subjects.reduce((time, subject) => Math.min(time, dueAt(subject) ?? Infinity), Infinity);
    const next = soonest < Infinity ? sayOfStudy("next", { interval: intervalIn(soonest - Date.now()) }) : "";
    return make("p", "cb-finished", make("strong", "", sayOfStudy(next ? "finished" : "nothingYet")), " ", next);
  }

  #offerRatings() {
    const first = this.#question?.answer?.first ?? null;
    const wasHidden = this.#ratings.hidden;
    this.#ratings.hidden = !this.#subject || !this.#isReady || !(this.#card?.isOpen || first !== null);
    if (!this.#subject || this.#ratings.hidden) return;
    for (const button of all(this.#ratings, "button")) {
      const rating = Number(button.dataset.rating);
      // A question that was missed again can only come again.
      button.hidden = rating !== AGAIN && first !== null && first < 1;
      const { due, last_review } = memoryAfter(this.#subject, rating);
      one(button, "span").textContent = intervalIn(due - last_review);
    }
    if (!wasHidden) return;
    // From there the number keys rate, where in a field they would type.
    if (this.#stage.contains(document.activeElement)) this.#stage.focus({ preventScroll: true });
    this.#ratings.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} rating */
  #rate(rating) {
    if (!this.#subject || this.#ratings.hidden || one(this.#ratings, `[data-rating="${rating}"]`).hidden) return;
    // Another tab may have rated it meanwhile.
    const subject = this.#syllabus.subjects().find(({ key }) => key === this.#subject?.key) ?? this.#subject;
    const { isSaved, undo } = rate(subject, rating);
    noteToday();
    if (this.#question) removeEntry(this.#question.entryName);
    this.#history.push({ key: subject.key, undo });
    this.#root.querySelector(":scope > .cb-unsaved")?.remove();
    if (!isSaved) this.#root.append(make("p", "cb-unsaved cb-quiet", say("notSaved")));
    this.next(true);
  }

  #undo() {
    const last = this.#history.pop();
    last?.undo();
    if (last) this.next(true, last.key);
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches(".cb-field, math-field")) return;
    // A French keyboard has signs where the digits are, and a Hebrew one has no U, so a key's place will do too.
    const digit = /^[1-4]$/.exec(event.key) ?? /(?<=^Digit)[1-4]$/.exec(event.shiftKey ? "" : event.code);
    const isUndo = event.key.toLowerCase() === "u" || (event.code === "KeyU" && /^[^ -~]+$/.test(event.key));
    // A key that is held down must not take back one rating after another.
    if (event.repeat && (digit || isUndo)) return;
    if (digit) this.#rate(Number(digit[0]));
    else if (isUndo) this.#undo();
    else if ([" ", "Enter"].includes(event.key) && target === this.#stage && this.#card) this.#card.showNext();
    else return;
    event.preventDefault();
  };
}
