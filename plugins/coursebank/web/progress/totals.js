import { courseIndex, traitsOfQuestions } from "../core/course.js";
import { one } from "../core/dom.js";
import { numeral, phrasebook } from "../core/messages.js";
import { ANSWER_ENTRY, isAnswer } from "../core/records.js";
import { entryNames, readEntry } from "../core/store.js";
import { DAY_ENTRY, dayEntry, localDay } from "../core/streak.js";
import { formerKeys } from "../core/traits.js";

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
 * What was earned on questions that the course no longer has.
 * @param {Map<string, string>} traitsByKey
 */
function xpOfDeleted(traitsByKey) {
  const keys = entryNames(ANSWER_ENTRY).map((name) => name.slice(ANSWER_ENTRY.length));
  const strays = new Map(
    keys.filter((key) => !traitsByKey.has(key)).map((key) => [key, readEntry(ANSWER_ENTRY + key, isAnswer)]),
  );
  const traits = new Map([...strays].map(([key, answer]) => [key, answer?.traits ?? ""]));
  for (const edited of formerKeys(traits, traitsByKey).values()) strays.delete(edited);
  return [...strays.values()].reduce((sum, answer) => sum + (answer?.xp ?? answer?.best ?? 0), 0);
}

/**
 * Fills in the total XP and the streak.
 * @param {HTMLElement} panel
 * @param {import("../core/course.js").Standing} course
 */
export async function showTotals(panel, course) {
  const index = await courseIndex();
  const count = streakLength();
  one(panel, "[data-total=xp]").textContent = rounded(course.xp + (index ? xpOfDeleted(traitsOfQuestions(index)) : 0));
  one(panel, "[data-total=streak]").textContent = sayOfStreak("days", { count });
}
