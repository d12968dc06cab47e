import { fitsUnit, isPercentSign, plainQuantity, unitSpelling } from "./units.js";

/**
 * Numbers are exact fractions, since in floating point 2.72 lies outside 2.70 ± 0.02.
 * @typedef {[top: bigint, bottom: bigint]} Fraction The bottom is positive.
 *
 * The two ways to type what an entry may mean.
 * @typedef {{invalid: "twoNumbers" | "twoNumbersWithPoint", values: {whole: string, decimal: string}}} Doubt
 *
 * With `isPercent`, the value is a hundredth of the number typed.
 * @typedef {{value: Fraction, isPercent?: boolean}} Reading
 */

const MAX_ENTRY_LENGTH = 200;
const DECIMAL = /^([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d{1,3}))?$/i;
const POWER_OF_TEN = /^(?:([-+]?)|(.*[\d.,])(?: ?[*xх] ?| ))10 ?\^ ?(?:([-+]? ?\d+)|[({] ?([-+]? ?\d+) ?[)}])$/i;
// Three digits after a space are thousands.
const MIXED_NUMBER = /^([-+]?)(\d+) (\d\d?) ?\/ ?(\d+)$/;
// In accounts, ($200) is a loss.
const IN_BRACKETS = /^\D*[(（]/;
// A sign may come before a currency, as in -$5.
const AROUND_NUMBER = /^([-+]?) ?([^\d.,+-]*(?:(?<=\p{L})\. )?)(.*)$/u;

/**
 * @param {string} text Digits, with a point or an exponent at most.
 * @returns {Fraction | null}
 */
export function exactly(text) {
  const [, sign, whole = "", decimals = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (!whole && !decimals) return null;
  const digits = BigInt(whole + decimals) * (sign === "-" ? -1n : 1n);
  const shift = BigInt(Number(exponent) - decimals.length);
  return shift < 0n ? [digits, 10n ** -shift] : [digits * 10n ** shift, 1n];
}

/**
 * @param {Fraction} left
 * @param {Fraction} right
 */
export function atMost(left, right) {
  return left[0] * right[1] <= right[0] * left[1];
}

/**
 * Takes out what groups thousands, and makes the decimal mark a point.
 * @param {string} text
 */
function ungrouped(text) {
  if (/^[^., ']*,\d*$/.test(text)) return text.replace(",", ".");
  if (/^[-+]?[1-9]\d{0,2}([ ']\d{3})+([.,]\d*)?$/.test(text)) return text.replace(/[ ']/g, "").replace(",", ".");
  if (/^[-+]?[1-9]\d{0,2}(,\d{2})*(,\d{3})+(\.\d*)?$/.test(text)) return text.replaceAll(",", "");
  if (/^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*|\.\d{3})$/.test(text)) return text.replaceAll(".", "").replace(",", ".");
  return text.replace(",", ".");
}

/**
 * @param {string} number Its first mark has one to three digits before it and three after.
 * @param {string} marks
 * @returns {Doubt}
 */
export function twoReadings(number, marks) {
  const values = { whole: number.replace(/[.,]/, ""), decimal: number.replace(/[.,]/, marks ? "," : ".") };
  return { invalid: number.includes(",") ? "twoNumbers" : "twoNumbersWithPoint", values };
}

/**
 * One side of a fraction, with or without a power of ten.
 * @param {string} text
 */
function scaled(text) {
  const power = POWER_OF_TEN.exec(text);
  const [, digits = text, exponent = "0"] = power
    ? ["", power[2] ?? `${power[1]}1`, power[3] ?? power[4]]
    : (/^(.*?) ?e ?([-+]? ?\d+)$/i.exec(text) ?? []);
  return exactly(`${ungrouped(digits)}e${exponent.replace(" ", "")}`);
}

/**
 * @param {string} text A number with nothing beside it.
 * @param {string} marks
 * @param {boolean} isEnglishSum
 * @returns {Reading | Doubt | null}
 */
function bareNumber(text, marks, isEnglishSum) {
  const number = text.trim().replace(/^([-+]) /, "$1");
  const [, minus, whole, over, under] = MIXED_NUMBER.exec(number) ?? [];
  if (whole && Number(over) < Number(under))
    return { value: [BigInt(`${minus}1`) * (BigInt(whole) * BigInt(under) + BigInt(over)), BigInt(under)] };
  const parts = number.split("/").map((part) => part.trim());
  // 1/2×10^3 could be 500 or 0.0005.
  if (parts.length > 2 || POWER_OF_TEN.exec(parts[1] ?? "")?.[2]) return null;
  const markOf = (/** @type {string} */ part) => /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/.exec(part)?.[1];
  const isCommaOpen = marks ? isEnglishSum : !isEnglishSum;
  const open = parts.find((part) => (markOf(part) === "," && isCommaOpen) || (markOf(part) === "." && marks === ",."));
  if (open) return twoReadings(open, marks);
  const [top, bottom = /** @type {Fraction} */ ([1n, 1n])] = parts.map((part) =>
    scaled(isEnglishSum && markOf(part) ? part.replace(",", "") : part),
  );
  if (!top || !bottom?.[0]) return null;
  const sign = bottom[0] < 0n ? -1n : 1n;
  return { value: [top[0] * bottom[1] * sign, top[1] * bottom[0] * sign] };
}

/**
 * Each way to take an entry as a number and what is typed beside it, from the longest number to the shortest.
 * A unit may hold digits too, as 1/s does.
 * @param {string} typed
 * @param {string} marks
 */
export function* waysToRead(typed, marks) {
  if (typed.length > MAX_ENTRY_LENGTH) return;
  const text = plainQuantity(typed);
  // In English, sums in these currencies have a point, so a comma groups thousands. Other languages put the sign last.
  const isEnglishSum = (marks ? /[$£¥₹] ?\d/ : /[$£¥₹]/).test(text);
  const [, sign, before, rest] = AROUND_NUMBER.exec(text) ?? ["", "", "", ""];
  for (let end = rest.length; end > 0; end--) {
    const number = bareNumber(sign + rest.slice(0, end), marks, isEnglishSum);
    if (number) yield { number, beside: [before.trim(), rest.slice(end).trim()].filter(Boolean) };
  }
}

/**
 * Reads a number as learners type them.
 * @param {string} typed
 * @param {string} unit The question's unit, which the entry may repeat.
 * @param {string} marks As `numberMarks` gave them on the page where it was typed.
 * @returns {Reading | Doubt | null}
 */
export function readNumber(typed, unit, marks) {
  if (IN_BRACKETS.test(typed)) return null;
  const own = plainQuantity(unit);
  for (const { number, beside } of waysToRead(typed, marks)) {
    // The two sides of "$5 million" are one unit.
    if (beside.every((part) => fitsUnit(part, own)) || fitsUnit(beside.join(" "), own)) return number;
    if (!own && isPercentSign(beside.join(" ")))
      return "value" in number ? { value: [number.value[0], number.value[1] * 100n], isPercent: true } : number;
  }
  return null;
}

/**
 * What is the matter with an entry that `readNumber` cannot read.
 * @param {string} typed
 * @param {string} unit
 * @param {string} marks
 * @returns {{invalid: Parameters<typeof import("./hints.js").sayFormatHint>[0], values?: {unit: string}}}
 */
export function whyUnreadable(typed, unit, marks) {
  const [longest] = waysToRead(typed, marks);
  if (!longest) return { invalid: "notANumber" };
  const [text, beside] = [plainQuantity(typed), longest.beside.join(" ")];
  if (/^\/ ?0+$/.test(beside)) return { invalid: "dividesByZero" };
  if (/[*x.] ?10 ?[-^e]|[*x] ?10\d|\d ?e ?\^|\de[-+]?$/i.test(text)) return { invalid: "powerOfTen" };
  if (/^(?:[-+*x^:÷±~;]|to|or) ?[-(]?\d|[√π!]|\b(?:sqrt|pi|ln|log|exp)\b/.test(beside)) return { invalid: "oneNumber" };
  if (!/[\p{L}\p{S}%‰]/u.test(beside) || IN_BRACKETS.test(typed)) return { invalid: "notANumber" };
  if (!unit || /[=≈~<>]/.test(beside)) return { invalid: "numberAlone" };
  const isMiscased = unitSpelling(beside).toLowerCase() === unitSpelling(plainQuantity(unit)).toLowerCase();
  return { invalid: isMiscased ? "unitCapitals" : "otherUnit", values: { unit } };
}

/** @param {Fraction} fraction */
export function toFloat([top, bottom]) {
  return Number(top) / Number(bottom);
}
