import { phrasebook } from "../core/messages.js";

/** For any part that is typed into. */
export const sayOfTyping = phrasebook({
  typeOne: "Type an answer first.",
  scripts: "Type ^ before a superscript and _ before a subscript, as in a^4 or a_4.",
});
