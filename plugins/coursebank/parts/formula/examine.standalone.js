// For the build, which tries a question's own answer with the grader.
import { examineAnswer } from "./grade.js";

Object.assign(globalThis, { examineAnswer });
