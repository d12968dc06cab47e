import { courseIndex, entriesByKey } from "../core/course.js";
import { all, hush, keepFromTheme, one } from "../core/dom.js";
import { entryNames, onChange, readEntry, removeEntry, storedText, writeEntry } from "../core/store.js";
import { DIVE_ENTRY, isDive } from "./dive-record.js";

/** @typedef {import("./dive-record.js").DiveRecord} DiveRecord */

/** @returns {DiveRecord} */
export function diveRecord() {
  const { id, traits = "" } = one(document, "cb-dive").dataset;
  return { ...(readEntry(DIVE_ENTRY + id, isDive) ?? { predictions: [], runs: [], passed: false, at: 0 }), traits };
}

/**
 * Returns whether it will outlast the page.
 * @param {Partial<DiveRecord>} changes
 */
export function changeDive(changes) {
  return writeEntry(DIVE_ENTRY + one(document, "cb-dive").dataset.id, { ...diveRecord(), ...changes, at: Date.now() });
}

/** @param {string | undefined} id */
export function predictionOf(id) {
  return diveRecord().predictions.find(([name]) => name === id)?.[1];
}

/**
 * Takes over what was stored under another key, before its lesson was moved or its text edited.
 * @param {string} prefix
 * @param {string} key
 * @param {(value: any) => value is {traits: string}} isSound
 * @param {(pages: import("../core/course.js").IndexedPage[]) => Map<string, string>} traitsIn
 */
export async function adoptMoved(prefix, key, isSound, traitsIn) {
  const index = !storedText(prefix + key) && entryNames(prefix).length && (await courseIndex());
  const { name, ...entry } = (index && entriesByKey(prefix, isSound, traitsIn(index.pages)).get(key)) || {};
  if (name && name !== prefix + key && writeEntry(prefix + key, entry)) removeEntry(name);
}

/** A block shows what is stored, and is asked to again whenever that changes. */
export class DiveBlock extends HTMLElement {
  isStarted = false;

  connectedCallback() {
    if (this.isStarted) return;
    this.isStarted = true;
    this.start();
    this.addEventListener("keydown", keepFromTheme);
    hush(all(this, "[role=status], [aria-live]"));
    // The blocks that it reads from may not be on the page yet.
    queueMicrotask(() => this.show());
  }

  start() {}

  show() {}
}

/**
 * Leaves alone what is already so, since a live region would say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

onChange(() => {
  for (const block of all(document, ".cb-block")) if (block instanceof DiveBlock) queueMicrotask(() => block.show());
});
