import { phrasebook } from "../core/messages.js";

/** For any part that is typed into. */
export const sayOfTyping = phrasebook({ typeOne: "Type an answer first." });
