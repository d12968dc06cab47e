// For the build, which tries a question's own answers with the grader.
import { findHiddenAnswer } from "./grade.js";

Object.assign(globalThis, { findHiddenAnswer });
