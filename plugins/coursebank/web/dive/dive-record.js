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
