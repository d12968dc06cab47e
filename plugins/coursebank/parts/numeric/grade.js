import { scoreOf } from "../../web/core/grading.js";
import { bestOf } from "../../web/core/scoring.js";
import { isEmptyEntry } from "../../web/typed/characters.js";
import { atMost, exactly, readNumber, toFloat, twoReadings, whyUnreadable } from "./numbers.js";
import { plainQuantity } from "./units.js";

/**
 * @typedef {object} NumericKey
 * @property {{value: string, low: string, high: string, weight: number}[]} answers
 * @property {string} unit
 * @property {[string, string][]} [otherUnits] Each name, with how many of it make one `unit`.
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

/** @type {import("../../web/core/grading.js").Grader} */
export const NUMERIC_GRADER = {
  grade(/** @type {NumericKey} */ { answers, unit, otherUnits = [] }, [typed = "", marks = ""]) {
    if (isEmptyEntry(typed)) return { invalid: "typeOne", isEmpty: true };
    const entry =
      readNumber(typed, unit, marks) ?? converted(typed, otherUnits, marks) ?? whyUnreadable(typed, unit, marks);
    if ("invalid" in entry) return entry;
    const mark = byValue(answers, entry.value);
    for (const [value, doubt] of otherValues(typed, unit, marks, entry)) {
      const other = byValue(answers, value);
      if (other.score > mark.score) return { ...doubt, partial: other };
    }
    return mark;
  },
  solve: (/** @type {NumericKey} */ { answers }) => [bestOf(answers).value],
};
