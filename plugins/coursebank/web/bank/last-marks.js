import { entriesByKey, traitsOfQuestions } from "../core/course.js";
import { ANSWER_ENTRY, isAnswer, isStamp, MISSED_ENTRY } from "../core/records.js";
import { examAnswers, storedExams } from "./exam-store.js";

/**
 * Each question's latest mark, from a lesson, the bank or a finished exam.
 * @param {import("../core/course.js").CourseIndex} index
 * @returns {Map<string, {score: number | null, at: number}>}
 */
export function lastMarks(index) {
  const traits = traitsOfQuestions(index);
  const marks = new Map();
  // A miss outlasts the exam that it was made in.
  for (const [key, { at }] of entriesByKey(MISSED_ENTRY, isStamp, traits)) marks.set(key, { score: 0, at });
  const exams = storedExams().filter(({ finished }) => finished);
  const sources = [...exams.map(({ name }) => examAnswers(name, traits)), entriesByKey(ANSWER_ENTRY, isAnswer, traits)];
  for (const [key, { score, at, attempts }] of sources.flatMap((answers) => [...answers])) {
    if (attempts && at >= (marks.get(key)?.at ?? 0)) marks.set(key, { score, at });
  }
  return marks;
}
