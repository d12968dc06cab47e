import { DIVE_ENTRY, isDive } from "../dive/dive-record.js";
import { figuresOf, isAnswered } from "./figures.js";
import { untilLoaded } from "./loading.js";
import { ANSWER_ENTRY, DONE_ENTRY, isAnswer, isDoneSection, isStamp, READ_ENTRY, SECTION_ENTRY } from "./records.js";
import { entryNames, readEntry, removeEntry, writeEntry } from "./store.js";
import { host, siteUrl } from "./host.js";
import { formerKeys } from "./traits.js";

/**
 * What the build says of the whole course, in one file that all pages share.
 * @typedef {object} CourseIndex
 * @property {IndexedPage[]} pages In reading order.
 * @property {Record<string, [points: number, traits?: string]>} questions By key.
 * @property {Record<string, string>} cards Their traits, by key.
 *
 * @typedef {object} IndexedPage
 * @property {string} id
 * @property {string} traits By which it is known after a move.
 * @property {string} title
 * @property {string} url
 * @property {number} below How many of the pages that follow are inside it.
 * @property {boolean} isLesson
 * @property {string[]} keys
 * @property {boolean} [isOptional]
 * @property {boolean} [hasGate]
 * @property {Record<string, string>} [takeaways] Their traits, by key.
 *
 * How far the learner is with a page and those below it.
 * @typedef {object} Standing
 * @property {IndexedPage} page
 * @property {number} questions
 * @property {number} tried
 * @property {number} right
 * @property {number} xp
 * @property {number} lessons
 * @property {number} lessonsDone
 * @property {boolean} isDone
 * @property {string} readEntry The name of the entry that marks it as read, if one does.
 */

let isIndexWanted = false;

/**
 * Null if it cannot be had now. The next call tries again.
 * @returns {Promise<CourseIndex | null>}
 */
export function courseIndex() {
  isIndexWanted = true;
  return host.courseIndex().catch(() => null);
}

/**
 * The stored entries by the keys that the course has now. One whose key is gone goes to the only
 * thing that shares a sign with it, so that an edit changes no total before its page is visited.
 * @template {{traits: string}} T
 * @param {string} prefix
 * @param {(value: any) => value is T} isSound
 * @param {Map<string, string>} traitsByKey
 */
export function entriesByKey(prefix, isSound, traitsByKey) {
  /** @type {Map<string, T & {name: string}>} */
  const found = new Map();
  for (const name of entryNames(prefix)) {
    const entry = readEntry(name, isSound);
    if (entry) found.set(name.slice(prefix.length), { ...entry, name });
  }
  const moved = formerKeys(new Map([...found].map(([key, { traits }]) => [key, traits])), traitsByKey);
  for (const [key, oldKey] of moved) found.set(key, /** @type {T & {name: string}} */ (found.get(oldKey)));
  return new Map([...found].filter(([key]) => traitsByKey.has(key)));
}

/**
 * As `entriesByKey`, and stores each under its present key and traits, so that it can follow the next edit too.
 * @template {{traits: string}} T
 * @param {string} prefix
 * @param {(value: any) => value is T} isSound
 * @param {Map<string, string>} traitsByKey
 */
export function followedEntries(prefix, isSound, traitsByKey) {
  const entries = entriesByKey(prefix, isSound, traitsByKey);
  for (const [key, entry] of entries) {
    const { name, traits } = entry;
    Object.assign(entry, { name: prefix + key, traits: traitsByKey.get(key) });
    if (name === entry.name && traits === entry.traits) continue;
    if (writeEntry(entry.name, { ...entry, name: undefined }) && name !== entry.name) removeEntry(name);
  }
  return entries;
}

/** @param {IndexedPage[]} pages */
export function traitsOfPages(pages) {
  return new Map(pages.map(({ id, traits }) => [id, traits]));
}

/** @param {CourseIndex} index */
export function traitsOfQuestions({ questions }) {
  return new Map(Object.entries(questions).map(([key, [, traits]]) => [key, traits ?? key]));
}

/**
 * The lessons whose work is finished. Each is noted, so that it stays done when the author adds to it.
 * @param {IndexedPage[]} pages
 * @param {Map<string, import("./records.js").Answer>} answers
 */
