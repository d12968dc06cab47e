import { EXAM_ENTRY, isExam } from "../bank/exam-record.js";
import { DIVE_ENTRY, isDive } from "../dive/dive-record.js";
import { isTakeaway, TAKEAWAY_ENTRY } from "../dive/takeaway-record.js";
import { isReview, NEW_CARDS_ENTRY, REVIEW_ENTRY } from "../study/review-record.js";
import {
  ANSWER_ENTRY,
  DONE_ENTRY,
  DRAFT_ENTRY,
  isAnswer,
  isDoneSection,
  isStamp,
  MISSED_ENTRY,
  READ_ENTRY,
  SECTION_ENTRY,
} from "../core/records.js";
import { entryNames, readEntry, storedText, writeEntry } from "../core/store.js";
import { DAY_ENTRY } from "../core/streak.js";
import { PLACE_ENTRY } from "../page/done.js";
import { parseProgress, progressFile } from "./file.js";

/**
 * What an entry of that name must look like.
 * @param {string} name
 * @returns {(value: any) => value is any}
 */
function shapeOf(name) {
  if (name.startsWith(ANSWER_ENTRY) || name.startsWith(DRAFT_ENTRY)) return isAnswer;
  if ([READ_ENTRY, DONE_ENTRY, MISSED_ENTRY, PLACE_ENTRY].some((start) => name.startsWith(start))) return isStamp;
  if (name.startsWith(SECTION_ENTRY)) return isDoneSection;
  if (name.startsWith(REVIEW_ENTRY)) return isReview;
  if (name.startsWith(EXAM_ENTRY)) return isExam;
  if (name.startsWith(DIVE_ENTRY)) return isDive;
  if (name.startsWith(TAKEAWAY_ENTRY)) return isTakeaway;
  const type = name.startsWith(DAY_ENTRY) ? "boolean" : ["seed", NEW_CARDS_ENTRY].includes(name) ? "number" : "string";
  return /** @type {(value: any) => value is any} */ ((value) => typeof value === type);
}

/** @param {string} name */
function isWork(name) {
  return [ANSWER_ENTRY, READ_ENTRY, REVIEW_ENTRY].some((start) => name.startsWith(start));
}

export function exportedProgress() {
  // Reading them all first sets aside any that are damaged, so that those are exported as they are.
  const isAside = (/** @type {string} */ name) => name.startsWith("damaged:");
  for (const name of entryNames("")) if (!isAside(name)) readEntry(name, shapeOf(name));
  const names = entryNames("").sort();
  return progressFile(names.map((name) => [name, isAside(name) ? storedText(name) : readEntry(name, shapeOf(name))]));
}

/**
 * Adds a file's progress to this browser's. Of two answers to one question the later stands, with the better XP.
 * @param {string} text
 * @param {(name: string, traits: string) => boolean} isOfThisCourse
 * @returns {{outcome: "notProgress" | "tooNew" | "otherCourse" | "notSaved" | "imported" | "importedInPart", count?: number, skipped?: number}}
 */
export function importProgress(text, isOfThisCourse) {
  const file = parseProgress(text);
  if (typeof file === "string") return { outcome: file };
  const entries = Object.entries(file.entries).filter(([name]) => !name.startsWith("damaged:"));
  const sound = entries.filter(([name, value]) => shapeOf(name)(value));
  const work = sound.filter(([name]) => isWork(name));
  if (work.length && !work.some(([name, value]) => isOfThisCourse(name, value.traits)))
    return { outcome: "otherCourse" };
  // Merely opening a lesson here must not outweigh the place that was reached there.
  const lastWorked = entryNames("")
    .filter(isWork)
    .reduce((latest, name) => Math.max(latest, readEntry(name, shapeOf(name))?.at ?? 0), 0);
  const saved = sound.map(([name, theirs]) => {
    const ours = readEntry(name, shapeOf(name));
    if (name === PLACE_ENTRY && theirs.at >= lastWorked) return writeEntry(name, theirs);
    // Opening a hint, or picking without checking, must not outweigh an answer that was marked.
    const lead = Math.sign(ours?.attempts) - Math.sign(theirs.attempts) || ours?.at - theirs.at;
    const later = lead > 0 ? ours : theirs;
    const best = Math.max(ours?.best ?? -1, theirs.best ?? -1);
    const xp = Math.max(ours?.xp ?? 0, theirs.xp ?? 0) || later.xp;
    return writeEntry(name, best < 0 ? later : { ...later, best, xp });
  });
  const skipped = entries.length - sound.length;
  const count = work.filter(([name]) => !name.startsWith(READ_ENTRY)).length;
  return { outcome: saved.includes(false) ? "notSaved" : skipped ? "importedInPart" : "imported", count, skipped };
}
