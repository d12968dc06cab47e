import { all, make, one } from "../core/dom.js";
import { verdictOf } from "../core/grading.js";
import { say } from "../core/messages.js";
import { clearFlags, heldBack } from "./controls.js";

/**
 * @typedef {import("./controls.js").Controls} Controls
 * @typedef {import("../core/grading.js").Mark} Mark
 * @typedef {import("./question.js").QuestionElement} QuestionElement
 */

/**
 * Shows what the learner has earned so far.
 * @param {QuestionElement} question
 * @param {Controls} controls
 * @param {import("../core/grading.js").Mark | null} mark
 * @param {string} unreadable Why an exam's entry earns nothing, if it cannot be read.
 */
export function showFeedback(question, controls, mark, unreadable) {
  const { checked, shown, comparing, changed, edited } = question.answer;
  const solution = () => solutionOf(question, controls);
  clearFlags(question);
  controls.showStage?.(checked ? "marked" : comparing ? "comparing" : "writing");
  if (comparing)
    return showState(question, "unanswered", "", [make("p", "cb-verdict", say("markYourself")), ...solution()]);
  if (unreadable) return showInvalid(question, unreadable, shown ? solution() : []);
  if (!mark && changed) {
    const counts = question.answer.first !== null && !question.dataset.scope;
    const notice = [make("p", "cb-verdict", say("hasChanged")), ...(counts ? [make("p", "", say("stillCounts"))] : [])];
    return showState(question, "unanswered", say("changed"), [...notice, ...(shown ? solution() : [])]);
  }
  if (!mark) {
    const badge = shown ? say(question.isInExam ? "notAnswered" : "answerShown") : "";
    return showState(question, "unanswered", badge, shown ? solution() : []);
  }
  showState(question, verdictOf(mark.score), badgeWords(mark, controls), [
    make("p", "cb-verdict", verdictWords(mark, controls)),
    ...remarksOn(question, controls, mark),
    ...(shown || controls.showStage ? solution() : explanationOf(question)),
    ...(edited ? [make("p", "cb-quiet", say("edited"))] : []),
  ]);
}

/** @type {(mark: Mark, controls: Controls) => string} */
function badgeWords({ score }, { showStage }) {
  const result = say(verdictOf(score));
  return showStage ? say("selfMarked", { result }) : result;
}

/** @type {(mark: Mark, controls: Controls) => string} */
export function verdictWords(mark, controls) {
  const verdict = badgeWords(mark, controls);
  const percent = Math.min(99, Math.max(1, Math.round(100 * mark.score)));
  return verdictOf(mark.score) === "partial" ? say("share", { verdict, percent }) : verdict;
}

/**
 * Marks the fields of a question or a lettered part, and returns what its author says of that mark.
 * @param {HTMLElement} holder
 * @param {Controls} controls
 * @param {Mark} mark
 */
export function remarksOn(holder, controls, mark) {
  const name = mark.score >= 1 ? "right" : controls.isForeseen?.(mark) ? "" : "wrong";
  return [...controls.showMark(mark), ...heldBack(holder, name)];
}

/**
 * @param {QuestionElement} question
 * @param {string} reason Why the entry cannot be marked.
 * @param {Node[]} more
 */
export function showInvalid(question, reason, more = []) {
  showState(question, "invalid", "", [make("p", "cb-verdict", reason), ...more]);
}

/**
 * @param {QuestionElement} question
 * @param {Controls} controls
 */
function solutionOf(question, controls) {
  const solution = controls.showSolution();
  const parts = [...(solution.length ? [titled(say("answer"), solution)] : []), ...explanationOf(question)];
  return parts.length ? parts : [make("p", "", say("noModelAnswer"))];
}

/** @param {HTMLElement} holder */
export function explanationOf(holder) {
  return heldBack(holder, "explanation").map((text) => titled(say("explanation"), [text]));
}

/**
 * @param {QuestionElement} question
 * @param {string} state
 * @param {string} badge
 * @param {Node[]} feedback
 */
function showState(question, state, badge, feedback) {
  const badgeElement = one(question, ".cb-badge");
  question.dataset.state = state;
  badgeElement.textContent = badge || (badgeElement.dataset.idle ?? "");
  one(question, ".cb-status").replaceChildren(...feedback);
  one(question, "[data-action=retry]").hidden = !(question.answer.checked || question.answer.shown);
  for (const field of all(question, ".cb-field"))
    field.ariaInvalid = state === "invalid" && !field.closest("[data-part]:not([data-unmarked])") ? "true" : null;
  question.dispatchEvent(new Event("cb-answer", { bubbles: true }));
}

/**
 * @param {string} title
 * @param {(Node | string)[]} content
 */
function titled(title, content) {
  return make("div", "cb-part", make("p", "cb-part-title", title), ...content);
}

/**
 * Shows the hints that are open in a question and in its lettered parts, and returns their numbers to store.
 * @param {QuestionElement} question
 * @param {Element | null} [opening] The one of those that opens another.
 */
export function showHints(question, opening) {
  const { hints, partHints } = question.answer;
  const [own, ...ofParts] = [question, ...all(question, ".cb-lettered")].map((holder, at) =>
    showFirstHints(holder, Math.max(0, (at ? partHints?.[at - 1] : hints) ?? 0) + Number(holder === opening)),
  );
  return { hints: own, partHints: ofParts.some(Boolean) ? ofParts : undefined };
}

/**
 * Returns how many are shown.
 * @param {HTMLElement} holder
 * @param {number} wanted
 */
function showFirstHints(holder, wanted) {
  const list = holder.querySelector(":scope > .cb-hints");
  if (!list) return 0;
  const count = all(holder, ":scope > template[data-for^=hint]").length;
  const shown = Math.min(wanted, count);
  while (list.children.length > shown) list.lastElementChild?.remove();
  for (let number = list.children.length + 1; number <= shown; number++) {
    list.append(titled(say("hint", { number, count }), heldBack(holder, `hint${number}`)));
  }
  // Not `disabled`, which would drop the focus.
  one(holder, ":scope > * > [data-action=hint]").ariaDisabled = shown === count ? "true" : null;
  return shown;
}
