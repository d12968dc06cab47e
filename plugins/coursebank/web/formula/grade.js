import { isAmbiguous, latexOf, termsIn } from "./notation.js";
import { parsedLatex } from "./parsing.js";
import { doubtAboutPoint, formulaReadings } from "./readings.js";

/**
 * Two formulas are the same if they agree at many points. The Compute Engine parses them.
 * @typedef {{answer: string, symbols: string[]}} FormulaKey
 * @typedef {(values: number[]) => number} Formula
 */

const POINTS = 96;
const LEAST_POINTS = 6;
// An equivalent form may overflow at a few points, but ln x is not ln |x|.
const LEAST_DEFINED = 0.9;
const RELATIVE_ERROR = 1e-8;

/** @type {(n: number) => number} */
const factorial = (n) => (Number.isInteger(n) && n >= 0 && n <= 170 ? (n ? n * factorial(n - 1) : 1) : NaN);
/** @type {(...factors: number[]) => number} */
const product = (...factors) => factors.reduce((result, factor) => result * factor);

/** @type {Record<string, (...operands: number[]) => number>} */
const OPERATIONS = {
  Add: (...terms) => terms.reduce((sum, term) => sum + term),
  Subtract: (left, right) => left - right,
  Negate: (value) => -value,
  Multiply: product,
  InvisibleOperator: product,
  Divide: (top, bottom) => top / bottom,
  Power: Math.pow,
  Root: (value, degree) =>
    (value < 0 && degree % 2 === 1 ? -1 : 1) * (degree % 2 === 1 ? Math.abs(value) : value) ** (1 / degree),
  Log: (value, base = 10) => Math.log(value) / Math.log(base),
  Lb: Math.log2,
  Factorial: factorial,
  Binomial: (n, k) => (k > n ? 0 : factorial(n) / factorial(k) / factorial(n - k)),
  ...{ Sqrt: Math.sqrt, Exp: Math.exp, Ln: Math.log, Abs: Math.abs, Max: Math.max, Min: Math.min },
  ...{ Sin: Math.sin, Cos: Math.cos, Tan: Math.tan, Sinh: Math.sinh, Cosh: Math.cosh, Tanh: Math.tanh },
  ...{ Arcsin: Math.asin, Arccos: Math.acos, Arctan: Math.atan },
};
/** @type {Record<string, number>} */
const CONSTANTS = { Pi: Math.PI, ExponentialE: Math.E, e: Math.E };

/**
 * @param {any} node MathJSON.
 * @returns {Formula} Throws for anything but arithmetic.
 */
function compiled(node) {
  const number = typeof node === "string" ? CONSTANTS[node] : Number(node?.num ?? (Array.isArray(node) ? NaN : node));
  if (typeof number === "number" && !Number.isNaN(number)) return () => number;
  const symbol = /^v_(\d+)$/.exec(Array.isArray(node) ? node[0] : node);
  if (symbol && !Array.isArray(node)) return (values) => values[Number(symbol[1])];
  const [head, ...operands] = node.fn ?? node;
  // A symbol before a bracket multiplies it, as in P(1 + r).
  if (symbol && operands.length === 1) return compiled(["Multiply", head, operands[0]]);
  if (["Delimiter", "List"].includes(head) && operands.length === 1) return compiled(operands[0]);
  if (!Object.hasOwn(OPERATIONS, head)) throw new SyntaxError(head);
  const listed =
    ["Max", "Min"].includes(head) && ["Set", "List"].includes(operands[0]?.[0]) ? operands[0].slice(1) : operands;
  if (!listed.length) throw new SyntaxError(head);
  /** @type {Formula[]} */
  const parts = listed.map(compiled);
  return (values) => OPERATIONS[head](...parts.map((part) => part(values)));
}

/**
 * @param {string} typed
 * @param {string[]} symbols
 * @returns {Formula | import("../core/grading.js").Invalid}
 */
