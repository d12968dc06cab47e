import { isStamp } from "../core/records.js";

/**
 * What is stored of one deep dive.
 * @typedef {object} DiveRecord
 * @property {string} traits
 * @property {[id: string, value: number][]} predictions
 * @property {[id: string, count: number, settings: string[]][]} runs Each setting once, the latest last.
 * @property {boolean} [passed] Whether all its gates have been met since it was last restarted.
 * @property {number} at
 */

export const DIVE_ENTRY = "dive:";
export const TAKEAWAY_ENTRY = "takeaway:";

/**
 * @param {any} value
 * @returns {value is DiveRecord}
 */
export function isDive(value) {
  const { predictions, runs } = value ?? {};
  const isNamedNumber = (/** @type {any} */ item) =>
    Array.isArray(item) && typeof item[0] === "string" && Number.isFinite(item[1]);
  return (
    isStamp(value) &&
    [predictions, runs].every((list) => Array.isArray(list) && list.every(isNamedNumber)) &&
    runs.every((/** @type {any[]} */ run) => Array.isArray(run[2]))
  );
}

/**
 * @param {any} value
 * @returns {value is {traits: string, text: string, at: number}}
 */
export function isTakeaway(value) {
  return typeof value?.text === "string" && isStamp(value);
}

/** @param {import("../core/course.js").IndexedPage[]} pages */
export function traitsOfTakeaways(pages) {
  return new Map(pages.flatMap((page) => Object.entries(page.takeaways ?? {})));
}
