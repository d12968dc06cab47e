import { delivered } from "./dom.js";
import { untilLoaded } from "./loading.js";
import { ANSWER_ENTRY, isAnswer, isStamp, READ_ENTRY } from "./records.js";
import { entryNames, readEntry, siteUrl } from "./store.js";
import { mayBeSame, signsOf } from "./traits.js";

/**
 * What the build says of the whole course, in one file that all pages share.
 * @typedef {object} CourseIndex
 * @property {IndexedPage[]} pages In reading order.
 * @property {Record<string, [points: number, traits?: string]>} questions By key.
 * @property {Record<string, string>} cards Their traits, by key.
 *
 * @typedef {object} IndexedPage
 * @property {string} id
 * @property {string} traits Digests of its title and its text.
 * @property {string} title
 * @property {string} url
 * @property {number} below How many of the pages that follow are inside it.
 * @property {boolean} isLesson
 * @property {string[]} keys
 * @property {boolean} [isOptional]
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
 * @property {string} readEntry The name of the entry that marks it as read, if one does.
 */

let courseIndexUri = "";

/**
 * Null if it cannot be had now. The next call tries again.
 * @returns {Promise<CourseIndex | null>}
 */
export async function courseIndex() {
  courseIndexUri = document.querySelector("cb-page")?.getAttribute("data-course") ?? courseIndexUri;
  return courseIndexUri ? delivered(siteUrl(courseIndexUri)).catch(() => null) : null;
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
  const strays = [];
  for (const name of entryNames(prefix)) {
    const entry = readEntry(name, isSound);
    if (entry && traitsByKey.has(name.slice(prefix.length))) found.set(name.slice(prefix.length), { ...entry, name });
    else if (entry) strays.push({ ...entry, name });
  }
  /** @type {Map<string, string>} */
  const owners = new Map();
  for (const [key, traits] of strays.length ? traitsByKey : []) {
    for (const trait of signsOf(traits)) owners.set(trait, owners.has(trait) ? "" : key);
  }
  for (const entry of strays) {
    const key = signsOf(entry.traits)
      .map((trait) => owners.get(trait))
      .find(Boolean);
    if (!key || found.has(key)) continue;
    if (mayBeSame(entry.name.slice(prefix.length), entry.traits, key, traitsByKey.get(key) ?? ""))
      found.set(key, entry);
  }
  return found;
}

/** @param {CourseIndex} index */
export function traitsOfQuestions({ questions }) {
  return new Map(Object.entries(questions).map(([key, [, traits]]) => [key, traits ?? key]));
}

/**
 * @param {CourseIndex} index
 * @returns {Standing[]} One for each page. The first is the whole course's.
 */
export function standings(index) {
  const { pages, questions } = index;
  const answers = entriesByKey(ANSWER_ENTRY, isAnswer, traitsOfQuestions(index));
  const read = entriesByKey(READ_ENTRY, isStamp, new Map(pages.map((page) => [page.id, page.traits])));
  const isTried = (/** @type {string} */ key) => !!answers.get(key)?.attempts;
  const isDone = (/** @type {IndexedPage} */ page) =>
    read.has(page.id) || (!!page.keys.length && page.keys.every(isTried));
  return pages.map((page, at) => {
    const within = pages.slice(at, at + 1 + page.below).filter(({ isLesson }) => isLesson);
    // An optional lesson holds nothing back, but what was done in it counts.
    const lessons = within.filter((lesson) => !lesson.isOptional || lesson === page);
    const keys = [
      ...new Set([...lessons.flatMap(({ keys }) => keys), ...within.flatMap(({ keys }) => keys.filter(isTried))]),
    ];
    return {
      page,
      questions: keys.length,
      tried: keys.filter(isTried).length,
      right: keys.filter((key) => answers.get(key)?.score === 1).length,
      xp: keys.reduce((sum, key) => sum + (answers.get(key)?.best ?? 0) * questions[key][0], 0),
      lessons: lessons.length,
      lessonsDone: lessons.filter(isDone).length,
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
    const hasBegun = courseIndexUri || entryNames(ANSWER_ENTRY).length || entryNames(READ_ENTRY).length;
    const index = await (showsFigures ? untilLoaded(courseIndex) : hasBegun && courseIndex());
    const all = index ? standings(index) : [];
    for (const watcher of all.length ? watchers : []) watcher(all);
  }, 40);
}
