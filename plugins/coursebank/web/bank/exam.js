import { afterConfirming } from "../confirm/confirm.js";
import { all, make, one } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { DRAFT_ENTRY } from "../core/records.js";
import { entryNames, readEntry, removeEntry, writeEntry } from "../core/store.js";
import { rounded } from "../progress/totals.js";
import { unavailableNotice } from "./catalogue.js";
import { EXAM_ENTRY, isExam } from "./exam-record.js";
import { bySection } from "./filter.js";

/**
 * @typedef {import("./catalogue.js").Item} Item
 * @typedef {import("../question/question.js").QuestionElement} QuestionElement
 */

const MAX_EXAM_QUESTIONS = 100;
const KEPT_EXAMS = 20;
const WARNING_MINUTES = [5, 1];

const sayOfExam = phrasebook({
  untimed: "Questions: {count}. There is no time limit, and feedback comes at the end.",
  timed: "Questions: {count}. Minutes: {minutes}. Feedback comes at the end.",
  missing: "Left out, since the course no longer has them: {count}.",
  answered: "{answered} / {count} answered",
  open: "Questions with no answer, or one that cannot be read: {count}.",
  final: "You will see your results, and can change no more answers.",
  warning: "Minutes left: {count}.",
  result: "You scored {score} of {count} ({percent}%). What you missed is now in your review.",
  perfect: "You scored {count} of {count} (100%).",
  timeUp: "Time is up.",
  copied: "The link is copied. Everyone who opens it gets these questions.",
  copyByHand: "Copy the address of this page. Everyone who opens it gets these questions.",
});

/** @param {string} text */
function numberFrom(text) {
  return [...text].reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 16777619) >>> 0, 2166136261);
}

/**
 * The link names each question, so it gives the same exam whatever the learner has answered or the course has gained.
 * @param {Item[]} questions
 * @param {string} minutes
 */
export function examQuery(questions, minutes) {
  return new URLSearchParams([
    ...questions.map(({ key }) => ["exam", key]),
    ...(minutes ? [["minutes", minutes]] : []),
  ]);
}

/** The exam that the page's address names. */
export class ExamSitting {
  #root;
  #catalogue;
  #query;
  #name;
  #minutes;
  #missing;
  /** @type {Item[]} */
  #items;
  /** @type {QuestionElement[]} */
  #questions = [];
  #clock = 0;

