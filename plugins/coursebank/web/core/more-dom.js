// Kept out of dom.js, which every page loads.

/** Stands for an element among a message's values. */
export const ELEMENT_MARK = "\ufffc";

/**
 * @param {string} wording
 * @param {Element} element Takes the place of `ELEMENT_MARK`.
 */
export function withElement(wording, element) {
  return wording.split(ELEMENT_MARK).flatMap((words, at) => (at ? [element, words] : [words]));
}

/** @param {Element} element */
export function isRightToLeft(element) {
  return getComputedStyle(element).direction === "rtl";
}
