import { phrasebook } from "../../web/core/messages.js";
import { addType } from "../../web/question/question.js";
import { matchControls } from "./controls.js";
import { MATCH_GRADER } from "./grade.js";

addType("match", MATCH_GRADER, matchControls, phrasebook({ matchAll: "Pick a partner for every item first." }));
