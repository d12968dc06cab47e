/** The Compute Engine's parser, with a limit: it tries every reading of brackets that do not pair up. */

const MOST_PARSING_STEPS = 5000;

/** @type {any} */
let latexParser;
let parsingSteps = 0;

/** It has no option for a limit, and hands itself only to a callback, so its steps are counted from there. */
function countingParser() {
  const syntax = new /** @type {any} */ (globalThis).LatexSyntax.LatexSyntax();
  /** @type {any} */
  let methods;
  /** @type {(before: unknown, parser: object) => null} */
  const parseUnexpectedToken = (_, parser) => {
    methods = Object.getPrototypeOf(parser);
    return null;
  };
  syntax.parse("\\unknown", { parseUnexpectedToken });
  const { parsePrimary } = methods;
  methods.parsePrimary = function (/** @type {unknown[]} */ ...given) {
    if (++parsingSteps > MOST_PARSING_STEPS) throw new SyntaxError("too many readings");
    return parsePrimary.apply(this, given);
  };
  return syntax;
}

/**
 * @param {string} latex
 * @returns {unknown} MathJSON. Throws if the limit is passed.
 */
export function parsedLatex(latex) {
  latexParser ??= countingParser();
  parsingSteps = 0;
  return latexParser.parse(latex);
}
