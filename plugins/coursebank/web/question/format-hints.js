import { phrasebook } from "../core/messages.js";

/** What a learner is told of an entry that cannot be marked. A page of choices needs none of these. */
export const sayFormatHint = phrasebook({
  typeOne: "Type an answer first.",
  matchAll: "Pick a partner for every item first.",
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
  notAFormula: "That formula cannot be read. Check its brackets, and that every sign has something on both sides.",
  ambiguous: "That can be read in two ways. Add brackets, as in (1/2)x, 1/(2x) or e^(-rt).",
  unknownSymbol: "{symbol} is not one of this question's symbols.",
  notPython: "Python cannot read this code. The output above says where.",
});
