import { scoreOf } from "../../web/core/grading.js";
import { bestOf } from "../../web/core/scoring.js";
import { isEmptyEntry } from "../../web/typed/characters.js";
import { atMost, exactly, readNumber, toFloat, twoReadings, waysToRead, whyUnreadable } from "./numbers.js";
import { plainQuantity } from "./units.js";

/**
 * @typedef {object} NumericKey
 * @property {{value: string, low: string, high: string, weight: number, unitPenalty?: number}[]} answers
 * They have a `unitPenalty` where the learner must give the unit.
 * @property {string} unit
 * @property {[string, string][]} [otherUnits] Each name, with how many of it make one `unit`.
 *
 * @typedef {import("../../web/core/grading.js").Mark & {lacksUnit?: boolean}} NumberMark
 */

/**
 * @param {NumericKey["answers"]} answers
 * @param {import("./numbers.js").Fraction} value
 */
function byValue(answers, value) {
  const matched = answers.findIndex((answer) => {
    const [low, high] = [exactly(answer.low), exactly(answer.high)];
    return !!low && !!high && atMost(low, value) && atMost(value, high);
  });
  return { score: scoreOf(answers[matched]?.weight ?? 0), matched };
}

/**
 * What else an entry could mean, each with the question to ask if that would earn more.
 * @param {string} typed
 * @param {string} unit
 * @param {string} marks
 * @param {import("./numbers.js").Reading} entry
 * @returns {Generator<[import("./numbers.js").Fraction, import("../../web/core/grading.js").Invalid]>}
 */
function* otherValues(typed, unit, marks, { value, isPercent }) {
  if (isPercent) {
    const [whole, decimal] = [100, 1].map((times) =>
      String(Number((toFloat(value) * times).toPrecision(15))).replace(".", marks ? "," : "."),
    );
    yield [[value[0] * 100n, value[1]], { invalid: "twoPercentages", values: { whole, decimal } }];
  }
  // Some write 1.000 where spaces group digits, as in French. Before a power of ten, either mark is seldom for that.
  const text = plainQuantity(typed);
  const [, mark] = /^(?:[^.,]*[^\d.,])?[1-9]\d{0,2}([.,])\d{3}(?!\d)[^.,]*$/.exec(text) ?? [];
  const grouped = mark === (marks ? "." : ",") && readNumber(text.replace(mark, ""), unit, marks);
  if (grouped && "value" in grouped) yield [grouped.value, twoReadings(text, marks)];
}

/**
 * An entry that names one of the other units, converted to the question's own.
 * @param {string} typed
 * @param {[string, string][]} otherUnits
 * @param {string} marks
 * @returns {ReturnType<typeof readNumber>}
 */
function converted(typed, otherUnits, marks) {
  for (const [unit, multiplier] of otherUnits) {
    const [entry, times] = [readNumber(typed, unit, marks), exactly(multiplier)];
    if (entry && times)
      return "value" in entry ? { value: [entry.value[0] * times[1], entry.value[1] * times[0]] } : entry;
  }
  return null;
}

/**
 * @param {NumericKey} key
 * @param {string} typed
 * @param {string} marks
 * @returns {NumberMark | import("../../web/core/grading.js").Invalid}
 */
function markNumber({ answers, unit, otherUnits = [] }, typed, marks) {
  const entry =
    readNumber(typed, unit, marks) ?? converted(typed, otherUnits, marks) ?? whyUnreadable(typed, unit, marks);
  if ("invalid" in entry) return entry;
  const mark = byValue(answers, entry.value);
  for (const [value, doubt] of otherValues(typed, unit, marks, entry)) {
    const other = byValue(answers, value);
    if (other.score > mark.score) return { ...doubt, partial: other };
  }
  return mark;
}

/**
 * As in Moodle, the right number earns its weight less the penalty if its unit is missing, unknown or another.
 * @type {typeof markNumber}
 */
function markWithUnit(key, typed, marks) {
  const mark = markNumber(key, typed, marks);
  const [longest] = waysToRead(typed, marks);
  if (!longest || ("invalid" in mark && !/^(?:otherUnit|unitCapitals)$/.test(mark.invalid))) return mark;
  if ("invalid" in longest.number) return longest.number;
  const lessened = key.answers.map((answer) => ({ ...answer, weight: answer.weight - (answer.unitPenalty ?? 0) }));
  const bare = byValue(lessened, longest.number.value);
  const isByUnit = "score" in mark && longest.beside.length && mark.matched !== -1 && mark.score >= bare.score;
  return isByUnit ? mark : { ...bare, lacksUnit: key.answers[bare.matched]?.weight > 0 };
}

/** @param {NumericKey} key */
const asksForUnit = ({ answers }) => answers[0].unitPenalty !== undefined;

/** @type {import("../../web/core/grading.js").Grader} */
export const NUMERIC_GRADER = {
  grade(/** @type {NumericKey} */ key, [typed = "", marks = ""]) {
    if (isEmptyEntry(typed)) return { invalid: "typeOne", isEmpty: true };
    return (asksForUnit(key) ? markWithUnit : markNumber)(key, typed, marks);
  },
  solve: (/** @type {NumericKey} */ key) => [bestOf(key.answers).value + (asksForUnit(key) ? ` ${key.unit}` : "")],
};
