import { all, make } from "../core/dom.js";
import { say } from "../core/messages.js";

/**
 * One input of a question. Its controls look only inside its element, since the question may hold others.
 * @typedef {object} Part
 * @property {HTMLElement} element Holds its fields, and the texts that are held back for it.
 * @property {string} type
 * @property {string} key Decides the order of what it shuffles.
 * @property {any} answerKey What its grader marks by.
 * @property {() => string[] | null} checked Its response, while that is the one that was checked.
 * @property {import("./question.js").QuestionElement} question Has the buttons and the status, which all parts share.
 *
 * What differs by a part's type.
 * @typedef {object} Controls
 * @property {() => string[]} read
 * @property {(response: string[]) => void} write An empty response puts them as they were at first.
 * @property {() => Record<string, string>} items The wording of each thing that a response names by key.
 * @property {(mark: Mark) => Node[]} showMark Marks the parts, and returns the feedback on them.
 * @property {() => (Node | string)[]} showSolution
 * @property {() => void} [focus] Where its first field is not the place to start.
 * @property {(from: Element) => boolean} [moveOn] Puts the focus in a later field that is still empty, if there is one.
 * @property {(mark: import("../core/grading.js").Invalid) => string} [reasonFor] Where the phrasebook cannot say why.
 * @property {(mark: Mark) => boolean} [isForeseen] Whether a wrong response has feedback in place of `if_wrong`.
 * @property {(response: string[]) => string[]} [unmarked] The work in a response to keep for other numbers.
 * @property {(response: string[]) => string[]} [work] The work to keep when the question changes, if that is more.
 * @property {() => Promise<boolean>} [prepare] Work that comes before marking. False calls the marking off.
 * @property {() => void} [close] Puts away what it has opened outside the question, once that is handed in.
 * @property {(stage: "writing" | "comparing" | "marked") => void} [showStage] For a type that learners mark themselves.
 *
 * @typedef {import("../core/grading.js").Mark} Mark
 * @typedef {(part: Part) => Controls} ControlsMaker
 */

/**
 * Shows that one part is right or wrong: by colour, by a sign and, to a screen reader, in words.
 * @param {HTMLElement} part
 * @param {"correct" | "partial" | "incorrect"} verdict
 */
export function flag(part, verdict) {
  part.querySelector(".cb-flag")?.remove();
  part.dataset.verdict = verdict;
  const words = say(verdict === "partial" ? verdict : verdict === "correct" ? "rightPart" : "wrongPart");
  // An option keeps its name, and is described by its mark.
  const option = part.querySelector(".cb-option > input");
  if (option) option.ariaDescription = words;
  part.append(make("span", "cb-flag", option ? "" : make("span", "cb-unseen", ` (${words})`)));
}

/** @param {HTMLElement} question */
export function clearFlags(question) {
  for (const part of all(question, "[data-verdict]")) delete part.dataset.verdict;
  for (const option of all(question, "[aria-description]")) option.ariaDescription = null;
  for (const sign of all(question, ".cb-flag")) sign.remove();
}

/**
 * The author's text of that name, which the page holds out of sight until it is earned.
 * @param {HTMLElement} holder A question, or the element of one of its parts.
 * @param {string} name
 */
export function heldBack(holder, name) {
  const template = holder.querySelector(`:scope > template[data-for="${name}"]`);
  return template instanceof HTMLTemplateElement ? [make("div", "", template.content.cloneNode(true))] : [];
}
