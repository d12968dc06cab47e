/** Reads an answer or an entry as an expression, an equation or an inequality. */

import { expressionOf, symbolsOf } from "./expression.js";
import { isAmbiguous } from "./grouping.js";
import { FUNCTION_NAMES, latexOf, termsIn } from "./notation.js";
import { parsedLatex } from "./parsing.js";
import { RELATIONS } from "../comparing/same-solutions.js";
import { tidied } from "./signs.js";

/**
 * @typedef {import("./expression.js").Expression} Expression
 * @typedef {import("./notation.js").Term} Term
 * @typedef {object} Reading
 * @property {import("../comparing/same-solutions.js").Statement} statement Empty for an expression.
 * @property {Expression} [value] The expression, or what an equation says that its subject equals.
 * @property {number} [subject] The y of y = 2x + 1.
 */

const NAME = String.raw`(?!\\?(?:${FUNCTION_NAMES.join("|")}|frac|binom)(?![A-Za-z]))\\?[A-Za-z][\w\s\\{}]*`;
export const DERIVATIVE = /\\frac\s*\{\s*d[^{}]*\}\s*\{\s*d\s*\\?[A-Za-z][^{}]*\}|\bd[A-Za-z]\s*\/\s*d[A-Za-z]\b/;
const PLAIN_NAME = new RegExp(`^${NAME}$`);
// Such as f(x), E[X], P(A|B), y' and dy/dx, which are no products.
const FUNCTION_LABEL = new RegExp(
  String.raw`^(?:${NAME}(?:['′]*\s*[([][\w\s\\{},|]+[)\]]|['′]+)|${DERIVATIVE.source})$`,
);

/**
 * What comes before an equals sign and what comes after it, if there is one.
 * @param {string} typed
 */
export function splitLabel(typed) {
  const [, left = "", right = typed] = /^([^=＝<>]+)[=＝]([^=＝]+)$/.exec(typed) ?? [];
  const label = tidied(left).trim();
  return { left, right, isName: PLAIN_NAME.test(label), isFunction: FUNCTION_LABEL.test(label) };
}

/** @type {(terms: Term[]) => string[]} */
export const unknownsIn = (terms) => [...new Set(terms.filter(({ kind }) => kind === "unknown").map(({ tex }) => tex))];

/**
 * @param {string} typed
 * @param {string[]} symbols
 * @param {import("./signs.js").Choose} [choose]
 * @returns {Reading | import("./signs.js").Query}
 */
export function readFormula(typed, symbols, choose) {
  const terms = termsIn(typed, symbols, choose);
  const [symbol] = unknownsIn(terms);
  if (symbol) return { invalid: "unknownSymbol", values: { symbol } };
  if (isAmbiguous(terms)) return { invalid: "ambiguous" };
  /** @type {Term[][]} */
  const written = [[]];
  const relations = [];
  for (const term of terms) {
    if (Object.hasOwn(RELATIONS, term.tex)) {
      relations.push(term.tex);
      written.push([]);
    } else written.at(-1)?.push(term.kind === "other" && term.tex === "e" ? { ...term, tex: "\\exponentialE" } : term);
  }
  if (relations.length > 1 && !/^(?:[<≤]{2}|[>≥]{2})$/.test(relations.join(""))) return { invalid: "oneRelation" };
  /** @type {Expression[]} */
  let sides;
  try {
    sides = written.map((side) => expressionOf(parsedLatex(latexOf(side, (name) => `v_{${symbols.indexOf(name)}}`))));
  } catch {
    return { invalid: "notAFormula" };
  }
  if (!relations.length) return { statement: [], value: sides[0] };
  const statement = relations.map((relation, at) => ({
    relation,
    difference: { name: "Subtract", operands: sides.slice(at, at + 2) },
  }));
  for (const [side, value] of relations[0] === "=" ? [sides, [...sides].reverse()] : [])
    if (typeof side === "object" && "symbol" in side && !symbolsOf(value).includes(side.symbol))
      return { statement, value, subject: side.symbol };
  return { statement };
}

/**
 * An author's answer. A left side that uses none of the question's symbols only names the right side.
 * @param {string} answer
 * @param {string[]} listed
 */
export function readAnswer(answer, listed) {
  const { left, right, isName, isFunction } = splitLabel(answer);
  const terms = termsIn(left, listed, undefined, true);
  const unknowns = unknownsIn(terms);
  const isLabel = unknowns.length > 0 && (isName || terms.every(({ kind }) => kind !== "symbol"));
  const asValue = () => ({ symbols: listed, text: right, reading: readFormula(right, listed) });
  if (isFunction || (isLabel && isName && terms.length > 1)) return asValue();
  const symbols = isLabel ? [...listed, ...unknowns] : listed;
  const reading = readFormula(answer, symbols);
  if (!isLabel) return { symbols, text: answer, reading };
  const named = asValue();
  if ("invalid" in reading || "invalid" in named.reading) return named;
  return { symbols, text: right, reading: { ...reading, value: named.reading.value } };
}
