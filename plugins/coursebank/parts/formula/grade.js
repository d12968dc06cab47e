import { symbolsOf } from "./reading/expression.js";
import { termsIn } from "./reading/notation.js";
import { doubtAboutPoint, formulaReadings, otherReadings } from "./reading/readings.js";
import { haveSameComplexValue } from "./comparing/imaginary.js";
import { coordinatesOf, turnsOnSign } from "./comparing/points.js";
import { haveSameSolutions } from "./comparing/same-solutions.js";
import { haveSameValue } from "./comparing/same-value.js";
import { ANGLE_READINGS, tidied } from "./reading/signs.js";
import { DERIVATIVE, readAnswer, readFormula, splitLabel, unknownsIn } from "./reading/statement.js";

/**
 * @typedef {{answer: string, symbols: string[]}} FormulaKey
 * @typedef {import("./reading/statement.js").Reading} Reading
 * @typedef {{score: number} | import("./reading/signs.js").Query & {isEmpty?: boolean}} FormulaMark
 */

/** @type {(mark: FormulaMark) => boolean} */
const isRightFormula = (mark) => "score" in mark && mark.score === 1;

/**
 * @param {Reading} answer
 * @param {Reading | import("./reading/signs.js").Query} entry
 * @param {string[]} symbols
 * @returns {FormulaMark}
 */
function compareReadings(answer, entry, symbols) {
  if ("invalid" in entry) return entry;
  if (answer.value !== undefined && entry.value !== undefined) {
    const isOnlyNamed = !answer.statement.length && !symbolsOf(answer.value).includes(entry.subject ?? -1);
    if (isOnlyNamed || !entry.statement.length || (entry.subject ?? -1) === answer.subject) {
      // y = |x| is not the line y = x.
      const isCurve = answer.statement.some(({ difference }) => coordinatesOf([difference], symbols).length);
      const hasSigns = turnsOnSign(answer.value) || (isCurve && turnsOnSign(entry.value));
      const isSame = haveSameValue(answer.value, entry.value, symbols.length, hasSigns);
      return { score: Number(isSame || haveSameComplexValue(answer.value, entry.value, symbols)) };
    }
  }
  if (!answer.statement.length) return { invalid: "needsExpression" };
  if (!entry.statement.length)
    return { invalid: answer.statement[0].relation === "=" ? "needsEquation" : "needsInequality" };
  return { score: Number(haveSameSolutions(answer.statement, entry.statement, symbols, answer.value !== undefined)) };
}

/**
 * The entry, and its right side alone if its left side may be only a name, as in f(x) = 2x.
 * @param {string} typed
 * @param {Reading} answer
 * @param {string[]} symbols
 * @param {string[]} listed Those that the learner is shown.
 */
function withAndWithoutLabel(typed, answer, symbols, listed) {
  const { left, right, isName, isFunction } = splitLabel(typed);
  if (answer.value === undefined || !(isName || isFunction)) return [typed];
  const terms = termsIn(left, symbols);
  const isProduct = terms[0].kind === "symbol" && !unknownsIn(terms).length;
  if (isFunction) {
    const isAnotherSymbol = isProduct && answer.subject !== undefined && terms[0].tex !== symbols[answer.subject];
    return isAnotherSymbol ? [typed] : isProduct && answer.statement.length ? [typed, right] : [right];
  }
  // z = 2 does not answer x = 2.
  const isMisnamed = terms.length === 1 && (answer.subject ?? Infinity) < listed.length;
  return isProduct || isMisnamed ? [typed] : [right];
}

/**
 * @param {FormulaKey} key
 * @param {string[]} response
 * @returns {FormulaMark}
 */
function gradeFormula(key, [typed = "", marks = ""]) {
  const mark = gradeAsWritten(key, typed, marks);
  if ("invalid" in mark || mark.score) return mark;
  const isRightIn = (/** @type {(text: string) => string} */ reading) => {
    const [answer, entry] = [key.answer, typed].map(reading);
    return answer + entry !== key.answer + typed && isRightFormula(gradeAsWritten({ ...key, answer }, entry, marks));
  };
  return ANGLE_READINGS.some(isRightIn) ? { score: 1 } : mark;
}

