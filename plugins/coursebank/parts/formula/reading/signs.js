/** Brings the many ways to type a sign or a number down to one. */

import { plainDigits } from "../../../web/typed/characters.js";

/**
 * Picks one of the readings of a place that people read in several ways. 0 is the usual one.
 * @typedef {(count: number, hint?: Query) => number} Choose
 */

/** @typedef {{invalid: string, values?: Record<string, string>, partial?: {score: number}}} Query Why an entry is asked about, and not marked. */

/** @type {Choose} */
export const usualReading = () => 0;

export const GREEK = Object.fromEntries(
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega"
    .split(" ")
    .flatMap((name, index) => [
      [String.fromCharCode(0x3b1 + index), name],
      [String.fromCharCode(0x391 + index), name[0].toUpperCase() + name.slice(1)],
    ]),
);

const DEGREE_SIGN = /°|\^\s*(?:\\circ|\{\\circ\})|\\degree/g;
const BARE_ANGLE =
  /(?<!arc)(?:sin|cos|tan|sen|tg)\s*(?:(?:\\left)?[({]\s*(?=[\d.]+\s*(?:\\right)?[)}]))?[1-9]\d+(?:\.\d+)?(?=\s*(?:$|\\right|[-+*/=)}]))/gi;

/** People leave the degree sign out: of 180° - x, and of sin 30°. @type {((text: string) => string)[]} */
export const ANGLE_READINGS = [(text) => text.replace(DEGREE_SIGN, ""), (text) => text.replace(BARE_ANGLE, "$&°")];

