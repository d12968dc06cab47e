import { readEntry, writeEntry } from "./store.js";

/** @type {number | undefined} */
let knownSeed;

/** Drawn once for each learner, so that their order differs from others' and survives a reload. */
function learnerSeed() {
  knownSeed ??= readEntry("seed", (value) => typeof value === "number") ?? undefined;
  if (knownSeed === undefined) writeEntry("seed", (knownSeed = Math.floor(Math.random() * 2 ** 32)));
  return knownSeed;
}

/** @param {string} text */
function rankOf(text) {
  let hash = learnerSeed();
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x85ebca6b) >>> 0;
}

/**
 * Each item is ranked on its own, so adding or rewording one leaves the others in their order.
 * @param {string} questionKey
 * @param {string[]} itemKeys
 */
export function shuffled(questionKey, itemKeys) {
  const ranks = new Map(itemKeys.map((key) => [key, rankOf(key + questionKey)]));
  return [...itemKeys].sort((left, right) => Number(ranks.get(left)) - Number(ranks.get(right)));
}