/**
 * @param {FormulaKey} key
 * @param {string} typed
 * @param {string} marks
 * @returns {FormulaMark}
 */
function gradeAsWritten(key, typed, marks) {
  if (!typed.trim()) return { invalid: "typeOne", isEmpty: true };
  const doubt = marks && doubtAboutPoint(typed);
  if (doubt) return doubt;
  const { reading: answer, symbols } = readAnswer(key.answer, key.symbols);
  if ("invalid" in answer) return answer;
  /** @type {(text: string, choose?: import("./reading/signs.js").Choose) => FormulaMark} */
  const markOf = (text, choose) => compareReadings(answer, readFormula(text, symbols, choose), symbols);
  const texts = formulaReadings(typed, marks).flatMap((text) =>
    withAndWithoutLabel(text, answer, symbols, key.symbols),
  );
  const results = texts.map((text) => markOf(text));
  const mark = results.find(isRightFormula) ?? results[0];
  if ("invalid" in mark || mark.score) return mark;
  // The learner may have meant a reading that is right, so they are asked, at no cost.
  for (const text of texts)
    for (const { choose, hint } of otherReadings((choose) => termsIn(text, symbols, choose)))
      if (isRightFormula(markOf(text, choose))) return { ...hint, partial: { score: 1 } };
  const name = shortenedName(key.answer, typed);
  if (name && isRightFormula(markOf(texts[0].replace(/^[^=＝]*/, name))))
    return { invalid: "wholeName", values: { name }, partial: { score: 1 } };
  return mark;
}

/**
 * The KE of KE = mv²/2, if the entry has only its K or its E on the left. Unless the author lists the symbols, it is
 * read as a product, like the PV of PV = nRT. But capitals that equal a formula in small letters are likely a name.
 * @param {string} answer
 * @param {string} typed
 */
function shortenedName(answer, typed) {
  const [, name = ""] = /^\s*([A-Z]{2,})\s*=[^A-Z]*$/.exec(answer) ?? [];
  return [...name].includes(splitLabel(typed).left.trim()) && /[a-z]/.test(answer) ? name : "";
}

/** @type {import("../../web/core/grading.js").Grader} */
export const FORMULA_GRADER = {
  // formula.js words the queries that only a formula has.
  grade: /** @type {import("../../web/core/grading.js").Grader["grade"]} */ (gradeFormula),
  solve: (/** @type {FormulaKey} */ { answer }) => [answer],
};

/**
 * Such as N(d) or dy/dx, which would be marked as if it were a product.
 * @param {string} text
 * @param {string[]} symbols
 */
function functionIn(text, symbols) {
  const terms = termsIn(text, symbols);
  const shape = terms.map(({ kind, tex }) => (kind === "symbol" ? "s" : "()-_^".includes(tex) ? tex : ".")).join("");
  const call = /(?<![_^])s\(s\)/.exec(shape);
  if (call) return `${terms[call.index].tex}(${terms[call.index + 2].tex})`;
  return symbols.includes("d") ? DERIVATIVE.exec(tidied(text))?.[0] : undefined;
}

/**
 * For the build: the question's symbols, and why entries could not be marked against its answer, if so.
 * @param {string} answer
 * @param {string[]} given
 */
export function examineAnswer(answer, given) {
  const { left, right, isName, isFunction } = splitLabel(answer);
  const isLabelled = isFunction || (isName && /^\s*\\(?:text|mathrm|operatorname)/.test(left));
  const symbols = given.length ? given : unknownsIn(termsIn(isLabelled ? right : answer, []));
  const { reading, text, symbols: known } = readAnswer(answer, symbols);
  if ("invalid" in reading) return { symbols, fault: reading.invalid, part: reading.values?.symbol };
  const part = functionIn(text, known);
  if (part) return { symbols, fault: "function", part };
  if (isRightFormula(compareReadings(reading, reading, known))) return { symbols };
  return { symbols, fault: reading.value === undefined ? "noSolutions" : "notAFormula" };
}