/** @type {[RegExp, string][]} */
const SPELLINGS = [
  [/\p{Cf}/gu, ""],
  [/٫/g, "."],
  [/[\p{Pd}−]/gu, "-"],
  [/\*\*/g, "^"],
  [/[×·⋅∙•∗✕・]|\\(?:cdot|times|ast)(?![A-Za-z])/g, "*"],
  [/[÷∕⁄]|\\div(?![A-Za-z])/g, "/"],
  [/<=|=<|[≦⩽]|\\le(?:q|qq|qslant)?(?![A-Za-z])/g, "≤"],
  [/>=|=>|[≧⩾]|\\ge(?:q|qq|qslant)?(?![A-Za-z])/g, "≥"],
  [/<>|=\/=|(?<=\s)!=|\\neq?(?![A-Za-z])/g, "≠"],
  [/\\lt(?![A-Za-z])/g, "<"],
  [/\\gt(?![A-Za-z])/g, ">"],
  [/==/g, "="],
  [/^\s*=/, ""],
  [/∣|\\[lr]?vert(?![A-Za-z])/g, "|"],
  [/\\\{|\\lbra(?:ce|ck)/g, "("],
  [/\\\}|\\rbra(?:ce|ck)/g, ")"],
  [/√/g, "\\sqrt "],
  [/∛|cbrt/g, "\\sqrt[3]"],
  [/∜/g, "\\sqrt[4]"],
  [/∆/g, "\\Delta "],
  [/cosec/g, "csc"],
  [/ħ/g, "\\hbar "],
  [DEGREE_SIGN, "\\frac{\\pi}{180}"],
  [/\\[dtc](frac|binom)/g, "\\$1"],
  [/(\\frac|\\binom)\s*(\d)/g, "$1{$2}"],
  [/((?:\\frac|\\binom)\{[^{}]*\})\s*(\d)/g, "$1{$2}"],
  [/\\(?:mathrm|mathit|text|textrm|operatorname)\s*\{([^{}]*)\}/g, "$1"],
  [/\\exponentialE/g, "e"],
  [/\\(?:m?left|m?right|[bB]igg?[lr]?|displaystyle)(?![A-Za-z])|\\[,;:! ]|\\[()]|\\?\$/g, " "],
  [/_\(([^()]*)\)/g, "_{$1}"],
  [/log(?:_(\d+)|(2|10)(?=\s*\())/g, "log_{$1$2}"],
  [/\\arc/g, "arc"],
];
/** @type {Record<string, string>} */
const ACCENT_COMMANDS = { "\u0302": "hat", "\u0303": "tilde", "\u0304": "bar", "\u0305": "bar" };
/** @type {Record<string, string>} */
const RECIPROCALS = { sin: "csc", cos: "sec", tan: "cot" };

/**
 * Unicode's normalisation would turn x² into x2, so scripts and fractions are spelt out first.
 * @param {string} typed
 */
function inPlainCharacters(typed) {
  return plainDigits(typed)
    .replace(/[²³¹⁰-ⁿʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻ]+/g, "^{$&}")
    .replace(/[₀-ₜᵢ-ᵪⱼ]+/g, "_{$&}")
    .replace(/(\d*)([¼-¾⅐-⅞])/g, (_, whole, part) => {
      const fraction = `\\frac{${part.normalize("NFKD").replace("⁄", "}{")}}`;
      return whole ? `(${whole}+${fraction})` : fraction;
    })
    .normalize("NFKD")
    .replace(/(\p{L})([\u0302-\u0305])/gu, (_, letter, mark) => `\\${ACCENT_COMMANDS[mark]}{${letter}}`)
    .normalize("NFC")
    .replace(/[Α-ΡΣ-Ωα-ω]/g, (letter) => `\\${GREEK[letter]} `);
}

/**
 * @param {string} text
 * @param {Choose} choose
 */
function withPlainNumbers(text, choose) {
  // In max(0,100-S) the comma parts two values, unless another comma plainly does that.
  const hasList = /max|min/.test(text) && !/,\s/.test(text);
  return text
    .replace(/(?<=(?<!\d)0)\{,\}(?=\d)|(?<=\d)\{,\}(?=\d)(?!\d{3}(?!\d))/g, ".")
    .replace(/(?<=\d)(?: +|\{,\})(?=\d{3}(?!\d))/g, "")
    .replace(/(?<![\d.])[1-9]\d{0,2}(?:,\d{3})+(?!\d)/g, (number) => {
      const [whole, decimal] = [number.replaceAll(",", ""), number.replace(",", ".")];
      if (hasList && !number.includes(",0")) return [number, whole][choose(2)];
      return [whole, decimal][choose(2, { invalid: "twoNumbers", values: { whole, decimal } })];
    })
    .replace(/(?<![\d.^_])(\d+)(?: +(\d+)\/(\d+)|\s*\\frac\{(\d+)\}\{(\d+)\})/g, (mixed, whole, ...parts) => {
      // Typeset, 2 before a half is two and a half.
      const isLikely = Number(parts[2]) < Number(parts[3]);
      return isLikely !== !!choose(2) ? `(${whole}+${parts[0] ?? parts[2]}/${parts[1] ?? parts[3]})` : mixed;
    })
    .replace(/(?<![\d.])(\d+(?:\.\d+)?)e([-+]?\d+)/g, (typed, digits, power) => {
      // 2e-3 may be twice e, less three.
      const isLikely = !/^-|^\+1$/.test(power) || digits === "1" || digits.includes(".");
      return isLikely !== !!choose(2) ? `(${digits}*10^(${Number(power)}))` : typed;
    });
}

/**
 * @param {string} typed
 * @param {Choose} [choose]
 */
export function tidied(typed, choose = usualReading) {
  const spelt = SPELLINGS.reduce((text, [found, sign]) => text.replace(found, sign), inPlainCharacters(typed));
  const bareLog = /log(?!\s*_)/g;
  const log = spelt.search(bareLog) < 0 ? "log" : ["log", "ln", "log_{2}"][choose(3, { invalid: "whichLog" })];
  return withPlainNumbers(spelt, choose)
    .replace(bareLog, log)
    .replace(/\\?(sin|cos|tan)\s*\^\s*(?:-1|\(-1\)|\{-1\})/g, (_, name) =>
      choose(2) ? RECIPROCALS[name] : `arc${name}`,
    );
}
