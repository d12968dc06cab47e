/**
 * Numbers are exact fractions, since in floating point 2.72 lies outside 2.70 ± 0.02.
 * @typedef {[top: bigint, bottom: bigint]} Fraction The bottom is positive.
 *
 * The two ways to type what an entry may mean.
 * @typedef {{invalid: "twoNumbers" | "twoNumbersWithPoint", values: {whole: string, decimal: string}}} Doubt
 */

const MAX_ENTRY_LENGTH = 200;
const DECIMAL = /^([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d{1,3}))?$/i;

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
  if (/^[^., '’]*,\d*$/.test(text)) return text.replace(",", ".");
  if (/^[-+]?[1-9]\d{0,2}([ '’]\d{3})+([.,]\d*)?$/.test(text)) return text.replace(/[ '’]/g, "").replace(",", ".");
  if (/^[-+]?[1-9]\d{0,2}(,\d{2})*(,\d{3})+(\.\d*)?$/.test(text)) return text.replaceAll(",", "");
  if (/^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*|\.\d{3})$/.test(text)) return text.replaceAll(".", "").replace(",", ".");
  return text.replace(",", ".");
}

/**
 * @param {string} number One mark, with one to three digits before it and three after.
 * @param {string} marks
 * @returns {Doubt}
 */
function twoReadings(number, marks) {
  const values = { whole: number.replace(/[.,]/, ""), decimal: number.replace(/[.,]/, marks ? "," : ".") };
  return { invalid: number.includes(",") ? "twoNumbers" : "twoNumbersWithPoint", values };
}

/**
 * Reads a number as learners type them.
 * @param {string} typed
 * @param {string} unit The question's unit, which the entry may repeat.
 * @param {string} marks As `numberMarks` gave them on the page where it was typed.
 * @returns {{value: Fraction} | Doubt | null}
 */
export function readNumber(typed, unit, marks) {
  if (typed.length > MAX_ENTRY_LENGTH) return null;
  // Copied from among right-to-left text, a number may bring its unseen marks of direction.
  let text = typed.replace(/\p{Bidi_Control}/gu, "").trim();
  if (unit && text.toLowerCase().endsWith(unit.toLowerCase())) text = text.slice(0, -unit.length);
  // Normalising would turn 10² into 102, and 1½ into 11/2.
  if (/[²³¹⁰-⁹]|\d[¼-¾⅐-⅞]/.test(text)) return null;
  text = text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace("٫", ".")
    .replace(/[−–—]/g, "-")
    .replace("⁄", "/")
    .replace(/^([-+]?)\s*[$€£¥]|[$€£¥]\s*$/, "$1")
    .trim()
    .replace(/^([-+])\s+/, "$1");
  const isPercent = text.endsWith("%");
  // In English, sums in these currencies have a point, so a comma groups thousands. Other languages put the sign last.
  const isEnglishSum = (marks ? /[$£¥]\s*\d/ : /[$£¥]/).test(typed);
  const parts = text
    .replace(/%$/, "")
    .split("/")
    .map((part) => part.trim());
  const markOf = (/** @type {string} */ part) => /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/.exec(part)?.[1];
  const isCommaOpen = marks ? isEnglishSum : !isEnglishSum;
  const open = parts.find((part) => (markOf(part) === "," && isCommaOpen) || (markOf(part) === "." && marks === ",."));
  if (open) return twoReadings(open, marks);
  const [top, bottom = /** @type {Fraction} */ ([1n, 1n])] = parts.map((part) =>
    exactly(isEnglishSum && markOf(part) ? part.replace(",", "") : ungrouped(part)),
  );
  if (!top || !bottom?.[0] || parts.length > 2) return null;
  const sign = bottom[0] < 0n ? -1n : 1n;
  const scale = isPercent && !unit.startsWith("%") ? 100n : 1n;
  return { value: [top[0] * bottom[1] * sign, top[1] * bottom[0] * sign * scale] };
}

/** @param {Fraction} fraction */
export function toFloat([top, bottom]) {
  return Number(top) / Number(bottom);
}
