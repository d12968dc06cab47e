import { entriesByKey } from "../core/course.js";
import { DRAFT_ENTRY, isAnswer } from "../core/records.js";
import { entryNames, readEntry, removeEntry } from "../core/store.js";
import { EXAM_ENTRY, isExam, wasHandedIn } from "./exam-record.js";

/** @param {string} name */
function answersPrefix(name) {
  return `${DRAFT_ENTRY}${name}:`;
}

/** The latest first. */
export function storedExams() {
  const exams = entryNames(EXAM_ENTRY).flatMap((entry) => {
    const exam = readEntry(entry, isExam);
    return exam ? [{ ...exam, name: entry.slice(EXAM_ENTRY.length) }] : [];
  });
  return exams.sort((left, right) => right.at - left.at);
}

/**
 * Whether it takes no more answers, though it may not have been marked yet.
 * @param {import("./exam-record.js").Exam} exam
 */
export function isExamOver({ finished, deadline }) {
  return finished || (deadline > 0 && deadline <= Date.now());
}

/**
 * @param {string} name
 * @param {Map<string, string>} traitsByKey
 */
export function examAnswers(name, traitsByKey) {
  return entriesByKey(answersPrefix(name), isAnswer, traitsByKey);
}

/**
 * By the key that it is stored under.
 * @param {string} name
 */
export function handedInAnswers(name) {
  const prefix = answersPrefix(name);
  /** @type {Map<string, import("../core/records.js").Answer>} */
  const answers = new Map();
  for (const entry of entryNames(prefix)) {
    const answer = readEntry(entry, isAnswer);
    if (answer && wasHandedIn(answer)) answers.set(entry.slice(prefix.length), answer);
  }
  return answers;
}

/** @param {string} name */
export function forgetExam(name) {
  for (const entry of [EXAM_ENTRY + name, ...entryNames(answersPrefix(name))]) removeEntry(entry);
}