function finishedLessons(pages, answers) {
  const noted = followedEntries(DONE_ENTRY, isStamp, traitsOfPages(pages));
  const dives = entriesByKey(DIVE_ENTRY, isDive, traitsOfPages(pages));
  return pages.filter(({ id, traits, keys, hasGate }) => {
    const own = keys.map((key) => answers.get(key));
    const wasRestarted = own.some((answer) => answer?.attempts && !isAnswered(answer));
    if (noted.has(id) && !wasRestarted) return true;
    if (hasGate) {
      const dive = /** @type {{passed?: boolean, runs: unknown[]} | undefined} */ (dives.get(id));
      // Older records do not say whether the gate was met.
      return dive?.passed ?? (dive?.runs.length && own.every((answer) => answer?.solved || answer?.score === 1));
    }
    const isFinished = own.length > 0 && own.every(isAnswered);
    if (isFinished) writeEntry(DONE_ENTRY + id, { traits, at: Date.now() });
    return isFinished;
  });
}

/**
 * A section that is done is noted, so that it stays done when the author adds a lesson.
 * @param {IndexedPage} page
 * @param {IndexedPage[]} lessons
 * @param {IndexedPage[]} done
 * @param {string[] | undefined} noted The lessons that it had when it was last done.
 */
function isPageDone({ id, traits, below }, lessons, done, noted) {
  const isAllDone = done.length > 0 && done.length === lessons.length;
  const ids = lessons.map((lesson) => lesson.id);
  if (isAllDone && below && `${noted}` !== `${ids}`)
    writeEntry(SECTION_ENTRY + id, { traits, lessons: ids, at: Date.now() });
  const isNew = (/** @type {IndexedPage} */ lesson) => noted?.includes(lesson.id) === false;
  return done.length > 0 && lessons.filter((lesson) => !done.includes(lesson)).every(isNew);
}

/**
 * @param {CourseIndex} index
 * @returns {Standing[]} One for each page. The first is the whole course's.
 */
export function standings(index) {
  const { pages, questions } = index;
  const answers = entriesByKey(ANSWER_ENTRY, isAnswer, traitsOfQuestions(index));
  const read = followedEntries(READ_ENTRY, isStamp, traitsOfPages(pages));
  const finished = new Set(finishedLessons(pages, answers));
  const sections = followedEntries(SECTION_ENTRY, isDoneSection, traitsOfPages(pages));
  const wasTried = (/** @type {string} */ key) => !!answers.get(key)?.attempts;
  return pages.map((page, at) => {
    const within = pages.slice(at, at + 1 + page.below).filter(({ isLesson }) => isLesson);
    // An optional lesson holds nothing back, but what was done in it counts.
    const lessons = within.filter((lesson) => !lesson.isOptional || lesson === page);
    const keys = [
      ...new Set([...lessons.flatMap(({ keys }) => keys), ...within.flatMap(({ keys }) => keys.filter(wasTried))]),
    ];
    const done = lessons.filter((lesson) => read.has(lesson.id) || finished.has(lesson));
    return {
      page,
      ...figuresOf(keys.map((key) => ({ answer: answers.get(key), points: questions[key][0] }))),
      lessons: lessons.length,
      lessonsDone: done.length,
      isDone: isPageDone(page, lessons, done, sections.get(page.id)?.lessons),
      readEntry: read.get(page.id)?.name ?? "",
    };
  });
}

/**
 * Finds the standing of the page that a link leads to.
 * @param {Standing[]} all
 */
export function standingFinder(all) {
  const withoutIndex = (/** @type {string} */ url) => url.replace(/index\.html$/, "");
  const byUrl = new Map(all.map((standing) => [withoutIndex(siteUrl(standing.page.url)), standing]));
  return (/** @type {HTMLAnchorElement} */ link) => byUrl.get(withoutIndex(link.href));
}

/** @type {Set<(all: Standing[]) => void>} */
const watchers = new Set();

export const standingWatchers = {
  /**
   * It is told at once, since its script may have arrived after the page's last change.
   * @param {(all: Standing[]) => void} watcher
   */
  add(watcher) {
    watchers.add(watcher);
    updateStandings();
  },
  delete: (/** @type {(all: Standing[]) => void} */ watcher) => watchers.delete(watcher),
};

let standingsTimer = 0;

/** Tells the watchers, after the feedback has been painted and once for a run of changes. */
export function updateStandings() {
  clearTimeout(standingsTimer);
  standingsTimer = setTimeout(async () => {
    const showsFigures = document.querySelector("[data-total], cb-overview");
    // A learner who has done nothing is spared the index.
    const hasBegun = isIndexWanted || [ANSWER_ENTRY, READ_ENTRY, DIVE_ENTRY].some((start) => entryNames(start).length);
    const index = await (showsFigures ? untilLoaded(courseIndex) : hasBegun && courseIndex());
    const all = index ? standings(index) : [];
    for (const watcher of all.length ? watchers : []) watcher(all);
  }, 40);
}
