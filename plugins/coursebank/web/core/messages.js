const MESSAGES = {
  correct: "Correct",
  partial: "Partly correct",
  incorrect: "Not correct",
  share: "{verdict}: {percent}%",
  selfMarked: "{verdict}, self-marked",
  answerShown: "Answer shown",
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
  lifted: "{step}, lifted from place {place} of {count}. Move it with the arrow keys, and drop it with Space.",
  moved: "{step}, now in place {place} of {count}.",
  dropped: "{step}, dropped in place {place} of {count}.",
  characters: "{count} characters",
  charactersOf: "{count} / {limit} characters",
  markYourself: "Now mark it yourself",
  notSaved: "Your progress is not being saved, because this browser's storage is blocked or full.",
};

/** @typedef {keyof typeof MESSAGES} MessageName */

/**
 * @param {MessageName} name
 * @param {Record<string, string | number>} [values]
 */
export function say(name, values = {}) {
  return MESSAGES[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}
