import { isStamp } from "../core/records.js";

export const TAKEAWAY_ENTRY = "takeaway:";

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
