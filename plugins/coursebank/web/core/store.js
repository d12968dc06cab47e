/**
 * The progress record: one storage entry for each part of it, so that two tabs never overwrite each
 * other's answers, saving does not slow as it grows, and damage stays in one entry.
 */

import { host } from "./host.js";

export const FORMAT_VERSION = 1;

/** Entries that storage refused, which last as long as the page. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function storedText(name) {
  try {
    return unsaved.get(name) ?? host.storage.get(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function storeText(name, text) {
  try {
    host.storage.set(name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

/**
 * An entry that is damaged is set aside under another name, and reads as missing.
 * @template T
 * @param {string} name
 * @param {(value: any) => value is T} isSound
 * @returns {T | null}
 */
export function readEntry(name, isSound) {
  const text = storedText(name);
  if (text === null) return null;
  try {
    const value = JSON.parse(text);
    if (isSound(value)) return value;
  } catch {
    // Handled below, like a value of the wrong shape.
  }
  if (storeText(`damaged:${Date.now()}:${name}`, text)) removeEntry(name);
  return null;
}

/**
 * Returns whether it will outlast the page.
 * @param {string} name
 * @param {unknown} value
 */
export function writeEntry(name, value) {
  const isSaved = storeText(name, JSON.stringify(value));
  announceChange(name, false);
  return isSaved;
}

export function isSaving() {
  const isSaved = storeText("probe", "");
  removeEntry("probe");
  return isSaved;
}

/** @param {string} name */
export function removeEntry(name) {
  unsaved.delete(name);
  try {
    host.storage.remove(name);
  } catch {
    // Storage that is blocked holds nothing to remove.
  }
  announceChange(name, false);
}

/** @param {string} start */
export function entryNames(start) {
  const names = new Set(unsaved.keys());
  try {
    for (const name of host.storage.names()) names.add(name);
  } catch {
    // Only the unsaved entries exist.
  }
  return [...names].filter((name) => name.startsWith(start));
}

/** @type {((name: string, isElsewhere: boolean) => void)[]} */
const changeListeners = [];

/**
 * Calls back with the name of each entry that changes, or with none when any may have.
 * @param {(name: string, isElsewhere: boolean) => void} listener
 */
export function onChange(listener) {
  changeListeners.push(listener);
}

/**
 * @param {string} name
 * @param {boolean} isElsewhere Whether another tab or page made the change.
 */
export function announceChange(name, isElsewhere) {
  for (const listener of changeListeners) listener(name, isElsewhere);
}
