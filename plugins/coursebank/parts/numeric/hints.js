import { phrasebook } from "../../web/core/messages.js";
import { sayOfTyping } from "../../web/typed/hints.js";

/** What a learner is told of a number that cannot be marked. */
export const sayFormatHint = phrasebook(
  {
    notANumber: "That is not a number. Type one such as 12, -0.5 or 1/4.",
    twoNumbers: "That comma could mean two things. Type {whole} or {decimal}.",
    twoNumbersWithPoint: "That point could mean two things. Type {whole} or {decimal}.",
    twoPercentages: "That percent sign could mean two things. Type {whole} or {decimal}.",
    otherUnit: "That is not this question's unit. Give the answer in {unit}.",
    unitCapitals: "Capitals count in a unit. Give the answer in {unit}.",
    numberAlone: "Type only the number, with no unit or other text.",
    oneNumber: "Type one number, not a calculation or a range.",
    powerOfTen: "That power of ten cannot be read. Type it like 3e8 or 3*10^8.",
    dividesByZero: "That fraction divides by zero.",
  },
  sayOfTyping,
);
