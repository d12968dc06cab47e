import { followedEntries, traitsOfQuestions } from "../core/course.js";
import { loadLibrary } from "../core/host.js";
import { isStamp, MISSED_ENTRY } from "../core/records.js";
import { readEntry, removeEntry, writeEntry } from "../core/store.js";
import { isReview, NEW_CARDS_ENTRY, REVIEW_ENTRY } from "./review-record.js";

/**
 * Something to study, and where it stands.
 * @typedef {object} Subject
 * @property {string} key
 * @property {string} traits
 * @property {boolean} isCard
 * @property {(import("./review-record.js").Review & {name: string}) | undefined} review
 * @property {number} missedAt When a question was last answered wrongly outside review, or 0.
 */

const DEFAULT_NEW_CARDS = 20;
const LEARNT = 2;
/** With nothing else left, what is still being learnt comes back this much early. */
const LEARN_AHEAD_MS = 20 * 60_000;

export function loadScheduler() {
  return loadLibrary("ts-fsrs/fsrs.js");
}

/** @param {number} daysAhead */
export function startOfDay(daysAhead) {
  const now = new Date(Date.now());
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead).getTime();
}

export function newCardsPerDay() {
  return readEntry(NEW_CARDS_ENTRY, (value) => typeof value === "number") ?? DEFAULT_NEW_CARDS;
}

/**
 * The cards among the keys, and the questions among them that were ever missed.
 * @param {import("../core/course.js").CourseIndex} index
 * @param {string[]} keys
 * @returns {Subject[]}
 */
export function subjectsAmong(index, keys) {
  const questions = traitsOfQuestions(index);
  const traitsByKey = new Map([...questions, ...Object.entries(index.cards)]);
  const reviews = followedEntries(REVIEW_ENTRY, isReview, traitsByKey);
  const missed = followedEntries(MISSED_ENTRY, isStamp, questions);
  return [...new Set(keys)]
    .map((key) => ({
      key,
      traits: traitsByKey.get(key) ?? key,
      isCard: !questions.has(key),
      review: reviews.get(key),
      missedAt: missed.get(key)?.at ?? 0,
    }))
    .filter(({ isCard, review, missedAt }) => isCard || review || missedAt);
}

/**
 * When it is next wanted, or null for a card that has never been studied.
 * @param {Subject} subject
 */
export function dueAt({ review, missedAt }) {
  return missedAt > (review?.at ?? 0) ? missedAt : (review?.memory.due ?? null);
}

/**
 * What to study now, in order: what is due, new cards up to a limit for the day, then what is nearly due.
 * @param {Subject[]} subjects
 * @param {number} newPerDay
 */
export function queueOf(subjects, newPerDay) {
  const [now, today, tomorrow] = [Date.now(), startOfDay(0), startOfDay(1)];
  const dueOf = (/** @type {Subject} */ subject) => dueAt(subject) ?? Infinity;
  const waiting = subjects
    .filter((subject) => dueAt(subject) !== null)
    .sort((left, right) => dueOf(left) - dueOf(right));
  // An interval of days ends at any hour of its last day.
  const isDue = (/** @type {Subject} */ subject) =>
    dueOf(subject) < (subject.review?.memory.state === LEARNT ? tomorrow : now + 1);
  const begunToday = subjects.filter(({ isCard, review }) => isCard && review && review.since >= today).length;
  return [
    ...waiting.filter(isDue),
    ...subjects.filter((subject) => dueAt(subject) === null).slice(0, Math.max(newPerDay - begunToday, 0)),
    ...waiting.filter(
      (subject) => !isDue(subject) && subject.review?.memory.state !== LEARNT && dueOf(subject) < now + LEARN_AHEAD_MS,
    ),
  ];
}

/**
 * What FSRS makes of a rating, from 1 for Again to 4 for Easy.
 * @param {Subject} subject
 * @param {number} rating
 * @returns {Record<string, number>}
 */
export function memoryAfter({ review, missedAt }, rating) {
  const { fsrs, createEmptyCard, Rating } = /** @type {any} */ (globalThis).FSRS;
  // FSRS refuses a review that is earlier than the last, as after the clock was put back.
  const notBefore = (/** @type {number} */ time) => new Date(Math.max(time, review?.memory.last_review ?? 0));
  const now = notBefore(Math.max(Date.now(), missedAt));
  // Getting it wrong elsewhere since the last review was a lapse.
  const hasLapsed = review && missedAt > review.at;
  const before = hasLapsed ? fsrs().next(review.memory, notBefore(missedAt), Rating.Again).card : review?.memory;
  const { card } = fsrs().next(before ?? createEmptyCard(now), now, rating);
  return { ...card, due: card.due.getTime(), last_review: card.last_review.getTime() };
}

/**
 * Stores a rating. Returns whether it will last, and how to take it back.
 * @param {Subject} subject
 * @param {number} rating
 */
export function rate(subject, rating) {
  const { key, traits, review: before } = subject;
  const name = REVIEW_ENTRY + key;
  const at = Math.max(Date.now(), subject.missedAt);
  const isSaved = writeEntry(name, { traits, memory: memoryAfter(subject, rating), since: before?.since ?? at, at });
  const undo = () => (before ? writeEntry(name, { ...before, name: undefined }) : removeEntry(name));
  return { isSaved, undo };
}
