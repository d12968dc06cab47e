import { all, copyOf, make } from "../core/dom.js";
import { LANGUAGE, tally } from "../core/messages.js";
import { asPercent } from "./learner-table.js";
import { sayOfClass } from "./messages.js";
import { spelledOut } from "./questions.js";
import { LOW_DISCRIMINATION } from "./statistics.js";

/**
 * @typedef {import("./questions.js").Question} Question
 * @typedef {import("./files.js").Submission} Submission
 * @typedef {import("./statistics.js").QuestionFigures} QuestionFigures
 */

const SHOWN_MISTAKES = 3;

/**
 * The author's words keep their math and pictures. What a learner typed is only ever text.
 * @param {Question} question
 * @param {string} variant
 * @param {import("./pieces.js").Wording} wording
 */
function worded(question, variant, wording) {
  const words = spelledOut(question, variant, wording);
  return make(
    "span",
    "cb-given",
    ...words.map((each) => make("bdi", "", ...(typeof each === "string" ? [each] : copyOf(each)))),
  );
}

/**
 * @param {Question} question
 * @param {string} variant
 */
function rightAnswer(question, variant) {
  const pieces = question.marker.solutions.get(variant)?.filter(({ written }) => !written) ?? [];
  return pieces.map(({ wording }) => worded(question, variant, wording));
}

/** @param {Question} question */
function textOf({ widget }) {
  const stems = all(widget, ".cb-stem").map((stem) => {
    const letter = stem.closest(".cb-lettered")?.querySelector(".cb-part-letter")?.textContent;
    return make("div", "", letter ? make("b", "", letter) : "", make("div", "", ...copyOf(stem)));
  });
  for (const stem of stems)
    for (const [at, gap] of all(stem, ".cb-gap").entries()) gap.replaceWith(make("span", "cb-blank", `[${at + 1}]`));
  return make("div", "cb-asked", ...stems);
}

/**
 * @param {Question} question
 * @param {QuestionFigures} figures
 */
function answerList(question, { mistakes, answers }) {
  const key = rightAnswer(question, question.widget.dataset.variant ?? "");
  const rows = mistakes.slice(0, SHOWN_MISTAKES).map(({ wording, variant, count }) => {
    // Another variant has other numbers, so the key above says nothing of it.
    const [part] = wording;
    const own = variant ? (question.marker.solutions.get(variant) ?? []) : [];
    const right = own.length > 1 ? own.find((piece) => piece.wording[0] === part) : own[0];
    const instead = right ? [` ${sayOfClass("insteadOf")} `, worded(question, variant, right.wording)] : [];
    const words = make("span", "", worded(question, variant, wording), make("span", "cb-quiet", ...instead));
    const row = make("li", "", words, " ", make("b", "", tally(count)));
    row.style.setProperty("--cb-share", `${(100 * count) / answers.length}%`);
    return row;
  });
  /** @type {(title: "key" | "mistakes", tag: string, items: Node[]) => Node[]} */
  const titled = (title, tag, items) =>
    items.length ? [make("p", "cb-part-title", sayOfClass(title)), make(tag, `cb-${title}`, ...items)] : [];
  const keyRows = key.map((words) => make("li", "", words));
  return [...titled("key", "ul", keyRows), ...titled("mistakes", "ol", rows)];
}

/**
 * What counted, and what a learner wrote afterwards or never marked.
 * @param {Question} question
 * @param {QuestionFigures} figures
 * @param {Submission[]} submissions
 */
function writtenAnswers({ marker }, { key, answers }, submissions) {
  const results = new Map(answers.map(({ name, result }) => [name, result]));
  const texts = (/** @type {import("./pieces.js").Piece[]} */ pieces) => pieces.map(({ written }) => written).join();
  const entries = submissions.flatMap(({ name, answers }) => {
    const { pieces = [], score = 0 } = results.get(name) ?? {};
    const counted = pieces.filter(({ written }) => written);
    const latest = marker.writtenIn(answers.get(key)?.response ?? []);
    return [
      { name, pieces: counted, note: counted.length ? asPercent(score) : "" },
      { name, pieces: texts(latest) === texts(counted) ? [] : latest, note: sayOfClass("notCounted") },
    ].filter(({ pieces }) => pieces.length);
  });
  if (!entries.length) return [];
  const fold = make("details", "cb-written", make("summary", "", sayOfClass("written", { count: entries.length })));
  const fill = () => {
    for (const { name, pieces, note } of entries) {
      const blocks = pieces.map(({ wording, written = "", isCode }) =>
        Object.assign(make("div", isCode ? "cb-program" : "", wording.join(""), written), {
          dir: isCode ? "ltr" : "auto",
        }),
      );
      const heading = make("p", "", make("bdi", "", name), " ", make("span", "cb-quiet", note));
      fold.append(make("div", "cb-by-learner", heading, ...blocks));
    }
  };
  fold.addEventListener("toggle", fill, { once: true });
  return [fold];
}

/**
 * @param {Question} question
 * @param {QuestionFigures} figures
 * @param {Submission[]} submissions
 */
export function questionCard(question, figures, submissions) {
  const { key, answers, success, discrimination, isSuspect } = figures;
  const warning = isSuspect ? "suspect" : (discrimination ?? 1) < LOW_DISCRIMINATION ? "low" : null;
  const link = Object.assign(make("a", "", make("bdi", "", question.lesson), " · ", make("bdi", "", question.name)), {
    href: question.url,
    // The files would have to be opened again after leaving this page.
    target: "_blank",
  });
  const twoPlaces = { minimumFractionDigits: 2, maximumFractionDigits: 2, numberingSystem: "latn" };
  const shown = /** @type {const} */ ([
    ["answered", tally(answers.length)],
    ["success", asPercent(success)],
    ["discrimination", discrimination?.toLocaleString(LANGUAGE, twoPlaces) ?? "–"],
  ]).map(([name, value]) => make("div", "", make("dt", "", sayOfClass(name)), make("dd", "", make("bdi", "", value))));
  const card = make(
    "li",
    "cb-analysis",
    make(
      "div",
      "cb-analysis-head",
      make("h3", "", link),
      warning ? make("span", "cb-warning", sayOfClass(warning)) : "",
    ),
    make("div", "cb-analysis-body", textOf(question), ...answerList(question, figures)),
    make("dl", "cb-figures", ...shown),
    ...writtenAnswers(question, figures, submissions),
  );
  Object.assign(card.dataset, { key }, warning && { warning });
  return card;
}
