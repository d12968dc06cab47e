/** The values at which two formulas are compared. They are the same on every run. */

import { operandsOf, piecesOf, symbolsOf, valueAt } from "../reading/expression.js";

/** @typedef {import("../reading/expression.js").Expression} Expression */

const MOST_CONSTANTS = 10;
// Each divides SQUARE_SCALE, and no two multiply to a square.
const NOT_SQUARES = [2, 3, 5, 6, 10, 15, 30];
const SQUARE_SCALE = 900;
const AXES = [
  ["x", "y", "z"],
  ["x_1", "x_2", "x_3"],
];

/** As x², 4x²y² and x² + 2x + 1 are, and s²T is not. @type {(radicand: Expression) => boolean} */
function isWholeSquare(radicand) {
  const symbols = symbolsOf(radicand);
  const [, exponent] = operandsOf(radicand, /Power/);
  const hasRationalRoot = (/** @type {number} */ _, /** @type {number} */ turn) => {
    const point = [];
    for (const symbol of symbols) point[symbol] = NOT_SQUARES[(symbol + turn) % NOT_SQUARES.length];
    const root = Math.sqrt(valueAt(radicand, point)) * SQUARE_SCALE;
    return root < 1e9 && Math.abs(root - Math.round(root)) <= 1e-13 * root;
  };
  return symbols.length > 0 && (Number(exponent) % 2 === 0 || NOT_SQUARES.every(hasRationalRoot));
}

/**
 * Symbols are positive, so that σ/√n is √(σ²/n), unless this holds for the answer.
 * @param {Expression} answer
 */
export function turnsOnSign(answer) {
  return piecesOf(answer).some((piece) => {
    const [base, degree = 2] = operandsOf(piece, /Sqrt|Root|Power/);
    const isPower = operandsOf(piece, /Power/).length > 0;
    const isEvenRoot = base !== undefined && valueAt(degree, []) ** (isPower ? -1 : 1) % 2 === 0;
    return operandsOf(piece, /Abs|Max|Min/).length > 0 || (isEvenRoot && isWholeSquare(base));
  });
}

/**
 * As u² + v² = 1 is, whatever its letters. In c² = a² + b² and r²h = 100 they are sizes.
 * @param {Expression} difference
 */
function isQuadric(difference) {
  const powers = piecesOf(difference).map((piece) => operandsOf(piece, /Power/));
  const squared = symbolsOf(...powers.flatMap(([base, exponent]) => (Number(exponent) % 2 === 0 ? [base] : [])));
  const hasNumberSide = operandsOf(difference).some((side) => !symbolsOf(side).length);
  return hasNumberSide && squared.length === symbolsOf(difference).length;
}

/**
 * The symbols along which an equation draws a curve. They may be negative.
 * @param {Expression[]} expressions The differences between its sides.
 * @param {string[]} symbols
 */
export function coordinatesOf(expressions, symbols) {
  if (expressions.every(isQuadric)) return symbolsOf(...expressions);
  const names = symbols.map((symbol) => symbol.replace(/[{}]/g, ""));
  const used = symbolsOf(...expressions).map((symbol) => names[symbol]);
  const axes = AXES.find(([first, second]) => used.includes(first) && used.includes(second)) ?? [];
  return axes.map((name) => names.indexOf(name));
}

/** The symbols in a factorial, which are whole numbers. @type {(expressions: Expression[]) => number[]} */
export const countingSymbols = (expressions) =>
  symbolsOf(...expressions.flatMap(piecesOf).flatMap((piece) => operandsOf(piece, /Factorial|Binomial/)));

/** So is the n of (-1)^n. @type {(expressions: Expression[]) => number[]} */
function alternatingSymbols(expressions) {
  const powers = expressions.flatMap(piecesOf).map((piece) => operandsOf(piece, /Power/));
  return symbolsOf(...powers.flatMap(([base = 0, exponent]) => (valueAt(base, []) < 0 ? [exponent] : [])));
}

/** The sizes at which something may happen: each constant, and the ratio of any two. @type {(expressions: Expression[]) => number[][]} */
function scalesOf(expressions) {
  // A piece with a symbol in it has no value here.
  const sizes = expressions.flatMap(piecesOf).map((piece) => Math.abs(valueAt(piece, [])));
  const constants = [...new Set([1, ...sizes.filter((size) => size > 0 && size < Infinity)])]
    .sort((left, right) => Math.abs(Math.log(right)) - Math.abs(Math.log(left)))
    .slice(0, MOST_CONSTANTS);
  return [constants, constants.flatMap((top) => [1 / top, ...constants.map((bottom) => top / bottom)])];
}

/**
 * @param {Expression[]} expressions Their constants set the scales.
 * @param {number} symbolCount
 * @param {(symbol: number) => boolean} isSigned
 */
export function pointMaker(expressions, symbolCount, isSigned) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  /** @type {<T>(items: T[]) => T} */
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const [constants, ratios] = scalesOf(expressions);
  const counting = [...countingSymbols(expressions), ...alternatingSymbols(expressions)];
  const decades = Math.max(...ratios.map(Math.log10)) + 3;
  const scale = () => anyOf(anyOf([constants, ratios]));
  const draws = [
    () => 0.05 + 0.9 * random(),
    () => 0.2 + 3.8 * random(),
    // A rate as small as a month's interest keeps a term such as (1 + r)^-360 from vanishing.
    () => 10 ** (-3 + 1.7 * random()),
    () => 1 + Math.floor(9 * random()),
    () => scale() * (0.1 + 1.9 * random()),
    () => Math.abs(scale() + 4 * random() - 2),
    () => 10 ** (decades * (2 * random() - 1)),
  ];
  /** @type {(symbol: number, draw?: () => number) => number} */
  const value = (symbol, draw = anyOf(draws)) => {
    if (counting.includes(symbol)) return Math.ceil(random() < 0.6 ? 12 * random() : draw());
    return draw() * (isSigned(symbol) && random() < 0.4 ? -1 : 1);
  };
  /** Half of the points have all their values of one kind, as a formula of several probabilities needs. */
  const point = () => {
    const draw = random() < 0.5 ? anyOf(draws) : undefined;
    return Array.from({ length: symbolCount }, (_, symbol) => value(symbol, draw));
  };
  return { value, point, decades };
}
