import { standingFinder, standingWatchers, traitsOfPages } from "../core/course.js";
import { all, one } from "../core/dom.js";
import { siteUrl } from "../core/host.js";
import { phrasebook } from "../core/messages.js";
import { isStamp } from "../core/records.js";
import { readEntry } from "../core/store.js";
import { formerKeys } from "../core/traits.js";
import { PLACE_ENTRY } from "../page/done.js";

/** @typedef {import("../core/course.js").Standing} Standing */

const sayOfOverview = phrasebook({
  start: "Start: {title}",
  resume: "Continue where you left off: {title}",
  lessonsDone: "{done} of {count} done",
});

/**
 * Points a panel's button to the lesson last opened or, if that is done, the next one that is not.
 * @param {HTMLElement} panel
 * @param {Standing[]} standings
 */
export function pointOnward(panel, standings) {
  const lessons = standings.filter(({ page }) => page.isLesson);
  const link = panel.querySelector("a.cb-continue");
  const place = readEntry(PLACE_ENTRY, isStamp);
  const stored = new Map(place ? [[place.id ?? "", place.traits]] : []);
  const [id = place?.id] = formerKeys(stored, traitsOfPages(lessons.map(({ page }) => page))).keys();
  const last = lessons.findIndex(({ page }) => page.id === id);
  const onward = [...lessons.slice(Math.max(last, 0)), ...lessons].filter(
    (lesson) => !lesson.page.isOptional || lesson === lessons[last],
  );
  const page = (onward.find((lesson) => lesson.lessonsDone < lesson.lessons) ?? onward[0])?.page;
  if (!(link instanceof HTMLAnchorElement) || !page) return;
  link.href = siteUrl(page.url);
  link.textContent = sayOfOverview(place ? "resume" : "start", { title: page.title });
}

/** A course's front door: where to go on, and how far the learner is with each section. */
class OverviewElement extends HTMLElement {
  connectedCallback() {
    standingWatchers.add(this.#update);
  }

  disconnectedCallback() {
    standingWatchers.delete(this.#update);
  }

  /** @param {Standing[]} standings */
  #update = (standings) => {
    const standingOf = standingFinder(standings);
    for (const tile of all(this, ".cb-tile")) {
      const { lessons = 0, lessonsDone = 0 } = standingOf(one(tile, "a")) ?? {};
      /** @type {HTMLProgressElement} */ (one(tile, "progress")).value = lessonsDone / (lessons || 1);
      one(tile, ".cb-tally").textContent = sayOfOverview("lessonsDone", { done: lessonsDone, count: lessons });
    }
    pointOnward(this, standings);
  };
}

customElements.define("cb-overview", OverviewElement);
