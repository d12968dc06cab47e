/** Puts in the brackets that plain typing leaves out, and finds where people would put them differently. */

/**
 * @typedef {import("./notation.js").Term} Term
 * @typedef {import("./signs.js").Choose} Choose
 */

const TAKES_ARGUMENT = /^\\(?:ln|log|exp|sec|csc|cot|(?:arc)?(?:sin|cos|tan)h?)$/;
const PLAIN_FACTOR = /^(?:e|\\pi|\\frac|\\sqrt)$/;
const OPENERS = ["(", "{", "[", "\\lvert"];
const CLOSERS = [")", "}", "]", "\\rvert"];

/** @type {(tex: string) => Term} */
const signTerm = (tex) => ({ kind: "other", tex });
/** @type {(term?: Term) => boolean} */
const isPlainFactor = (term) => !!term && (term.kind !== "other" || PLAIN_FACTOR.test(term.tex));
/** @type {(term?: Term) => boolean} */
const startsFactor = (term) =>
  !!term &&
  (isPlainFactor(term) || TAKES_ARGUMENT.test(term.tex) || /^(?:\(|\\(?:lvert|max|min|binom))$/.test(term.tex));

/**
 * Square brackets become round ones, and each bar of |x| and each bracket of abs(x) opens or closes.
 * @param {Term[]} terms
 */
function withPairs(terms) {
  /** @type {Term[]} */
  const paired = [];
  /** What closes each open bracket. @type {string[]} */
  const closers = [];
  /** @type {(opener: string) => void} */
  const open = (opener) => {
    paired.push(signTerm(opener));
    closers.push(CLOSERS[OPENERS.indexOf(opener)]);
  };
  for (const term of terms) {
    const last = paired.at(-1) ?? signTerm("");
    if (term.tex === "(" && last.tex === "\\operatorname{abs}") {
      paired.pop();
      open("\\lvert");
    } else if (term.tex === "(" || term.tex === "[") {
      open(last.tex === "\\sqrt" ? term.tex : "(");
    } else if (term.tex === ")" || term.tex === "]") {
      paired.push(signTerm(closers.pop() ?? ")"));
    } else if (term.tex === "|") {
      const followsValue = isPlainFactor(last) || CLOSERS.includes(last.tex) || last.tex === "!";
      if (followsValue && closers.at(-1) === "\\rvert") paired.push(signTerm(closers.pop() ?? ""));
      else open("\\lvert");
    } else {
      paired.push(term);
    }
  }
  return paired;
}

/**
 * The place after the term, or the bracketed group, that starts at a place.
 * @param {Term[]} terms
 * @param {number} start
 */
function afterGroup(terms, start) {
  let [at, depth] = [start, 0];
  do depth += Number(OPENERS.includes(terms[at]?.tex)) - Number(CLOSERS.includes(terms[at]?.tex));
  while (++at < terms.length && depth > 0);
  return at;
}

/** @type {(terms: Term[], start: number) => number} */
function afterScripts(terms, start) {
  let at = start;
  while (["^", "_"].includes(terms[at]?.tex)) at = afterGroup(terms, at + 1);
  return at;
}

/** The same for a command with its arguments. @type {(terms: Term[], start: number) => number} */
function afterOperand(terms, start) {
  const tex = terms[start]?.tex ?? "";
  if (/^\\(?:frac|binom)$/.test(tex) || (tex === "\\sqrt" && terms[start + 1]?.tex === "["))
    return afterGroup(terms, afterGroup(terms, start + 1));
  const isCommand = TAKES_ARGUMENT.test(tex) || /^\\(?:sqrt|max|min)$/.test(tex);
  return afterGroup(terms, isCommand ? afterScripts(terms, start + 1) : start);
}

/** @type {(terms: Term[], start: number) => number} */
const afterFactor = (terms, start) => afterScripts(terms, afterOperand(terms, start));

/**
 * Each place where a product such as `2x(1+r)/n` could be taken to end.
 * @param {Term[]} terms
 * @param {number} start
 * @param {boolean} crossesSlash
 */
function productEnds(terms, start, crossesSlash) {
  const ends = [];
  for (let at = start; startsFactor(terms[at]);) {
    ends.push((at = afterFactor(terms, at)));
    if (crossesSlash && terms[at]?.tex === "/") at++;
  }
  return ends;
}

/**
 * Where the exponent after a `^` may end, the usual place first.
 * @param {Term[]} terms
 * @param {number} start
 */
function exponentEnds(terms, start) {
  const first = start + Number(["-", "+"].includes(terms[start]?.tex));
  if (terms[start]?.tex === "(" || TAKES_ARGUMENT.test(terms[start - 2]?.tex))
    return [terms[start]?.tex === "(" ? afterFactor(terms, first) : first + 1];
  // x^1/2 may be a root, but nobody means x by x^2/2.
  const isWhole = first === start && Number(terms[first]?.tex) % Number(terms[first + 2]?.tex) === 0;
  return productEnds(terms, first, !isWhole);
}

/**
 * The same for what follows a function's name: `ln 2/ln x` is a ratio, and `sin 2x` is one sine.
 * @param {Term[]} terms
 * @param {number} start
 */
function argumentEnds(terms, start) {
  if (!startsFactor(terms[start])) return [];
  if (terms[start].tex === "(") return [afterOperand(terms, start), afterFactor(terms, start)];
  let usual = afterFactor(terms, start);
  while (isPlainFactor(terms[start]) && isPlainFactor(terms[usual])) usual = afterFactor(terms, usual);
  return [usual, afterOperand(terms, start), ...productEnds(terms, start, true)];
}

/**
 * Gives LaTeX the groups that it needs for `x^(n-1)`, `e^-z`, `x^10`, `sqrt(x)` and `sin x`.
 * @param {Term[]} typed
 * @param {Choose} choose
 */
export function grouped(typed, choose) {
  const terms = withPairs(typed);
  /** @type {(start: number, places: number[], brackets: string) => void} */
  const enclose = (start, places, [opener, closer]) => {
    const ends = [...new Set(places)];
    if (!ends.length) return;
    const end = ends[ends.length > 1 ? choose(ends.length) : 0];
    const inside = terms.slice(start, end);
    const bare = inside[0]?.tex === "(" && afterGroup(terms, start) === end && inside.at(-1)?.tex === ")";
    // In e^-rt, neither reading is the usual one.
    const isOpen = inside[0]?.tex === "-" && terms[end]?.kind === "symbol";
    const closing = { ...signTerm(closer), isOpen };
    terms.splice(start, end - start, signTerm(opener), ...(bare ? inside.slice(1, -1) : inside), closing);
  };
  // From the right, so that whatever a sign applies to is whole already.
  for (let at = terms.length - 1; at >= 0; at--) {
    const { tex } = terms[at];
    if (tex === "^" && terms[at + 1]?.tex !== "{") {
      enclose(at + 1, exponentEnds(terms, at + 1), "{}");
    } else if (tex === "\\sqrt") {
      const start = terms[at + 1]?.tex === "[" ? afterGroup(terms, at + 1) : at + 1;
      const longer = terms[start]?.tex === "(" ? [] : productEnds(terms, start, true);
      if (startsFactor(terms[start])) enclose(start, [afterOperand(terms, start), ...longer], "{}");
    } else if (TAKES_ARGUMENT.test(tex)) {
      const start = afterScripts(terms, at + 1);
      enclose(start, argumentEnds(terms, start), "()");
    }
  }
  return terms;
}

/**
 * Whether a product follows a slash or a minus in a power without brackets, as in `1/2x`, which has no usual reading.
 * @param {Term[]} terms
 */
export function isAmbiguous(terms) {
  return terms.some(({ tex, isOpen }, slash) => {
    if (tex !== "/") return isOpen;
    return startsFactor(terms[afterFactor(terms, slash + (terms[slash + 1]?.tex === "-" ? 2 : 1))]);
  });
}
