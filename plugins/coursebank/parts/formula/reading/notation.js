/** Reads a formula as it is typed, in LaTeX or in plain signs such as `sqrt(2*x)/x^(n-1)`. */

import { grouped } from "./grouping.js";
import { GREEK, tidied, usualReading } from "./signs.js";

/** @typedef {{kind: "symbol" | "number" | "other" | "unknown", tex: string, isOpen?: boolean}} Term */

export const FUNCTION_NAMES =
  "arcsin arccos arctan sinh cosh tanh sqrt sin cos tan sec csc cot exp max min log ln abs pi".split(" ");
/** What calculators and other languages call them. @type {Record<string, string>} */
const OTHER_NAMES = { asin: "arcsin", acos: "arccos", atan: "arctan", arctg: "arctan", sen: "sin", tg: "tan" };
const ANY_NAME = new RegExp(`^(?:${[...FUNCTION_NAMES, ...Object.keys(OTHER_NAMES)].join("|")})`, "i");
const GREEK_NAMES = Object.values(GREEK)
  .filter((name) => name !== "pi")
  .join("|");
const TWO_FORMS = /^\\(?:epsilon|theta|kappa|rho|sigma|phi)$/;
const ANY_SYMBOL = new RegExp(
  `(?:\\\\Delta\\s*)?(?:\\\\(?:hat|bar|tilde|overline)\\s*(?:\\{[^{}]*\\}|[A-Za-z])|\\\\(?:var)?(?:${GREEK_NAMES}|hbar|ell)(?![A-Za-z])|[A-Za-z])(?:\\s*_(?:\\{[^{}]*\\}|\\\\[A-Za-z]+|\\w))?`,
  "y",
);
/** @type {Record<string, string>} */
const SIGNS_IN_LATEX = { "*": "\\cdot", "%": "\\%", "≤": "\\le", "≥": "\\ge", "≠": "\\ne" };

/**
 * Matches a symbol however its subscript is braced, and a Greek letter with or without its backslash.
 * @param {string} symbol
 * @param {string[]} symbols
 */
function patternFor(symbol, symbols) {
  // \epsilon and \varepsilon are one letter, unless the question has both.
  const plain = (/** @type {string} */ name) => name.replace("\\var", "\\");
  const hasTwin = symbols.some((other) => other !== symbol && plain(other) === plain(symbol));
  const terms = tidied(hasTwin ? symbol : plain(symbol)).match(/\\[A-Za-z]+|[^\s{}]/g) ?? [];
  const parts = terms.map((term) =>
    /^\\[A-Za-z]/.test(term)
      ? `\\\\?${!hasTwin && TWO_FORMS.test(term) ? "(?:var)?" : ""}${term.slice(1)}`
      : term.replace(/\W/, "\\$&"),
  );
  // Braces may open after an accent or an underscore; as many must close as were opened.
  const inFull = parts
    .map((part, index) =>
      /^(\\\\\?(hat|bar|tilde|overline)|_)$/.test(parts[index - 1] ?? "") ? `\\{?\\s*${part}` : part,
    )
    .join("\\s*\\}?\\s*");
  // v0 is v_0, and never v times 0. Ea is E_a, unless E is a symbol too.
  const [, letter, digits, letters] = /^(.+)_(?:(\d+)|([A-Za-z]+))$/.exec(parts.join("")) ?? [];
  if (digits) return new RegExp(`${inFull}|${letter}${digits}(?![\\d.])`, "y");
  const isJoined = letters && !symbols.includes(symbol.split("_")[0].trim());
  return new RegExp(isJoined ? `${inFull}|${letter} ?${letters}` : inFull, "y");
}

/**
 * The function whose name starts a text, and the length of that name. Symbols come first where it is spelt otherwise,
 * as in asin(t) and Pi, and an answer that lists none is all symbols.
 * @param {string} text
 * @param {string[]} symbols
 * @param {import("./signs.js").Choose} choose
 * @returns {[string, number]}
 */
