/** Marks the response that counted again, unless it is unknown or its question has changed. */

import { carriedOver } from "../core/edits.js";
import { earned } from "../several/grade.js";
import { piecesOf } from "./pieces.js";

/**
 * @typedef {import("../core/records.js").Answer} Answer
 * @typedef {import("./pieces.js").Piece} Piece
 *
 * One variant of a question, as the course has it now.
 * @typedef {object} Form
 * @property {string} type
 * @property {import("../core/grading.js").Grader} grader
 * @property {any} answerKey
 * @property {string} traits
 * @property {string} variant
 * @property {string} text
 * @property {{has: (key: string) => boolean}} items The keys of what can be picked or arranged.
 *
 * @typedef {object} Result
 * @property {number} score
 * @property {"marked" | "unknown" | "changed" | "rekeyed"} basis All but the first keep the stored score.
 * @property {boolean} differs Whether the stored score is another.
 * @property {Piece[]} pieces Where the question has changed, only essays and code.
 * @property {string} variant
 */

/** @param {any} value */
const isResponse = (value) => Array.isArray(value) && value.every((entry) => typeof entry === "string");

/**
 * @param {Answer} answer
 * @returns {Answer["counted"]}
 */
function countedIn({ counted, response, items, variant, checked, attempts }) {
  // An only attempt is the one that counted, even where that was not stored beside it.
  if (counted === undefined) return checked && attempts === 1 ? { response, items, variant } : null;
  return isResponse(counted?.response) ? counted : null;
}

/** Marks one question for a whole class, and each distinct response once. */
export class Marker {
  #forms;
  /** @type {Map<string, {score: number | null, pieces: Piece[]}>} */
  #known = new Map();

  /** @param {Form[]} forms */
  constructor(forms) {
    this.#forms = forms.map((form) => ({ ...form, solution: form.grader.solve(form.answerKey) }));
  }

  /**
   * An entry that is only partly filled in earns its share, as it does in an exam.
   * @param {Form} form
   * @param {string[]} response
   */
  #graded({ type, grader, answerKey, variant }, response) {
    const name = JSON.stringify([variant, response]);
    let graded = this.#known.get(name);
    if (!graded) {
      const given = earned(grader.grade(answerKey, response));
      // A file may hold a response that no page could give, and one NaN would spoil the whole class's figures.
      const mark = Number.isNaN(given?.score) ? null : given;
      this.#known.set(
        name,
        (graded = { score: mark?.score ?? null, pieces: piecesOf(type, answerKey, response, mark) }),
      );
    }
    return graded;
  }

  /**
   * The essays and code in a response.
   * @param {string[]} response
   */
  writtenIn(response) {
    const [{ type, answerKey }] = this.#forms;
    return piecesOf(type, answerKey, response, null).filter(({ written }) => written);
  }

  /** The right answer of each variant. */
  get solutions() {
    return new Map(this.#forms.map((form) => [form.variant, this.#graded(form, form.solution).pieces]));
  }

  /**
   * By the rules that tell the learner so.
   * @param {Answer} answer
   * @param {Form & {solution: string[]}} form
   * @returns {"changed" | "rekeyed" | null}
   */
  #changeSince(answer, form) {
    const items = Object.fromEntries(Object.entries(answer.items).filter(([key]) => isOffered(form, key)));
    const score = (/** @type {string[]} */ response) => this.#graded(form, response).score;
    const current = { ...form, items, score, work: () => [] };
    const hasChanged = (/** @type {string[]} */ solution) =>
      carriedOver({ ...answer, solution, response: [], checked: false }, current).changed;
    return !hasChanged(answer.solution) ? null : hasChanged(form.solution) ? "changed" : "rekeyed";
  }

  /**
   * Null if no score has counted yet.
   * @param {Answer} answer
   * @param {boolean} usesNewKeys Whether a question that differs only in its right answer is marked again.
   * @returns {Result | null}
   */
  result(answer, usesNewKeys) {
    const { first, variant, text } = answer;
    if (first === null) return null;
    const counted = countedIn(answer);
    const forms = this.#forms;
    // The stored text and solution are those of the variant last shown, which need not be the one that counted.
    const shown = forms.find((form) => form.variant === variant) ?? forms.find((form) => form.text === text);
    const form = !counted || counted.variant === variant ? shown : forms.find((f) => f.variant === counted.variant);
    const { score, pieces } = this.#graded(form ?? forms[0], (counted ?? answer).response);
    const kept = { score: first, differs: false, pieces: pieces.filter(({ written }) => written), variant: "" };
    if (!counted) return { ...kept, basis: "unknown" };
    if (!shown || !form || score === null || counted.changed) return { ...kept, basis: "changed" };
    const isPickGone = Object.keys(counted.items ?? {}).some((key) => !isOffered(form, key));
    const change = isPickGone ? "changed" : this.#changeSince(answer, shown);
    if (change === "changed" || (change && !usesNewKeys)) return { ...kept, basis: change };
    return { score, basis: "marked", differs: Math.abs(score - first) > 1e-6, pieces, variant: form.variant };
  }
}

/**
 * @param {Form} form
 * @param {string} key It starts with its part's place, where the question has several.
 */
function isOffered({ items }, key) {
  return items.has(key.replace(/^(\d+:)+/, ""));
}
