/**
 * What the scripts are given by the page that they run in. A page sets `globalThis.coursebankHost` before the main
 * script, and page/site-host.js fills in the rest as a site has it.
 * @typedef {object} Host
 * @property {string} language
 * @property {Record<string, string | Record<string, string>>} messages Translations or their plural forms, by the English.
 * @property {Storage} storage
 * @property {(uri: string) => string} url The URL of a page or file, from its path below the root.
 * @property {(path: string) => Promise<unknown>} loadLibrary Runs a script of web/vendor/.
 * @property {() => Promise<import("./course.js").CourseIndex | null>} courseIndex
 *
 * Texts by name, for one learner on one course. Each call may throw, as when storage is blocked or full.
 * @typedef {object} Storage
 * @property {(name: string) => string | null} get
 * @property {(name: string, text: string) => void} set
 * @property {(name: string) => void} remove
 * @property {() => string[]} names
 */

/** @type {any} */
const page = globalThis;
/** @type {Host} */
export const host = (page.coursebankHost ??= {});
host.language ??= "en";
host.messages ??= {};

/** @param {string} uri */
export function siteUrl(uri) {
  return host.url(uri);
}

/** @param {string} path A literal, by which scripts/bundle knows which libraries a script needs. */
export function loadLibrary(path) {
  return host.loadLibrary(path);
}
