/** Reads a formula as it is typed, in LaTeX or in plain signs such as `sqrt(2*x)/x^(n-1)`. */

/** @typedef {{kind: "symbol" | "number" | "other" | "unknown", tex: string}} Term */

const FUNCTION_NAMES = "arcsin arccos arctan sinh cosh tanh sqrt sin cos tan exp max min log ln pi".split(" ");
const GREEK = Object.fromEntries(
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega"
    .split(" ")
    .flatMap((name, index) => [
      [String.fromCharCode(0x3b1 + index), name],
      [String.fromCharCode(0x391 + index), name[0].toUpperCase() + name.slice(1)],
    ]),
);
const GREEK_NAMES = Object.values(GREEK).filter((name) => name !== "pi").join("|");
/** @type {Record<string, string>} */
const SIGNS = { "−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "√": "\\sqrt ", "²": "^{2}", "³": "^{3}", "**": "^" };
const ANY_SYMBOL = new RegExp(
  `(?:\\\\(?:hat|bar|tilde|overline)\\s*\\{[^{}]*\\}|\\\\(?:var)?(?:${GREEK_NAMES})(?![A-Za-z])|[A-Za-z])(?:_(?:\\{[^{}]*\\}|\\\\[A-Za-z]+|\\w))?`,
  "y",
);

/** @param {string} typed */
function tidied(typed) {
  return typed
    .slice(typed.lastIndexOf("=") + 1)
    .replace(/\*\*|[−–×·÷√²³]/g, (sign) => SIGNS[sign])
    .replace(/[Α-Ωα-ω]/g, (letter) => `\\${GREEK[letter]} `)
    .replace(/\\(?:mathrm|mathit|text|textrm|operatorname)\s*\{([^{}]*)\}/g, "$1")
    .replace(/\\exponentialE/g, "e")
    .replace(/\\(?:m?left|m?right|[bB]igg?[lr]?|displaystyle)(?![A-Za-z])|\\[,;:! ]|\\[()]|\$/g, " ")
    .replace(/(\d)\{,\}(\d)/g, "$1,$2");
}

/**
 * Matches a symbol however its subscript is braced, and a Greek letter with or without its backslash.
 * @param {string} symbol
 */
function patternFor(symbol) {
  const terms = tidied(symbol).match(/\\[A-Za-z]+|[^\s{}]/g) ?? [];
  const parts = terms.map((term) => (/^\\[A-Za-z]/.test(term) ? `\\\\?${term.slice(1)}` : term.replace(/\W/, "\\$&")));
  // Braces may open after an accent or an underscore; as many must close as were opened.
  return new RegExp(parts.map((part, index) => (/^(\\\\\?(hat|bar|tilde|overline)|_)$/.test(parts[index - 1] ?? "") ? `\\{?\\s*${part}` : part)).join("\\s*\\}?\\s*"), "y");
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
 * @returns {Term[]}
 */
export function termsIn(typed, symbols) {
  const text = tidied(typed);
  const patterns = symbols.map(patternFor);
  /** @type {Term[]} */
  const terms = [];
  for (let at = 0; at < text.length; ) {
    const rest = text.slice(at);
    const lengths = patterns.map((pattern) => symbolLength(pattern, text, at));
    const longest = Math.max(0, ...lengths);
    const name = [...FUNCTION_NAMES, "abs"].find((word) => rest.startsWith(word)) ?? "";
    ANY_SYMBOL.lastIndex = at;
    const stray = ANY_SYMBOL.exec(text)?.[0];
    const [other] = /** @type {string[]} */ (/^(?:\d+(?:\.\d+)?|\.\d+|\\[A-Za-z]+|\\?[^])/.exec(rest));
    /** @type {[Term["kind"], string, number]} */
    const [kind, tex, length] =
      longest && longest >= name.length ? ["symbol", symbols[lengths.indexOf(longest)], longest]
      : name ? ["other", name === "abs" ? "\\operatorname{abs}" : `\\${name}`, name.length]
      : stray && stray !== "e" ? ["unknown", stray, stray.length]
      : [/\d$/.test(other) ? "number" : "other", other, other.length];
    if (tex.trim()) terms.push({ kind, tex });
    at += length;
  }
  return withGroups(terms);
}

/**
 * Gives LaTeX the braces that plain typing leaves out: `x^(n-1)`, `e^-z`, `x^10` and `sqrt(x)`.
 * @param {Term[]} terms
 */
function withGroups(terms) {
  /** @type {(tex: string) => Term} */
  const mark = (tex) => ({ kind: "other", tex });
  /** @type {Term[]} */
  const grouped = [];
  /** What closes each open parenthesis. @type {string[]} */
  const closers = [];
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at];
    const takesGroup = ["^", "\\sqrt"].includes(terms[at - 1]?.tex);
    if (term.tex === "(") {
      closers.push(takesGroup ? "}" : ")");
      grouped.push(mark(takesGroup ? "{" : "("));
    } else if (term.tex === ")") {
      grouped.push(mark(closers.pop() ?? ")"));
    } else if (takesGroup && term.tex === "-" && terms[at + 1]?.tex === "(") {
      closers.push(")}");
      grouped.push(mark("{"), term, terms[++at]);
    } else if (takesGroup && (term.kind === "number" || (term.tex === "-" && terms[at + 1]))) {
      grouped.push(mark("{"), term, ...(term.tex === "-" ? [terms[++at]] : []), mark("}"));
    } else {
      grouped.push(term);
    }
  }
  return grouped;
}

/**
 * Whether a product follows a slash without brackets, as in `1/2x`, which people read in two ways.
 * @param {Term[]} terms
 */
export function hasOpenSlash(terms) {
  /** @param {number} start */
  const afterOperand = (start) => {
    let at = start;
    while (/^(?:-|\\(?!pi$|frac$)[a-z{}]+)$/.test(terms[at]?.tex) && terms[at].kind === "other") at++;
    let depth = 0;
    do depth += Number("({[".includes(terms[at]?.tex)) - Number(")}]".includes(terms[at]?.tex));
    while (++at < terms.length && depth > 0);
    return at;
  };
  return terms.some(({ tex }, slash) => {
    if (tex !== "/" || terms[slash + 1]?.tex === "|") return false;
    let at = afterOperand(slash + 1);
    while (["^", "_"].includes(terms[at]?.tex)) at = afterOperand(at + 1);
    const next = terms[at];
    return !!next && (next.kind !== "other" || /^(?:\(|e|\\(?!cdot|times|div|rvert|[%}]).+)$/.test(next.tex));
  });
}

/**
 * The formula as it was understood, in LaTeX.
 * @param {Term[]} terms
 * @param {(symbol: string) => string} [nameOf]
 */
export function latexOf(terms, nameOf = (symbol) => symbol) {
  /** @param {Term} term */
  const spelt = ({ kind, tex }) => (kind === "symbol" ? `{${nameOf(tex)}}` : tex === "*" ? "\\cdot" : tex === "%" ? "\\%" : tex);
  // The parser would join two numbers that only a space keeps apart.
  return terms.map((term, at) => (term.kind === "number" && terms[at - 1]?.kind === "number" ? "\\cdot " : "") + spelt(term)).join(" ");
}
