import { numeral } from "../core/messages.js";

/**
 * To four significant digits, or to six where four would make it look like a round number that it is not.
 * @param {number} value
 */
export function roundedResult(value) {
  if (Math.abs(value) >= 1e4 && Math.abs(value) < 1e12) return Math.round(value);
  const isNearlyRound = Number(value.toPrecision(4)) === Number(value.toPrecision(1));
  return Number(value.toPrecision(isNearlyRound ? 6 : 4));
}

/**
 * With an exponent, where a row of zeros would be too long to count.
 * @param {number} value
 */
export function briefNumeral(value) {
  if (!value || (Math.abs(value) >= 1e-6 && Math.abs(value) < 1e12)) return numeral(value, 10);
  const [digits, exponent] = value.toExponential(9).split("e");
  return `${numeral(Number(digits))}e${Number(exponent)}`;
}

/** @param {number} value */
export function shownResult(value) {
  return briefNumeral(roundedResult(value));
}
