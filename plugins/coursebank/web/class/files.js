/** Reads learners' files, and decides which of them count. */

import { EXAM_ENTRY, isExam, scoresOfGone } from "../bank/exam-record.js";
import { ANSWER_ENTRY, DRAFT_ENTRY, isAnswer } from "../core/records.js";
import { formerKeys, textTrait } from "../core/traits.js";
import { parseProgress } from "../progress/file.js";

/**
 * @typedef {import("../core/records.js").Answer} Answer
 *
 * @typedef {object} Course
 * @property {string} title
 * @property {Map<string, string>} traits Of each question, by its key.
 *
 * One learner's file. Its answers are under the keys that the course has now.
 * @typedef {object} Submission
 * @property {string} file
 * @property {string} name
 * @property {number} at
 * @property {Map<string, Answer>} answers
 * @property {{name: string, at: number, answers: Map<string, Answer>, gone: number[]}[]} exams Those that are finished,
 * earliest first, with the scores of the questions that the course has since lost.
 * @property {unknown} exam The one from whose results it was handed in.
 * @property {number} damaged How many of its entries could not be read.
 *
 * @typedef {"notProgress" | "tooNew" | "otherCourse"} Refusal
 */

const LAST_DATE = 8.64e15;
/**
 * @param {any} value
 * @returns {value is number}
 */
const isTime = (value) => Number.isInteger(value) && value > 0 && value < LAST_DATE;

/**
 * @param {Map<string, Answer>} stored
 * @param {Course} course
 */
function underPresentKeys(stored, { traits }) {
  const moved = formerKeys(new Map([...stored].map(([key, answer]) => [key, answer.traits])), traits);
  const found = new Map([...stored].filter(([key]) => traits.has(key)));
  for (const [key, oldKey] of moved) found.set(key, /** @type {Answer} */ (stored.get(oldKey)));
  return found;
}

/**
 * Two courses may use the same ids, or share a few questions, and one course may be retitled.
 * @param {unknown} title As the file gives it. An export gives none.
 * @param {number} count Of the answers in the file.
 * @param {[string, Answer][]} placed Those that have a question here.
 * @param {Course} course
 */
function isOfCourse(title, count, placed, course) {
  if (title === course.title) return placed.length > 0 || !count;
  const alike = placed.filter(([key, { traits }]) => textTrait(traits) === textTrait(course.traits.get(key) ?? ""));
  return title === undefined ? alike.length > 0 || !count : alike.length > count / 2;
}

/**
 * @param {string} fileName
 * @param {string} text
 * @param {Course} course
 * @returns {Submission | Refusal}
 */
export function readSubmission(fileName, text, course) {
  const file = parseProgress(text);
  if (typeof file === "string") return file;
  let [count, damaged, latest] = [0, 0, 0];
  /** Answers by key, for the lessons and for each finished exam, by the start of their entries' names. */
  const sheets = new Map([[ANSWER_ENTRY, /** @type {Map<string, Answer>} */ (new Map())]]);
  const entries = Object.entries(file.entries);
  const exams = [];
  for (const [entry, value] of entries.filter(([entry]) => entry.startsWith(EXAM_ENTRY))) {
    const [name, stored] = [entry.slice(EXAM_ENTRY.length), new Map()];
    if (!isExam(value)) damaged++;
    else if (value.finished) {
      sheets.set(`${DRAFT_ENTRY}${name}:`, stored);
      exams.push({ name, record: value, stored });
    }
  }
  for (const [entry, value] of entries) {
    if (isTime(value?.at)) latest = Math.max(latest, value.at);
    const start = entry.slice(0, entry.indexOf(":", entry.startsWith(DRAFT_ENTRY) ? DRAFT_ENTRY.length : 0) + 1);
    const sheet = sheets.get(start);
    if (sheet && isAnswer(value)) {
      sheet.set(entry.slice(start.length), value);
      count++;
    } else if (sheet) damaged++;
  }
  if (damaged && !count) return "notProgress";
  const answers = underPresentKeys(sheets.get(ANSWER_ENTRY) ?? new Map(), course);
  const papers = exams.map(({ name, record, stored }) => {
    const present = underPresentKeys(stored, course);
    const found = /** @type {Set<unknown>} */ (new Set(present.values()));
    const gone = scoresOfGone(record, stored, (key) => found.has(stored.get(key)));
    return { name, at: record.at, answers: present, gone };
  });
  const placed = [...answers, ...papers.flatMap((paper) => [...paper.answers])];
  if (!isOfCourse(file.course, count, placed, course)) return "otherCourse";
  return {
    file: fileName,
    name: (typeof file.name === "string" && file.name.trim().slice(0, 200)) || fileName.replace(/(.)\.json$/i, "$1"),
    at: isTime(file.at) ? file.at : latest,
    answers,
    exams: papers.filter((paper) => paper.answers.size + paper.gone.length).sort((left, right) => left.at - right.at),
    exam: file.exam,
    damaged,
  };
}

/**
 * The latest file of each name, however the name is spaced or capitalised, and the files that those replace.
 * @param {Submission[]} submissions
 */
export function latestByName(submissions) {
  /** @type {Map<string, Submission>} */
  const latest = new Map();
  /** @type {Submission[]} */
  const replaced = [];
  for (const submission of [...submissions].sort((left, right) => left.at - right.at)) {
    const name = submission.name.normalize("NFKC").replace(/\s+/g, " ").toLowerCase();
    const earlier = latest.get(name);
    // One file that is opened twice replaces nothing.
    if (earlier && (earlier.at !== submission.at || earlier.file !== submission.file)) replaced.push(earlier);
    latest.set(name, submission);
  }
  return { counted: [...latest.values()], replaced };
}