function readFormula(typed, symbols) {
  const terms = termsIn(typed, symbols);
  const unknown = terms.find(({ kind }) => kind === "unknown");
  if (unknown) return { invalid: "unknownSymbol", values: { symbol: unknown.tex } };
  if (isAmbiguous(terms)) return { invalid: "ambiguous" };
  const euler = terms.map((term) =>
    term.kind === "other" && term.tex === "e" ? { ...term, tex: "\\exponentialE" } : term,
  );
  try {
    return compiled(parsedLatex(latexOf(euler, (symbol) => `v_{${symbols.indexOf(symbol)}}`)));
  } catch {
    return { invalid: "notAFormula" };
  }
}

/**
 * Symbols are taken to be positive, so that σ/√n is √(σ²/n), unless the answer turns on a sign or a size.
 * @param {FormulaKey} key
 * @param {Formula} answer
 * @param {string} typed
 */
function pointsFor(key, answer, typed) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const [fraction, moderate] = [() => 0.05 + 0.9 * random(), () => 0.2 + 3.8 * random()];
  // A rate as small as a month's interest keeps a term such as (1 + r)^-360 from vanishing.
  const small = () => 10 ** (-3 + 1.7 * random());
  const [large, whole] = [() => 10 ** (5 * random()), () => 1 + Math.floor(9 * random())];
  const signed = () => (random() < 0.5 ? -1 : 1) * moderate();
  const usual = [fraction, moderate, small];
  const nearNumbers = (key.answer.replace(/\{,\}|(?<=\d),(?=\d{3})/g, "").match(/\d+(?:\.\d+)?/g) ?? []).map(
    (number) => () => Number(number) * signed(),
  );
  if (/\||vert|abs|max|min/.test(key.answer)) usual.push(signed, large, ...nearNumbers.slice(0, 4));
  const isCounting = /!|binom/.test(key.answer + typed);
  for (const draws of [isCounting ? [whole] : usual, [whole], [large], [signed]]) {
    const points = Array.from({ length: POINTS }, (_, index) => key.symbols.map(draws[index % draws.length]));
    // C(2, 5) is 0, but has no form in factorials.
    const defined = points.filter((point) => Number.isFinite(answer(point)) && (!isCounting || answer(point)));
    if (defined.length >= LEAST_POINTS) return defined;
  }
  return [];
}

/**
 * @param {FormulaKey} key
 * @param {string} typed
 */
function compareFormula(key, typed) {
  const [answer, entry] = [readFormula(key.answer, key.symbols), readFormula(typed, key.symbols)];
  if ("invalid" in answer) return answer;
  if ("invalid" in entry) return entry;
  const points = pointsFor(key, answer, typed);
  const shared = points.map((point) => [answer(point), entry(point)]).filter(([, value]) => Number.isFinite(value));
  const sizes = shared.map(([value]) => Math.abs(value)).sort((left, right) => left - right);
  // Near zero, rounding errors are as large as the value, so the usual size of the answer sets the scale.
  const floor = (sizes[sizes.length >> 1] || 1) * 1e-3;
  const agrees = shared.every(
    ([right, value]) => Math.abs(right - value) <= RELATIVE_ERROR * Math.max(Math.abs(right), floor),
  );
  return { score: Number(agrees && shared.length > LEAST_DEFINED * points.length) };
}

/** @type {import("../core/grading.js").Grader} */
export const FORMULA_GRADER = {
  grade(/** @type {FormulaKey} */ key, [typed = "", marks = ""]) {
    if (!typed.trim()) return { invalid: "typeOne" };
    const doubt = marks && doubtAboutPoint(typed);
    if (doubt) return doubt;
    const results = formulaReadings(typed, marks).map((reading) => compareFormula(key, reading));
    return results.find((result) => "score" in result && result.score) ?? results[0];
  },
  solve: (/** @type {FormulaKey} */ { answer }) => [answer],
};

/**
 * For the build: the question's symbols, and whether its own answer would be marked right.
 * @param {string} answer
 * @param {string[]} given
 */
export function examineAnswer(answer, given) {
  const found = termsIn(answer, given)
    .filter(({ kind }) => kind === "unknown")
    .map(({ tex }) => tex);
  const symbols = given.length ? given : [...new Set(found)];
  const mark = FORMULA_GRADER.grade({ answer, symbols }, [answer]);
  return {
    symbols,
    unknown: given.length ? found[0] : undefined,
    isOpen: isAmbiguous(termsIn(answer, symbols)),
    isSound: "score" in mark && mark.score === 1,
  };
}
