import { host } from "./host.js";

export const LANGUAGE = host.language;

/**
 * A number that counts things, and so is grouped from four digits on.
 * @param {number} count
 */
export function tally(count) {
  return count < 1000 ? numeral(count) : count.toLocaleString(LANGUAGE, { numberingSystem: "latn" });
}

/** @type {Map<number, Intl.NumberFormat>} */
const numberFormats = new Map();

/**
 * A number as the page's language writes it, with at most so many significant digits after its whole part.
 * @param {number} value
 */
export function numeral(value, digits = 15) {
  // Most pages show no other, and are spared the making of a format.
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  const maximumSignificantDigits = Math.min(21, Math.max(digits, Math.floor(Math.log10(Math.abs(value))) + 1));
  // "1,000" can be read in two ways, so four digits stay ungrouped.
  const options = /** @type {any} */ ({ maximumSignificantDigits, useGrouping: "min2", numberingSystem: "latn" });
  const format = numberFormats.get(maximumSignificantDigits) ?? new Intl.NumberFormat(LANGUAGE, options);
  numberFormats.set(maximumSignificantDigits, format);
  return format.format(value || 0);
}

/** @typedef {(name: any, values?: Record<string, string | number | undefined>) => string} Phrasebook */

/**
 * Makes the function that gives a table's messages in the host's language, with their {values} filled in.
 * @template {string} Name
 * @param {Record<Name, string | {one: string, other: string}>} table A literal, from which the catalogues are made.
 * @param {Phrasebook} [others] Gives the messages that the table lacks.
 * @returns {(name: Name, values?: Record<string, string | number | undefined>) => string}
 */
export function phrasebook(table, others) {
  return (name, values = {}) => {
    if (others && !(name in table)) return others(name, values);
    /** @type {string | Record<string, string>} */
    const english = table[name];
    // English that stands in for a translation keeps its own rule, so the build names its singular "1".
    const forms = host.messages[typeof english === "string" ? english : english.other] ?? english;
    const wording =
      typeof forms === "string"
        ? forms
        : (forms[String(values.count)] ??
          forms[new Intl.PluralRules(LANGUAGE).select(Number(values.count))] ??
          forms.other);
    return wording.replace(/\{(\w+)\}/g, (_, key) => {
      const value = values[key];
      return typeof value !== "number" ? String(value) : key === "number" ? numeral(value) : tally(value);
    });
  };
}

export const say = phrasebook({
  correct: "Correct",
  partial: "Partly correct",
  incorrect: "Not correct",
  share: "{verdict}: {percent}%",
  selfMarked: "{result}, self-marked",
  answerShown: "Answer shown",
  notAnswered: "Not answered",
  changed: "Changed",
  hasChanged: "This question has changed since you answered.",
  stillCounts: "You keep your score. If you answer again, the better result counts.",
  edited: "This question was slightly edited after you answered.",
  answer: "Answer",
  explanation: "Explanation",
  hint: "Hint {number} of {count}",
  rightPart: "right",
  wrongPart: "wrong",
  moreToPick: "There is more to pick.",
  pickOne: "Pick an answer first.",
  noModelAnswer: "This question has no model answer.",
  done: "done",
  markYourself: "Now mark it yourself",
  notSaved: "Your progress is not being saved, because this browser's storage is blocked or full.",
});
