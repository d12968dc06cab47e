/** A question does not say whether its i is a rate of interest or the root of -1, so both are tried. */

import { symbolsOf, valueAt } from "../reading/expression.js";
import { pointMaker } from "./points.js";

/**
 * @typedef {import("../reading/expression.js").Expression} Expression
 * @typedef {[real: number, imaginary: number]} Complex
 */

const COMPLEX_POINTS = 100;
const COMPLEX_ERROR = 1e-10;

/** @type {(...factors: Complex[]) => Complex} */
const complexProduct = (...factors) => factors.reduce(([a, b], [c, d]) => [a * c - b * d, a * d + b * c]);
/** @type {(value: Complex) => Complex} */
const complexExp = ([a, b]) => [Math.exp(a) * Math.cos(b), Math.exp(a) * Math.sin(b)];
/** @type {(value: Complex) => Complex} */
const complexLn = ([a, b]) => [Math.log(Math.hypot(a, b)), Math.atan2(b + 0, a)];
/** @type {(base: Complex, exponent: Complex) => Complex} */
const complexPower = (base, exponent) => complexExp(complexProduct(complexLn(base), exponent));

/** @type {Record<string, (...operands: Complex[]) => Complex>} */
const COMPLEX_OPERATIONS = {
  Add: (...terms) => terms.reduce(([a, b], [c, d]) => [a + c, b + d]),
  Subtract: ([a, b], [c, d]) => [a - c, b - d],
  Negate: ([a, b]) => [-a, -b],
  Multiply: complexProduct,
  InvisibleOperator: complexProduct,
  Divide: (top, bottom) => complexProduct(top, complexPower(bottom, [-1, 0])),
  Power: complexPower,
  Sqrt: (value) => complexPower(value, [0.5, 0]),
  Exp: complexExp,
  Ln: complexLn,
  Abs: (value) => [Math.hypot(...value), 0],
};

/** @type {(expression: Expression, point: number[], unit: number) => Complex} */
function complexAt(expression, point, unit) {
  const real = symbolsOf(expression).includes(unit) ? NaN : valueAt(expression, point);
  if (typeof expression === "number" || !Number.isNaN(real)) return [real, 0];
  if ("symbol" in expression) return [0, 1];
  const operands = expression.operands.map((operand) => complexAt(operand, point, unit));
  return COMPLEX_OPERATIONS[expression.name]?.(...operands) ?? [NaN, NaN];
}

/**
 * Whether two expressions agree once i, or an engineer's j, is imaginary. With both, they are unit vectors.
 * @param {Expression} answer
 * @param {Expression} entry
 * @param {string[]} symbols
 */
export function haveSameComplexValue(answer, entry, symbols) {
  const units = symbolsOf(answer, entry).filter((symbol) => /^[ij]$/.test(symbols[symbol]));
  if (units.length !== 1) return false;
  const { point } = pointMaker([answer, entry], symbols.length, () => false);
  const errors = Array.from({ length: COMPLEX_POINTS }, point).map((at) => {
    const [[a, b], [c, d]] = [answer, entry].map((expression) => complexAt(expression, at, units[0]));
    return Math.hypot(a - c, b - d) / Math.hypot(a, b);
  });
  const known = errors.filter(Number.isFinite);
  return known.length > COMPLEX_POINTS / 2 && known.every((error) => error < COMPLEX_ERROR);
}
