/** Works out a parsed formula, and how far rounding may have moved the result. */

/**
 * A number, the index of a symbol, or an operation.
 * @typedef {number | {symbol: number} | {name: string, operands: Expression[]}} Expression
 * @typedef {{value: number, error: number}} Estimate After an overflow or a division by zero, the error is infinite.
 */

// Some tens of rounding steps, so that an error is never understated.
const ROUNDING = 1e-14;
const UNDERFLOW = 1e-300;

/** @type {(n: number) => number} */
const factorial = (n) => (!Number.isInteger(n) || n < 0 ? NaN : n > 170 ? Infinity : n ? n * factorial(n - 1) : 1);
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
  ...{ Sec: (x) => 1 / Math.cos(x), Csc: (x) => 1 / Math.sin(x), Cot: (x) => 1 / Math.tan(x) },
  ...{ Arcsin: Math.asin, Arccos: Math.acos, Arctan: Math.atan },
};
/** @type {Record<string, number>} */
const CONSTANTS = { Pi: Math.PI, ExponentialE: Math.E, e: Math.E };

/**
 * @param {any} node MathJSON, in which the symbols are v_0, v_1 and so on.
 * @returns {Expression} Throws for anything but arithmetic.
 */
export function expressionOf(node) {
  const number = typeof node === "string" ? CONSTANTS[node] : Number(node?.num ?? (Array.isArray(node) ? NaN : node));
  if (typeof number === "number" && !Number.isNaN(number)) return number;
  const symbol = /^v_(\d+)$/.exec(Array.isArray(node) ? node[0] : node);
  if (symbol && !Array.isArray(node)) return { symbol: Number(symbol[1]) };
  const [name, ...operands] = node.fn ?? node;
  // A symbol before a bracket multiplies it, as in P(1 + r).
  if (symbol && operands.length === 1) return expressionOf(["Multiply", name, operands[0]]);
  if (name === "Delimiter" && operands.length === 1) return expressionOf(operands[0]);
  if (name === "Rational") return expressionOf(["Divide", ...operands]);
  if (!Object.hasOwn(OPERATIONS, name) || !operands.length) throw new SyntaxError(name);
  if (OPERATIONS[name].length && !/Max|Min|Log/.test(name) && operands.length !== OPERATIONS[name].length)
    throw new SyntaxError(name);
  return { name, operands: operands.map(expressionOf) };
}

/** An expression, and everything in it. @type {(expression: Expression) => Expression[]} */
export const piecesOf = (expression) => [expression, ...operandsOf(expression).flatMap(piecesOf)];

/** @type {(expression: Expression, name?: RegExp) => Expression[]} */
export const operandsOf = (expression, name) =>
  typeof expression === "object" && "name" in expression && (name?.test(expression.name) ?? true)
    ? expression.operands
    : [];

/** @type {(...expressions: Expression[]) => number[]} */
export const symbolsOf = (...expressions) => [
  ...new Set(
    expressions
      .flatMap(piecesOf)
      .flatMap((piece) => (typeof piece === "object" && "symbol" in piece ? piece.symbol : [])),
  ),
];

/** @type {(expression: Expression, point: number[]) => number} */
export function valueAt(expression, point) {
  if (typeof expression === "number") return expression;
  if ("symbol" in expression) return point[expression.symbol];
  return OPERATIONS[expression.name](...expression.operands.map((operand) => valueAt(operand, point)));
}

/** @type {(expression: Expression, point: number[]) => Estimate} */
export function estimateAt(expression, point) {
  if (typeof expression === "number" || "symbol" in expression) {
    const value = valueAt(expression, point);
    return { value, error: Number.isSafeInteger(value) ? 0 : ROUNDING * Math.abs(value) };
  }
  const operate = OPERATIONS[expression.name];
  const operands = expression.operands.map((operand) => estimateAt(operand, point));
  const values = operands.map(({ value }) => value);
  const value = operate(...values);
  const dividesByZero = expression.name === "Divide" && Math.abs(values[1]) <= 100 * operands[1].error;
  if (dividesByZero || Math.abs(value) === Infinity || operands.some(({ error }) => error === Infinity))
    return { value, error: Infinity };
  if (Number.isNaN(value)) return { value, error: 0 };
  const isExact = /^(?:Add|Subtract|Negate|Multiply|InvisibleOperator)$/.test(expression.name);
  if (isExact && Number.isSafeInteger(value) && values.every(Number.isSafeInteger) && operands.every((at) => !at.error))
    return { value, error: 0 };
  let error = ROUNDING * Math.abs(value) + UNDERFLOW;
  operands.forEach((operand, index) => {
    if (!operand.error) return;
    /** @type {(by: number) => number} */
    const moved = (by) => {
      values[index] = operand.value + by;
      return Math.abs(operate(...values) - value) || 0;
    };
    error += Math.max(moved(operand.error), moved(-operand.error));
    values[index] = operand.value;
  });
  return { value, error };
}