function functionAt(text, symbols, choose) {
  const [typed = ""] = ANY_NAME.exec(text) ?? [];
  const name = OTHER_NAMES[typed.toLowerCase()] ?? typed.toLowerCase();
  if (name === typed) return [name, name.length];
  const mayBeSymbol = symbols.some((symbol) => symbol[0].toLowerCase() === typed[0].toLowerCase());
  const isFunction = mayBeSymbol ? choose(2, { invalid: "whichFunction", values: { name } }) : symbols.length;
  return isFunction ? [name, typed.length] : ["", 0];
}

/**
 * The length of a symbol that starts at a place, with the braces that it opened, or 0.
 * @param {RegExp} pattern
 * @param {string} text
 * @param {number} at
 */
function symbolLength(pattern, text, at) {
  pattern.lastIndex = at;
  const found = pattern.exec(text)?.[0] ?? "";
  const open = found.split("{").length - found.split("}").length;
  const closing = open >= 0 && new RegExp(`^(?:\\s*\\}){${open}}`).exec(text.slice(at + found.length));
  const isCutShort = /\\[A-Za-z]+$/.test(found) && /[A-Za-z]/.test(text[at + found.length] ?? "");
  return found && closing && !isCutShort ? found.length + closing[0].length : 0;
}

/**
 * @param {string} typed
 * @param {string[]} symbols
 * @param {import("./signs.js").Choose} [choose]
 * @param {boolean} [isLabel] The Cost of Cost = 3t is no cosine.
 * @returns {Term[]}
 */
export function termsIn(typed, symbols, choose = usualReading, isLabel = false) {
  const text = tidied(typed, choose);
  const patterns = symbols.map((symbol) => patternFor(symbol, symbols));
  /** @type {Term[]} */
  const terms = [];
  for (let at = 0; at < text.length;) {
    const rest = text.slice(at);
    const lengths = patterns.map((pattern) => symbolLength(pattern, text, at));
    const longest = Math.max(0, ...lengths);
    const [name, nameLength] = functionAt(rest, isLabel ? [] : symbols, choose);
    ANY_SYMBOL.lastIndex = at;
    const stray = ANY_SYMBOL.exec(text)?.[0];
    const [other] = /** @type {string[]} */ (/^(?:\d+(?:\.\d+)?|\.\d+|\\[A-Za-z]+|\\?[^])/.exec(rest));
    /** @type {[Term["kind"], string, number]} */
    const [kind, tex, length] =
      longest && longest >= nameLength
        ? ["symbol", symbols[lengths.indexOf(longest)], longest]
        : name
          ? ["other", name === "abs" ? "\\operatorname{abs}" : `\\${name}`, nameLength]
          : stray && stray !== "e"
            ? ["unknown", stray, stray.length]
            : [/\d$/.test(other) ? "number" : "other", other, other.length];
    // x2 is twice x, or a square that lost its ^.
    const mayBePower = /^[2-9]$/.test(tex) && terms.at(-1)?.kind === "symbol" && /[A-Za-z]/.test(text[at - 1]);
    if (mayBePower && choose(2, { invalid: "scripts" })) terms.push({ kind: "other", tex: "^" });
    const mayBeCapital = kind === "other" && tex === "e" && symbols.includes("E");
    if (mayBeCapital && choose(2, { invalid: "unknownSymbol", values: { symbol: tex } }))
      terms.push({ kind: "symbol", tex: "E" });
    else if (tex.trim()) terms.push({ kind, tex });
    at += length;
  }
  return grouped(terms, choose);
}

/**
 * The formula as it was understood, in LaTeX.
 * @param {Term[]} terms
 * @param {(symbol: string) => string} [nameOf]
 */
export function latexOf(terms, nameOf = (symbol) => symbol) {
  /** @param {Term} term */
  const spelt = ({ kind, tex }) => (kind === "symbol" ? `{${nameOf(tex)}}` : (SIGNS_IN_LATEX[tex] ?? tex));
  // The parser would join two numbers that only a space keeps apart.
  return terms
    .map((term, at) => (term.kind === "number" && terms[at - 1]?.kind === "number" ? "\\cdot " : "") + spelt(term))
    .join(" ")
    .replaceAll(" !", "!");
}
