/** Two equations or inequalities are the same if the same values satisfy them. */

import { estimateAt, symbolsOf, valueAt } from "../reading/expression.js";
import { coordinatesOf, countingSymbols, pointMaker, turnsOnSign } from "./points.js";
import { rootAt, rootsOf, sliceOf } from "./roots.js";
import { haveSameValue, RELATIVE_ERROR } from "./same-value.js";

/**
 * @typedef {import("../reading/expression.js").Expression} Expression
 * @typedef {{difference: Expression, relation: string}[]} Statement All must hold, as both do in 0 < x < 1.
 * @typedef {import("./roots.js").Root} Root
 * @typedef {{relation: string, slice: import("./roots.js").Slice, roots: Root[]}} Traced
 */

/** The signs of left - right with which each holds. @type {Record<string, number[]>} */
export const RELATIONS = { "=": [0], "≠": [-1, 1], "<": [-1], "≤": [-1, 0], ">": [1], "≥": [0, 1] };

const ENOUGH_SHARED = 80;
const LEAST_SHARED = 4;
const MOST_LINES = 400;

/**
 * The sign at a root, which may be another expression's. Undefined where it is zero all around.
 * @type {(traced: Traced, root: Root) => number | undefined}
 */
function signAtRoot({ slice, roots }, { at, width }) {
  const reach = Math.max(width, RELATIVE_ERROR * Math.abs(at));
  if (roots.some((own) => Math.abs(own.at - at) <= reach + own.width)) return 0;
  const [before, here, after] = [at - reach, at, at + reach].map(slice.value);
  const sign = slice.sign(at);
  // At a pole, the value is greatest in the middle.
  if (Math.abs(here) > 2 * Math.max(Math.abs(before), Math.abs(after))) return NaN;
  if (sign === 0) return rootAt(slice, at) ? 0 : undefined;
  return before * after < 0 ? 0 : sign;
}

/**
 * Compares two statements along one line.
 * @param {Traced[][]} pair
 * @param {number[]} grid
 * @param {boolean} isStrict Whether a statement is false where it has no value. If not, V/I = R is V = IR.
 * @returns {number} How many roots they share, or -1 if one holds where the other does not.
 */
function sharedRoots(pair, grid, isStrict) {
  /** @type {(signOf: (traced: Traced) => number | undefined) => boolean | undefined} */
  const agree = (signOf) => {
    const signs = pair.map((statement) => statement.map(signOf));
    if (signs.flat().some((sign) => sign === undefined || !(isStrict || Number.isFinite(sign)))) return undefined;
    const [first, second] = pair.map((statement, which) =>
      statement.every(({ relation }, index) => RELATIONS[relation].includes(Number(signs[which][index]))),
    );
    return first === second;
  };
  const roots = pair.flat().flatMap((traced) => traced.roots);
  const atRoots = roots.map((root) => agree((traced) => signAtRoot(traced, root)));
  const beside = roots.flatMap(({ at, width }) => [-1, 1].map((way) => at + way * (1e-5 * Math.abs(at) + 10 * width)));
  const elsewhere = pair.flat().every(({ relation }) => relation === "=") ? [] : [...beside, ...grid];
  /** @type {(sign: number) => number | undefined} */
  const ifClear = (sign) => (sign === 0 || sign === Infinity ? undefined : sign);
  if (atRoots.includes(false) || elsewhere.some((at) => agree(({ slice }) => ifClear(slice.sign(at))) === false))
    return -1;
  return atRoots.filter(Boolean).length;
}

/**
 * The values of a symbol that are looked at: many where the constants suggest, and a few of every other size.
 * @param {ReturnType<typeof pointMaker>} maker
 * @param {number} symbol
 * @param {boolean} isSigned
 * @param {number} count
 */
function gridFor({ value, decades }, symbol, isSigned, count) {
  const reach = Math.min(2 * decades + 10, 150);
  const sizes = Array.from({ length: count }, (_, step) => [
    Math.abs(value(symbol)),
    10 ** (reach * ((2 * step) / (count - 1) - 1)),
  ]).flat();
  return [...new Set(isSigned ? [0, ...sizes, ...sizes.map((size) => -size)] : sizes)].sort((low, high) => low - high);
}

/**
 * Whether one is a multiple of the other, and neither is always zero. Then their complex roots are the same.
 * @param {Expression[]} pair
 * @param {number} symbolCount
 */
function areProportional([own, other], symbolCount) {
  const at = Array.from({ length: symbolCount }, (_, symbol) => Math.sqrt(symbol + 0.5));
  const { value, error } = estimateAt(own, at);
  const multiple = { name: "Multiply", operands: [value / valueAt(other, at), other] };
  return Math.abs(value) > error && haveSameValue(own, multiple, symbolCount, true);
}

/**
 * @param {Statement} answer
 * @param {Statement} entry
 * @param {string[]} symbols
 * @param {boolean} isSolved Whether the answer gives one symbol's value. If not, |s| + |t| = 1 is not s + t = 1.
 */
export function haveSameSolutions(answer, entry, symbols, isSolved) {
  const [own, others] = [answer, entry].map((statement) => statement.map(({ difference }) => difference));
  const both = [...own, ...others];
  const [used, varied] = [symbolsOf(...own), symbolsOf(...both)];
  const counting = countingSymbols(both);
  // A factorial has no values between the whole numbers, so no root can be sought along it.
  const axes = varied.filter((symbol) => !counting.includes(symbol));
  if (!used.length || !axes.length) return false;
  // The unknown of an equation, and the coordinates of a curve, may be negative.
  const coordinates = coordinatesOf(own, symbols);
  const hasSigns = used.length === 1 || (isSolved ? own : both).some(turnsOnSign);
  const isOneLine = varied.length === 1;
  // An answer such as a + b = 0 has no solution while its symbols are positive.
  for (const allSigned of new Set([hasSigns, true])) {
    const isSigned = (/** @type {number} */ symbol) => allSigned || coordinates.includes(symbol);
    const maker = pointMaker(both, symbols.length, isSigned);
    let shared = 0;
    for (let line = 0; line < (isOneLine ? 1 : MOST_LINES) && shared < ENOUGH_SHARED * axes.length; line++) {
      const [base, symbol] = [maker.point(), axes[line % axes.length]];
      const grid = gridFor(maker, symbol, isSigned(symbol), isOneLine ? 600 : 25);
      const pair = [answer, entry].map((statement) =>
        statement.map(({ difference, relation }) => {
          const slice = sliceOf(difference, base, symbol);
          return { relation, slice, roots: rootsOf(slice, grid) };
        }),
      );
      const found = sharedRoots(pair, grid, isOneLine);
      if (found < 0) return false;
      shared += found;
    }
    if (shared >= (isOneLine ? 1 : LEAST_SHARED)) return true;
  }
  return [...answer, ...entry].every(({ relation }) => relation === "=") && areProportional(both, symbols.length);
}
