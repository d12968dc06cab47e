import { standingFinder, standingWatchers, updateStandings } from "../core/course.js";
import { all, make, one } from "../core/dom.js";
import { say } from "../core/messages.js";
import { READ_ENTRY } from "../core/records.js";
import { onChange, removeEntry, writeEntry } from "../core/store.js";

export const PLACE_ENTRY = "place";

onChange(updateStandings);

/** Ticks the lessons and sections that are done, in the theme's navigation and in our own lists. */
standingWatchers.add((standings) => {
  const standingOf = standingFinder(standings);
  for (const link of /** @type {HTMLAnchorElement[]} */ (all(document, ".md-nav--primary a.md-nav__link, a.cb-line"))) {
    const standing = standingOf(link);
    const tick = link.querySelector(".cb-done");
    if (!standing?.isDone) tick?.remove();
    else if (!tick) link.firstElementChild?.after(make("span", "cb-done", make("span", "cb-unseen", say("done"))));
  }
});

/** The end of a lesson, where it can be marked as read. */
class LessonElement extends HTMLElement {
  #readEntry = "";

  connectedCallback() {
    const { id = "", traits = "" } = this.dataset;
    const mark = () => ({ traits, at: Date.now() });
    writeEntry(PLACE_ENTRY, { id, ...mark() });
    standingWatchers.add(this.#update);
    one(this, "button").onclick = () => {
      const wasRead = this.#readEntry;
      if (wasRead) removeEntry(wasRead);
      const isSaved = wasRead || writeEntry(READ_ENTRY + id, mark());
      one(this, "[role=status]").textContent = isSaved ? "" : say("notSaved");
      this.#show(wasRead ? "" : READ_ENTRY + id);
    };
  }

  disconnectedCallback() {
    standingWatchers.delete(this.#update);
  }

  /** @param {import("../core/course.js").Standing[]} standings */
  #update = (standings) => this.#show(standings.find(({ page }) => page.id === this.dataset.id)?.readEntry ?? "");

  /** @param {string} readEntry */
  #show(readEntry) {
    this.#readEntry = readEntry;
    one(this, "button").ariaPressed = String(!!readEntry);
  }
}

customElements.define("cb-lesson", LessonElement);
