import { entryNames, writeEntry } from "./store.js";

export const DAY_ENTRY = "day:";

/**
 * Days are counted on the calendar, not in hours, since a day that the clocks change has 23 or 25.
 * @param {Date} date
 */
function localDay(date) {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

/** @param {Date} day */
function entryFor(day) {
  return DAY_ENTRY + day.toISOString().slice(0, 10);
}

export function noteToday() {
  writeEntry(entryFor(localDay(new Date())), true);
}

/** The days in a row on which an answer was checked. Until midnight, a streak that reached yesterday stands. */
export function streakLength() {
  const days = new Set(entryNames(DAY_ENTRY));
  const day = localDay(new Date());
  const stepBack = () => day.setUTCDate(day.getUTCDate() - 1);
  // From tomorrow, which a learner who has flown west may already have lived.
  day.setUTCDate(day.getUTCDate() + 1);
  for (let skipped = 0; skipped < 2 && !days.has(entryFor(day)); skipped++) stepBack();
  let length = 0;
  for (; days.has(entryFor(day)); stepBack()) length++;
  return length;
}