  /**
   * @param {HTMLElement} root
   * @param {import("./catalogue.js").Catalogue} catalogue
   * @param {URLSearchParams} query
   */
  constructor(root, catalogue, query) {
    const keys = [...new Set(query.getAll("exam"))].slice(0, MAX_EXAM_QUESTIONS);
    this.#root = root;
    this.#catalogue = catalogue;
    this.#minutes = Math.min(Math.max(Math.round(Number(query.get("minutes"))) || 0, 0), 600);
    this.#query = String(query);
    this.#name = `exam-${numberFrom([...keys, this.#minutes].join()).toString(36)}`;
    this.#items = [...new Set(keys.flatMap((key) => this.#find(key)))];
    this.#missing = keys.length - this.#items.length;
    for (const button of all(root, "[data-begin]"))
      button.onclick = () => (this.#record ? this.show(true) : this.begin(!!button.dataset.begin));
    one(root, "[data-retake]").onclick = () => {
      forgetExam(this.#name);
      this.show(true);
    };
    one(root, "[data-copy]").onclick = async () => {
      const isCopied = await navigator.clipboard?.writeText(location.href).then(
        () => true,
        () => false,
      );
      one(root, ".cb-exam-status").textContent = sayOfExam(isCopied ? "copied" : "copyByHand");
    };
    afterConfirming(root, () => this.#finish());
    one(root, ".cb-paper").oninput = () => this.#countAnswered();
  }

  /**
   * A key made of a question's text and answers changes when either is mended, and the other half then finds it.
   * @param {string} key
   */
  #find(key) {
    const { items } = this.#catalogue;
    const sharesHalf = (/** @type {number} */ half) =>
      [...items.values()].filter((item) => item.key.split(".")[half] === key.split(".")[half]);
    const exact = items.get(key);
    const found = exact
      ? [exact]
      : key.startsWith("#")
        ? []
        : ([0, 1].map(sharesHalf).find((alike) => alike.length === 1) ?? []);
    return found.filter(isMarkable);
  }

  get #record() {
    return readEntry(EXAM_ENTRY + this.#name, isExam);
  }

  /** @param {boolean} isTimed */
  begin(isTimed) {
    const at = Date.now();
    for (const { name } of storedExams().slice(KEPT_EXAMS - 1)) forgetExam(name);
    forgetExam(this.#name);
    const deadline = isTimed && this.#minutes ? at + this.#minutes * 60_000 : 0;
    writeEntry(EXAM_ENTRY + this.#name, { query: this.#query, deadline, finished: false, at });
    return this.show(true);
  }

  stop() {
    clearInterval(this.#clock);
    this.#questions = [];
    one(this.#root, ".cb-paper").replaceChildren();
  }

  /** @param {boolean} takesFocus */
  async show(takesFocus) {
    const record = this.#record;
    const count = this.#items.length;
    this.stop();
    const facts = sayOfExam(this.#minutes && record?.deadline !== 0 ? "timed" : "untimed", {
      count,
      minutes: this.#minutes,
    });
    one(this.#root, ".cb-exam-facts").textContent =
      facts + (this.#missing ? ` ${sayOfExam("missing", { count: this.#missing })}` : "");
    one(this.#root, ".cb-exam-status").textContent = "";
    this.#setStage(record && count ? "sitting" : "cover");
    if (takesFocus) one(this.#root, "h2").focus();
    if (!record || !count) return;
    const loads = this.#items.map(({ key }, at) => this.#catalogue.body(key, { scope: this.#name, number: at + 1 }));
    const bodies = await Promise.all(loads).catch(() => null);
    if (this.#root.hidden || !this.#root.isConnected) return;
    one(this.#root, ".cb-paper").replaceChildren(...(bodies ?? [unavailableNotice()]));
    if (!bodies) return;
    this.#questions = bodies.map((body) => one(body, "cb-question"));
    await Promise.all(this.#questions.map((question) => question.started));
    for (const question of this.#questions) question.vary(numberFrom(this.#name + question.key));
    if (record.finished) return this.#report();
    this.#countAnswered();
    this.#clock = setInterval(() => this.#tick(), 1000);
    this.#tick();
  }

  /** @param {"cover" | "sitting" | "results"} stage */
  #setStage(stage) {
    this.#root.dataset.stage = stage;
    const shown = {
      "[data-begin=timed]": stage === "cover" && this.#items.length,
      "[data-begin='']": stage === "cover" && this.#items.length && this.#minutes,
      ".cb-exam-bar": stage === "sitting",
      ".cb-report": stage === "results",
      "[data-retake]": stage === "results",
    };
    for (const [selector, isShown] of Object.entries(shown)) one(this.#root, selector).hidden = !isShown;
  }

  #countAnswered() {
    const answered = this.#questions.filter((question) => question.hasReadableAnswer).length;
    const open = this.#items.length - answered;
    one(this.#root, "#cb-consequence").textContent =
      (open ? `${sayOfExam("open", { count: open })} ` : "") + sayOfExam("final");
    one(this.#root, ".cb-exam-count").textContent = sayOfExam("answered", { answered, count: this.#items.length });
  }

  #tick() {
    // Another tab may have erased it, or finished it.
    const record = this.#record;
    if (!record) return void this.show(false);
    const { deadline, finished } = record;
    if (finished) return this.#report();
    const seconds = Math.ceil((deadline - Date.now()) / 1000);
    const minutes = Math.floor(seconds / 60);
    one(this.#root, "[role=timer]").textContent = deadline ? `${minutes}:${String(seconds % 60).padStart(2, "0")}` : "";
    if (!deadline) return;
    if (seconds <= 0) {
      this.#finish();
      one(this.#root, ".cb-exam-status").textContent = sayOfExam("timeUp");
    } else if (seconds % 60 === 0 && WARNING_MINUTES.includes(minutes)) {
      one(this.#root, ".cb-exam-status").textContent = sayOfExam("warning", { count: minutes });
    }
  }

  #finish() {
    if (!this.#questions.length || !this.#record) return;
    /** @type {HTMLDialogElement} */ (one(this.#root, "dialog")).close();
    for (const question of this.#questions) question.handIn();
    writeEntry(EXAM_ENTRY + this.#name, { ...this.#record, finished: true, at: Date.now() });
    this.#report();
    one(this.#root, "h2").focus();
  }

  #report() {
    clearInterval(this.#clock);
    this.#setStage("results");
    one(this.#root, ".cb-exam-status").textContent = "";
    for (const control of all(this.#root, ".cb-paper :is(input, select, button)")) control.setAttribute("disabled", "");
    const scores = new Map(this.#questions.map(({ key, answer }) => [key, answer.score ?? 0]));
    const total = (/** @type {Item[]} */ items) => items.reduce((sum, { key }) => sum + (scores.get(key) ?? 0), 0);
    const [score, count] = [total(this.#items), this.#items.length];
    const values = { score: rounded(score), count, percent: Math.min(Math.round((100 * score) / count), 99) };
    one(this.#root, ".cb-exam-facts").textContent = sayOfExam(score < count ? "result" : "perfect", values);
    const { pages } = this.#catalogue.index;
    const rows = [...bySection(this.#items, pages)].map(([section, items]) => {
      const toReread = new Set(items.filter(({ key }) => scores.get(key) !== 1).map((item) => item.pages[0]));
      const links = [...toReread]
        .sort((left, right) => left - right)
        .map((lesson) => make("div", "", this.#catalogue.linkTo(lesson)));
      const cells = [
        [pages[section].title],
        [`${rounded(total(items))} / ${items.length}`],
        links.length ? links : ["–"],
      ];
      return make("tr", "", ...cells.map((content) => make("td", "", ...content)));
    });
    one(this.#root, ".cb-report tbody").replaceChildren(...rows);
  }
}

/**
 * An answer that learners mark themselves has no place in an exam.
 * @param {Item} item
 */
export function isMarkable({ type }) {
  return !["explain", "code", "card"].includes(type);
}

/** The latest first. */
export function storedExams() {
  const exams = entryNames(EXAM_ENTRY).flatMap((entry) => {
    const exam = readEntry(entry, isExam);
    return exam ? [{ ...exam, name: entry.slice(EXAM_ENTRY.length) }] : [];
  });
  return exams.sort((left, right) => right.at - left.at);
}

/** @param {string} name */
function forgetExam(name) {
  for (const entry of [EXAM_ENTRY + name, ...entryNames(`${DRAFT_ENTRY}${name}:`)]) removeEntry(entry);
}
