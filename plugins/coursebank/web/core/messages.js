const MESSAGES = {
  correct: "Correct",
  partial: "Partly correct",
  incorrect: "Not correct",
  share: "{verdict}: {percent}%",
  selfMarked: "{verdict}, self-marked",
  answerShown: "Answer shown",
  notAnswered: "Not answered",
  answer: "Answer",
  explanation: "Explanation",
  hint: "Hint {number} of {count}",
  rightPart: "right",
  wrongPart: "wrong",
  partsRight: "Right: {right} of {count}.",
  moreToPick: "There is more to pick.",
  pickOne: "Pick an answer first.",
  typeOne: "Type an answer first.",
  matchAll: "Pick a partner for every item first.",
  notANumber: "That is not a number. Type one such as 12, -0.5 or 1/4.",
  twoNumbers: "That comma could mean two things. Type {whole} or {decimal}.",
  notAFormula: "That formula cannot be read. Check its brackets, and that every sign has something on both sides.",
  ambiguous: "That can be read in two ways. Add brackets, as in (1/2)x, 1/(2x) or e^(-rt).",
  unknownSymbol: "{symbol} is not one of this question's symbols.",
  noModelAnswer: "This question has no model answer.",
  done: "done",
  oneDay: "{count} day",
  days: "{count} days",
  markYourself: "Now mark it yourself",
  notSaved: "Your progress is not being saved, because this browser's storage is blocked or full.",
};

/** @typedef {keyof typeof MESSAGES} MessageName */

/**
 * Makes the function that gives a table's messages, with their {values} filled in.
 * @template {string} Name
 * @param {Record<Name, string>} table
 * @returns {(name: Name, values?: Record<string, string | number | undefined>) => string}
 */
export function phrasebook(table) {
  return (name, values = {}) => table[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

export const say = phrasebook(MESSAGES);
