/**
 * A lesson's stored entries as `cmi.suspend_data`, which SCORM 1.2 limits to 4,096 characters. Every counted score goes
 * in first, in five characters. The rest follows, shortest first, for as long as there is room.
 *
 * It is JSON: the format's number, the digests of the questions' keys by their scores, and the entries by name.
 * An LMS keeps it from one package to the next, so it must open in every later release.
 *
 * @typedef {import("../core/records.js").Answer} Answer
 */

import { ANSWER_ENTRY, blankAnswer } from "../core/records.js";

export const RECORD_LIMIT = 4096;
const RECORD_FORMAT = 1;
const DIGEST_LENGTH = 5;
const FLAGS = /** @type {const} */ (["checked", "shown", "comparing", "solved", "changed", "edited"]);
/** These serve only the site's other pages, or can be worked out again. */
const NOT_KEPT = /^(place$|probe$|missed:|done:|section:|damaged:)/;

/** Some LMSs count bytes. @param {unknown} value */
const sizeOf = (value) => new TextEncoder().encode(JSON.stringify(value)).length;

/** @param {string} key */
export function digestOf(key) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return ((hash >>> 0) % 36 ** DIGEST_LENGTH).toString(36).padStart(DIGEST_LENGTH, "0");
}

/**
 * Without the question's wording, which only softens the notice after a change to its formatting.
 * @param {string} key
 * @param {Answer} answer
 */
function asRow(key, answer) {
  const { traits, variant, response, solution, items, hints, partHints, attempts, score, first } = answer;
  const flags = FLAGS.reduce((bits, flag, at) => bits | (answer[flag] ? 1 << at : 0), 0);
  const named = [...new Set([...response, ...solution])];
  const itemKeys = named.filter((name) => Object.hasOwn(items, name));
  const keys = itemKeys.length === named.length ? 1 : itemKeys;
  const row = [traits === key ? "" : traits, variant, response, solution, keys, flags, hints, attempts, score, first];
  return partHints ? [...row, partHints] : row;
}

/**
 * @param {string} key
 * @param {any[]} row
 * @returns {Answer}
 */
function fromRow(key, [traits, variant, response, solution, keys, flags, hints, attempts, score, first, partHints]) {
  /** @type {string[]} */
  const itemKeys = keys === 1 ? [...response, ...solution] : keys;
  return {
    ...blankAnswer(),
    ...Object.fromEntries(FLAGS.map((flag, at) => [flag, !!(flags & (1 << at))])),
    ...{
      traits: traits || key,
      variant,
      response,
      solution,
      hints,
      partHints,
      attempts,
      score,
      first,
      best: first,
      at: 1,
    },
    items: Object.fromEntries(itemKeys.map((name) => [name, ""])),
  };
}

/**
 * @param {Map<string, string>} entries
 * @param {Map<string, number>} scores Those that have no entry, by the question's key.
 * @returns {{text: string, isWhole: boolean, holdsScores: boolean}}
 */
export function packed(entries, scores) {
  const counted = new Map(scores);
  /** Each entry's forms, the fullest first. @type {{name: string, forms: unknown[]}[]} */
  const wanted = [];
  for (const [name, text] of entries) {
    if (NOT_KEPT.test(name)) continue;
    const [value, key] = [JSON.parse(text), name.slice(ANSWER_ENTRY.length)];
    if (!name.startsWith(ANSWER_ENTRY)) {
      wanted.push({ name, forms: [value] });
      continue;
    }
    if (value.first !== null) counted.set(key, value.first);
    const withoutWork = { ...value, response: [], checked: false, comparing: false };
    wanted.push({ name, forms: [asRow(key, value), asRow(key, withoutWork)] });
  }
  /** @type {Record<string, string>} */
  const byScore = {};
  /** @type {Record<string, unknown>} */
  const kept = {};
  const record = [RECORD_FORMAT, byScore, kept];
  let room = RECORD_LIMIT - sizeOf(record);
  /** Takes the room for it, if there is enough. @param {number} size */
  const fits = (size) => size <= room && ((room -= size), true);
  let holdsScores = true;
  // Past some 800 answers, those that earned least are the ones to lose.
  for (const [key, score] of [...counted].sort((left, right) => right[1] - left[1])) {
    if (fits(DIGEST_LENGTH + (score in byScore ? 0 : sizeOf(`${score}`) + 4)))
      byScore[score] = (byScore[score] ?? "") + digestOf(key);
    else holdsScores = false;
  }
  let isWhole = holdsScores;
  const sized = wanted.map(({ name, forms }) => ({
    name,
    forms,
    sizes: forms.map((form) => sizeOf({ [name]: form })),
  }));
  for (const { name, forms, sizes } of sized.sort((left, right) => left.sizes[0] - right.sizes[0])) {
    const at = sizes.findIndex((size) => fits(size - 1));
    if (at >= 0) kept[name] = forms[at];
    isWhole &&= at === 0;
  }
  return { text: JSON.stringify(record), isWhole, holdsScores };
}

/**
 * What `packed` was given, or as much of it as fitted. A record that cannot be read holds nothing.
 * @param {string} text
 * @param {string[]} keys Of the lesson's questions.
 */
export function unpacked(text, keys) {
  /** @type {Map<string, string>} */
  const entries = new Map();
  /** @type {Map<string, number>} */
  const scores = new Map();
  try {
    const [, byScore, kept] = JSON.parse(text);
    for (const [name, value] of Object.entries(kept)) {
      const isAnswer = name.startsWith(ANSWER_ENTRY);
      entries.set(name, JSON.stringify(isAnswer ? fromRow(name.slice(ANSWER_ENTRY.length), value) : value));
    }
    const keyOf = new Map(keys.map((key) => [digestOf(key), key]));
    for (const [score, digests] of Object.entries(byScore)) {
      for (let at = 0; at < digests.length; at += DIGEST_LENGTH) {
        const key = keyOf.get(digests.slice(at, at + DIGEST_LENGTH));
        if (key && !entries.has(ANSWER_ENTRY + key)) scores.set(key, Number(score));
      }
    }
  } catch {
    // A new attempt's record is empty, and another tool's is not ours to read.
  }
  return { entries, scores };
}
