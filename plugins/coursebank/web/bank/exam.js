import { afterConfirming } from "../confirm/dialog.js";
import { all, make, one } from "../core/dom.js";
import { untilLoaded } from "../core/loading.js";
import { phrasebook } from "../core/messages.js";
import { readEntry, writeEntry } from "../core/store.js";
import { percentOf, rounded } from "../progress/totals.js";
import { EXAM_ENTRY, isExam, scoresOfGone } from "./exam-record.js";
import { forgetExam, handedInAnswers, storedExams } from "./exam-store.js";
import { bySection } from "./filter.js";

/**
 * @typedef {import("./catalogue.js").Item} Item
 * @typedef {import("../question/question.js").QuestionElement} QuestionElement
 * @typedef {"cover" | "loading" | "sitting" | "results"} Stage
 */

const MAX_EXAM_QUESTIONS = 100;
const KEPT_EXAMS = 20;
const WARNING_MINUTES = [5, 1];

const sayOfExam = phrasebook({
  untimed: "Questions: {count}. There is no time limit, and feedback comes at the end.",
  timed: "Questions: {count}. Minutes: {minutes}. Feedback comes at the end.",
  missing: "Left out, since the course no longer has them: {count}.",
  gone: "No longer in the course",
  answered: "{answered} / {count} answered",
  empty: { one: "Question {numbers} has no answer.", other: "Questions {numbers} have no answer." },
  unreadable: {
    one: "The answer to question {numbers} cannot be read.",
    other: "The answers to questions {numbers} cannot be read.",
  },
  kept: "Your last results are kept until you start.",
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
  /** Whether the cover is shown again, in front of the last sitting's results. */
  #isRetaking = false;
  /** Goes up whenever the view changes, so that a paper which arrives late is dropped. */
  #view = 0;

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
    for (const button of all(root, "[data-begin]")) {
      // Another tab may have begun it meanwhile.
      button.onclick = () => (this.#sitting ? this.show(true) : this.begin(!!button.dataset.begin));
    }
    for (const button of all(root, "[data-retake], [data-results]")) {
      button.onclick = () => {
        this.#isRetaking = "retake" in button.dataset;
        this.show(true);
      };
    }
    one(root, "[data-copy]").onclick = async () => {
      const isCopied = await navigator.clipboard?.writeText(location.href).then(
        () => true,
        () => false,
      );
      one(root, ".cb-exam-status").textContent = sayOfExam(isCopied ? "copied" : "copyByHand");
    };
    afterConfirming(root, () => this.#finish());
    one(root, ".cb-paper").oninput = one(root, ".cb-exam-bar").onclick = () => this.#countAnswered();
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

  /** The record of the sitting to show. */
  get #sitting() {
    const record = this.#record;
    return this.#isRetaking && record?.finished ? null : record;
  }

  /** Each question, after the notes that it needs. Null if the learner has gone elsewhere meanwhile. */
  async #loadPaper() {
    const view = this.#view;
    const loadOne = (/** @type {Item} */ { key }, /** @type {number} */ at) =>
      Promise.all([
        this.#catalogue.notes(key, this.#items[at - 1]?.key),
        this.#catalogue.body(key, { scope: this.#name, number: at + 1 }),
      ]);
    const paper = await untilLoaded(() => Promise.all(this.#items.map(loadOne)), one(this.#root, ".cb-paper"));
    return view === this.#view ? paper.flat(2) : null;
  }

  /** @param {boolean} isTimed */
  async begin(isTimed) {
    this.#open("loading", true);
    // Until the questions are here, no time is used and no results are erased.
    if (!(await this.#loadPaper())) return;
    this.#isRetaking = false;
    const at = Date.now();
    forgetExam(this.#name);
    for (const { name } of storedExams().slice(KEPT_EXAMS - 1)) forgetExam(name);
    const deadline = isTimed && this.#minutes ? at + this.#minutes * 60_000 : 0;
    writeEntry(EXAM_ENTRY + this.#name, { query: this.#query, deadline, finished: false, at });
    return this.show(true);
  }

  stop() {
    this.#view++;
    clearInterval(this.#clock);
    this.#questions = [];
    one(this.#root, ".cb-paper").replaceChildren();
  }

  /**
   * @param {Stage} stage
   * @param {boolean} takesFocus
   */
  #open(stage, takesFocus) {
    this.stop();
    const isTimed = this.#minutes && this.#sitting?.deadline !== 0;
    const facts = sayOfExam(isTimed ? "timed" : "untimed", { count: this.#items.length, minutes: this.#minutes });
    one(this.#root, ".cb-exam-facts").textContent =
      facts + (this.#missing ? ` ${sayOfExam("missing", { count: this.#missing })}` : "");
    one(this.#root, ".cb-exam-status").textContent = stage === "cover" && this.#isRetaking ? sayOfExam("kept") : "";
    this.#setStage(stage);
    if (takesFocus) one(this.#root, "h2").focus();
  }

  /** @param {boolean} takesFocus */
  async show(takesFocus) {
    if (!this.#sitting || !(this.#items.length || this.#sitting.finished)) return this.#open("cover", takesFocus);
    this.#isRetaking = false;
    this.#open("loading", takesFocus);
    const view = this.#view;
    const paper = await this.#loadPaper();
    if (!paper) return;
    one(this.#root, ".cb-paper").replaceChildren(...paper);
    const questions = /** @type {QuestionElement[]} */ (all(this.#root, "cb-question[data-key]"));
    await Promise.all(questions.map((question) => question.started));
    if (view !== this.#view) return;
    this.#questions = questions;
    for (const question of questions) question.vary(numberFrom(this.#name + question.key));
    this.#setStage("sitting");
    this.#countAnswered();
    this.#clock = setInterval(() => this.#tick(), 1000);
    this.#tick();
  }

  /** @param {Stage} stage */
  #setStage(stage) {
    this.#root.dataset.stage = stage;
    const shown = {
      "[data-begin=timed]": stage === "cover" && this.#items.length,
      "[data-begin='']": stage === "cover" && this.#items.length && this.#minutes,
      ".cb-exam-bar": stage === "sitting",
      ".cb-report": stage === "results",
      "[data-retake]": stage === "results" && this.#items.length,
      "[data-results]": stage === "cover" && this.#isRetaking,
    };
    for (const [selector, isShown] of Object.entries(shown)) one(this.#root, selector).hidden = !isShown;
  }

  #countAnswered() {
    const states = this.#questions.map((question) => question.entryState);
    const warnings = /** @type {const} */ (["unreadable", "empty"]).flatMap((wanted) => {
      const numbers = states.flatMap((state, at) => (state === wanted ? [at + 1] : []));
      return numbers.length ? [sayOfExam(wanted, { numbers: numbers.join(", "), count: numbers.length })] : [];
    });
    one(this.#root, "#cb-consequence").textContent = [...warnings, sayOfExam("final")].join(" ");
    const answered = states.filter((state) => state === "answered").length;
    one(this.#root, ".cb-exam-count").textContent = sayOfExam("answered", { answered, count: this.#items.length });
  }

  #tick() {
    // Another tab may have erased it, or finished it.
    const record = this.#record;
    if (!record) return void this.show(false);
    const { deadline, finished } = record;
    if (finished) return this.#report(record);
    const seconds = Math.ceil((deadline - Date.now()) / 1000);
    const minutes = Math.floor(seconds / 60);
    one(this.#root, "[role=timer]").textContent = deadline ? `${minutes}:${String(seconds % 60).padStart(2, "0")}` : "";
    if (!deadline) return;
    if (seconds <= 0) {
      this.#finish();
      one(this.#root, ".cb-exam-status").textContent = sayOfExam("timeUp");
    } else if (seconds % 60 === 0) {
      const warning = WARNING_MINUTES.includes(minutes) ? sayOfExam("warning", { count: minutes }) : "";
      one(this.#root, ".cb-exam-status").textContent = warning;
    }
  }

  #finish() {
    if (!this.#questions.length || !this.#record) return;
    for (const question of this.#questions) question.handIn();
    const at = Math.min(Date.now(), this.#record.deadline || Infinity);
    const record = { ...this.#record, finished: true, at };
    writeEntry(EXAM_ENTRY + this.#name, record);
    this.#report(record);
    one(this.#root, "h2").focus();
  }

  /** @param {import("./exam-record.js").Exam} record */
  #report(record) {
    clearInterval(this.#clock);
    /** @type {HTMLDialogElement} */ (one(this.#root, "dialog")).close();
    this.#setStage("results");
    one(this.#root, ".cb-exam-status").textContent = "";
    for (const control of all(this.#root, ".cb-paper :is(input, select, button)")) control.setAttribute("disabled", "");
    const answers = handedInAnswers(this.#name);
    // A question that the link has found only since then was not on the paper.
    const sat = this.#items.filter(({ key }) => answers.has(key));
    for (const question of this.#questions) if (!answers.has(question.key)) question.remove();
    const gone = scoresOfGone(record, answers, (key) => sat.some((item) => item.key === key));
    const scoreOf = (/** @type {Item} */ { key }) => answers.get(key)?.score ?? 0;
    const total = (/** @type {number[]} */ scores) => scores.reduce((sum, score) => sum + score, 0);
    const [score, count] = [total([...sat.map(scoreOf), ...gone]), sat.length + gone.length];
    const values = { score: rounded(score), count, percent: percentOf(score, count) };
    one(this.#root, ".cb-exam-facts").textContent = sayOfExam(score < count ? "result" : "perfect", values);
    const { pages } = this.#catalogue.index;
    /** @type {(title: string, scores: number[], links: Node[]) => HTMLElement} */
    const row = (title, scores, links) => {
      const cells = [[title], [`${rounded(total(scores))} / ${scores.length}`], links.length ? links : ["–"]];
      return make("tr", "", ...cells.map((content) => make("td", "", ...content)));
    };
    const rows = [...bySection(sat, pages)].map(([section, items]) => {
      const toReread = new Set(items.filter((item) => scoreOf(item) !== 1).map((item) => item.pages[0]));
      const links = [...toReread]
        .sort((left, right) => left - right)
        .map((lesson) => make("div", "", this.#catalogue.linkTo(lesson)));
      return row(pages[section].title, items.map(scoreOf), links);
    });
    if (gone.length) rows.push(row(sayOfExam("gone"), gone, []));
    one(this.#root, ".cb-report tbody").replaceChildren(...rows);
  }
}

/**
 * An answer that learners mark themselves has no place in an exam.
 * @param {Item} item
 */
export function isMarkable({ types }) {
  return !types.some((type) => ["explain", "code", "card"].includes(type));
}
