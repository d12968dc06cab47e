import { writeEntry } from "./store.js";

export const DAY_ENTRY = "day:";

/**
 * Days are counted on the calendar, not in hours, since a day that the clocks change has 23 or 25.
 * @param {Date} date
 */
export function localDay(date) {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

/** @param {Date} day */
export function dayEntry(day) {
  return DAY_ENTRY + day.toISOString().slice(0, 10);
}

export function noteToday() {
  writeEntry(dayEntry(localDay(new Date())), true);
}
