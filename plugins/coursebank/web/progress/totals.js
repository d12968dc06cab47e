import { one } from "../core/dom.js";
import { numeral, phrasebook } from "../core/messages.js";
import { entryNames } from "../core/store.js";
import { DAY_ENTRY, dayEntry, localDay } from "../core/streak.js";

const sayOfStreak = phrasebook({ days: { one: "{count} day", other: "{count} days" } });

/** The days in a row on which an answer was checked. Until midnight, a streak that reached yesterday stands. */
function streakLength() {
  const days = new Set(entryNames(DAY_ENTRY));
  const day = localDay(new Date());
  const stepBack = () => day.setUTCDate(day.getUTCDate() - 1);
  // From tomorrow, which a learner who has flown west may already have lived.
  day.setUTCDate(day.getUTCDate() + 1);
  for (let skipped = 0; skipped < 2 && !days.has(dayEntry(day)); skipped++) stepBack();
  let length = 0;
  for (; days.has(dayEntry(day)); stepBack()) length++;
  return length;
}

/**
 * Two decimals, so that 0.75 of 2 agrees with its 38%.
 * @param {number} points
 */
export function rounded(points) {
  return numeral(Math.round(points * 100) / 100);
}

/**
 * Rounding never turns a result with a mistake into a perfect one.
 * @param {number} earned
 * @param {number} possible
 */
export function percentOf(earned, possible) {
  return Math.min(Math.round((100 * earned) / (possible || 1)), earned < possible - 1e-9 ? 99 : 100);
}

/**
 * Fills in the total XP and the streak.
 * @param {HTMLElement} panel
 * @param {import("../core/course.js").Standing} course
 */
export function showTotals(panel, course) {
  const count = streakLength();
  one(panel, "[data-total=xp]").textContent = rounded(course.xp);
  one(panel, "[data-total=streak]").textContent = sayOfStreak("days", { count });
}
