/** Reads a formula as it is typed, in LaTeX or in plain signs such as `sqrt(2*x)/x^(n-1)`. */

/** @typedef {{kind: "symbol" | "number" | "other" | "unknown" | "open", tex: string}} Term */

const FUNCTION_NAMES = "arcsin arccos arctan sinh cosh tanh sqrt sin cos tan exp max min log ln pi".split(" ");
const GREEK = Object.fromEntries(
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega"
    .split(" ")
    .flatMap((name, index) => [
      [String.fromCharCode(0x3b1 + index), name],
      [String.fromCharCode(0x391 + index), name[0].toUpperCase() + name.slice(1)],
    ]),
);
const GREEK_NAMES = Object.values(GREEK)
  .filter((name) => name !== "pi")
  .join("|");
/** @type {Record<string, string>} */
const SIGNS = { "−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "√": "\\sqrt ", "²": "^{2}", "³": "^{3}", "**": "^" };
const ANY_SYMBOL = new RegExp(
  `(?:\\\\(?:hat|bar|tilde|overline)\\s*\\{[^{}]*\\}|\\\\(?:var)?(?:${GREEK_NAMES})(?![A-Za-z])|[A-Za-z])(?:_(?:\\{[^{}]*\\}|\\\\[A-Za-z]+|\\w))?`,
  "y",
);

/** @param {string} typed */
function tidied(typed) {
  return typed
    .replace(/^[^=<>!]*=/, "")
    .replace(/\*\*|[−–×·÷√²³]/g, (sign) => SIGNS[sign])
    .replace(/[Α-Ωα-ω]/g, (letter) => `\\${GREEK[letter]} `)
    .replace(/\\(?:mathrm|mathit|text|textrm|operatorname)\s*\{([^{}]*)\}/g, "$1")
    .replace(/\\exponentialE/g, "e")
    .replace(/\\(?:m?left|m?right|[bB]igg?[lr]?|displaystyle)(?![A-Za-z])|\\[,;:! ]|\\[()]|\$/g, " ")
    .replace(/(?<=(?<!\d)0)\{,\}(?=\d)|(?<=\d)\{,\}(?=\d)(?!\d{3}(?!\d))/g, ".")
    .replace(/(\d)\{,\}(\d)/g, "$1,$2")
    .replace(/max|min/.test(typed) ? /(?<=\d) +(?=\d{3}(?!\d))/g : /(?<=\d)(?: +|,)(?=\d{3}(?!\d))/g, "")
    .replace(/(?<![\d.])(?:(1|\d\.\d+)e(-\d+)|(\d+(?:\.\d+)?)e\+?(\d+))/g, "($1$3*10^($2$4))")
    .replace(/log(?:_(\d+)|(2|10)(?=\s*\())/g, "log_{$1$2}")
    .replace(/(sin|cos|tan)\s*\^\s*[({]?-1[)}]?/g, "arc$1")
    .replace(/\\arc/g, "arc");
}

/**
 * Matches a symbol however its subscript is braced, and a Greek letter with or without its backslash.
 * @param {string} symbol
 */
function patternFor(symbol) {
  const terms = tidied(symbol).match(/\\[A-Za-z]+|[^\s{}]/g) ?? [];
  const parts = terms.map((term) => (/^\\[A-Za-z]/.test(term) ? `\\\\?${term.slice(1)}` : term.replace(/\W/, "\\$&")));
  // Braces may open after an accent or an underscore; as many must close as were opened.
  return new RegExp(
    parts
      .map((part, index) =>
        /^(\\\\\?(hat|bar|tilde|overline)|_)$/.test(parts[index - 1] ?? "") ? `\\{?\\s*${part}` : part,
      )
      .join("\\s*\\}?\\s*"),
    "y",
  );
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
  for (let at = 0; at < text.length;) {
    const rest = text.slice(at);
    const lengths = patterns.map((pattern) => symbolLength(pattern, text, at));
    const longest = Math.max(0, ...lengths);
    const name = [...FUNCTION_NAMES, "abs"].find((word) => rest.startsWith(word)) ?? "";
    ANY_SYMBOL.lastIndex = at;
    const stray = ANY_SYMBOL.exec(text)?.[0];
    const [other] = /** @type {string[]} */ (/^(?:\d+(?:\.\d+)?|\.\d+|\\[A-Za-z]+|\\?[^])/.exec(rest));
    /** @type {[Term["kind"], string, number]} */
    const [kind, tex, length] =
      longest && longest >= name.length
        ? ["symbol", symbols[lengths.indexOf(longest)], longest]
        : name
          ? ["other", name === "abs" ? "\\operatorname{abs}" : `\\${name}`, name.length]
          : stray && stray !== "e"
            ? ["unknown", stray, stray.length]
            : [/\d$/.test(other) ? "number" : "other", other, other.length];
    if (tex.trim()) terms.push({ kind, tex });
    at += length;
  }
  return withArguments(withGroups(terms));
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
    if (term.tex === "\\operatorname{abs}" && terms[at + 1]?.tex === "(") {
      at++;
      closers.push("\\rvert");
      grouped.push(mark("\\lvert"));
    } else if (term.tex === "(") {
      closers.push(takesGroup ? "}" : ")");
      grouped.push(mark(takesGroup ? "{" : "("));
    } else if (term.tex === ")") {
      grouped.push(mark(closers.pop() ?? ")"));
    } else if (takesGroup && term.tex === "-" && terms[at + 1]?.tex === "(") {
      closers.push(")}");
      grouped.push(mark("{"), term, terms[++at]);
    } else if (takesGroup && (term.kind === "number" || (term.tex === "-" && terms[at + 1]))) {
      grouped.push(mark("{"), term, ...(term.tex === "-" ? [terms[++at]] : []), mark("}"));
      // In e^-rt, the t may or may not be part of the power.
      if (term.tex === "-" && terms[at].kind === "symbol" && terms[at + 1]?.kind === "symbol")
        grouped.push({ kind: "open", tex: "" });
    } else {
      grouped.push(term);
    }
  }
  return grouped;
}

/**
 * The place after the term, or the bracketed group, that starts at a place.
 * @param {Term[]} terms
 * @param {number} start
 */
function afterGroup(terms, start) {
  let [at, depth] = [start, 0];
  do {
    const tex = terms[at]?.tex;
    depth +=
      Number(["(", "{", "[", "\\lvert"].includes(tex)) -
      Number([")", "}", "]", ")}", "\\rvert"].includes(tex)) * (tex === ")}" ? 2 : 1);
  } while (++at < terms.length && depth > 0);
  return at;
}

/**
 * @param {Term[]} terms
 * @param {number} start
 */
function afterScripts(terms, start) {
  let at = start;
  while (["^", "_"].includes(terms[at]?.tex)) at = afterGroup(terms, at + 1);
  return at;
}

/**
 * Brackets what follows a function's name, so that `ln 2/ln x` is a ratio of two logarithms.
 * @param {Term[]} terms
 */
function withArguments(terms) {
  for (let name = terms.length - 1; name >= 0; name--) {
    if (!/^\\(?:ln|log|exp|(?:arc)?(?:sin|cos|tan)h?)$/.test(terms[name].tex)) continue;
    const start = afterScripts(terms, name + 1);
    let end = start;
    while (["number", "symbol"].includes(terms[end]?.kind)) end = afterScripts(terms, end + 1);
    if (end > start)
      terms.splice(start, end - start, { kind: "other", tex: "(" }, ...terms.slice(start, end), {
        kind: "other",
        tex: ")",
      });
  }
  return terms;
}

/**
 * Whether a product follows a slash or a minus in a power without brackets, as in `1/2x`, which people read in two ways.
 * @param {Term[]} terms
 */
export function isAmbiguous(terms) {
  return terms.some(({ kind, tex }, slash) => {
    if (tex !== "/" || terms[slash + 1]?.tex === "|") return kind === "open";
    let at = slash + 1;
    while (terms[at]?.kind === "other" && /^(?:-|\\(?!pi$|frac$|lvert$)[a-z]+)$/.test(terms[at].tex))
      at = afterScripts(terms, at + 1);
    const next = terms[afterScripts(terms, afterGroup(terms, at))];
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
  const spelt = ({ kind, tex }) =>
    kind === "symbol" ? `{${nameOf(tex)}}` : tex === "*" ? "\\cdot" : tex === "%" ? "\\%" : tex;
  // The parser would join two numbers that only a space keeps apart.
  return terms
    .map((term, at) => (term.kind === "number" && terms[at - 1]?.kind === "number" ? "\\cdot " : "") + spelt(term))
    .join(" ")
    .replaceAll(" !", "!");
}
