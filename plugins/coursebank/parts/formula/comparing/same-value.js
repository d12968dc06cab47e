import { estimateAt, piecesOf } from "../reading/expression.js";
import { countingSymbols, pointMaker } from "./points.js";

/** @typedef {import("../reading/expression.js").Expression} Expression */

const POINTS = 400;
const MOST_TRIES = 3000;
const LEAST_POINTS = 12;
// ln x is not ln |x|.
const MOST_UNDEFINED = 0.1;
export const RELATIVE_ERROR = 1e-8;

/** As 3.14159265 is: it may be a rounded form of the other's constant. @type {(piece: Expression) => boolean} */
const isLongDecimal = (piece) =>
  typeof piece === "number" && ![Math.PI, Math.E, Math.round(piece), Number(piece.toPrecision(7))].includes(piece);

/** Whether rounding has left enough digits to go by. @type {(value: number, error: number) => boolean} */
const isTelling = (value, error) => error <= (value ? 1e-6 * Math.abs(value) : 1e-9);

/**
 * Whether two expressions agree wherever the answer has a value.
 * @param {Expression} answer
 * @param {Expression} entry
 * @param {number} symbolCount
 * @param {boolean} hasSigns Whether symbols may be negative.
 */
export function haveSameValue(answer, entry, symbolCount, hasSigns) {
  const isCounting = countingSymbols([answer, entry]).length > 0;
  const leeway = [answer, entry].flatMap(piecesOf).some(isLongDecimal) ? RELATIVE_ERROR : 0;
  // An answer such as ln(-x) has no value while its symbols are positive.
  for (const isSigned of new Set([hasSigns, true])) {
    const { point } = pointMaker([answer, entry], symbolCount, () => isSigned);
    let [tried, agreed, missing] = [0, 0, 0];
    for (let turn = 0; turn < MOST_TRIES && tried < POINTS; turn++) {
      const at = point();
      const right = estimateAt(answer, at);
      // C(2, 5) is 0, but has no form in factorials.
      if (Number.isNaN(right.value) || !isTelling(right.value, right.error) || (isCounting && !right.value)) continue;
      tried++;
      const { value, error } = estimateAt(entry, at);
      if (error === Infinity) continue;
      if (Number.isNaN(value)) missing++;
      else if (Math.abs(value - right.value) > leeway * Math.abs(right.value) + right.error + error) return false;
      else if (isTelling(right.value, error)) agreed++;
    }
    if (tried >= LEAST_POINTS)
      return agreed >= Math.max(LEAST_POINTS / 2, tried / 10) && (isCounting || missing <= MOST_UNDEFINED * tried);
  }
  return false;
}
