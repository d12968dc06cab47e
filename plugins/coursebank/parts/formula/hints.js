import { phrasebook } from "../../web/core/messages.js";
import { sayFormatHint } from "../numeric/hints.js";

/** What a learner is told of a formula that cannot be marked. */
export const sayFormulaHint = phrasebook(
  {
    notAFormula: "That formula cannot be read. Check its brackets, and that every sign has something on both sides.",
    ambiguous: "That can be read in two ways. Add brackets, as in (1/2)x, 1/(2x) or e^(-rt).",
    unknownSymbol: "{symbol} is not one of this question's symbols.",
    needsEquation: "Type a whole equation, with an equals sign.",
    needsInequality: "Type a whole inequality, with a sign such as < or >=.",
    needsExpression: "Type only the expression, with no equals or inequality sign.",
    oneRelation: "Type one equation or inequality, with no steps of working.",
    wholeName: "Write the left side in full, as {name}.",
    whichFunction: "That name can be read in two ways. For the function, type {name}.",
    whichLog: "The base of log is unclear. Type ln, log10 or log2.",
  },
  sayFormatHint,
);
