import { afterConfirming } from "../confirm/dialog.js";
import { courseIndex, entriesByKey, standingFinder, standingWatchers } from "../core/course.js";
import { all, make, one, saveAs } from "../core/dom.js";
import { siteUrl } from "../core/host.js";
import { untilLoaded } from "../core/loading.js";
import { phrasebook, say } from "../core/messages.js";
import { ANSWER_ENTRY, READ_ENTRY } from "../core/records.js";
import { entryNames, isSaving, removeEntry } from "../core/store.js";
import { textTrait } from "../core/traits.js";
import { isTakeaway, TAKEAWAY_ENTRY, traitsOfTakeaways } from "../dive/takeaway-record.js";
import { REVIEW_ENTRY } from "../study/review-record.js";
import { textOfFile } from "./file.js";
import { pointOnward } from "./overview.js";
import { showTotals } from "./totals.js";
import { exportedProgress, importProgress } from "./transfer.js";

/** @typedef {import("../core/course.js").Standing} Standing */

const sayOfProgress = phrasebook({
  answered: "{tried} / {count} answered, {right} right",
  imported: "Your progress was imported. Answers and reviews in the file: {count}.",
  importedInPart:
    "Your progress was imported, except for damaged entries. Answers and reviews: {count}. Left out: {skipped}.",
  notProgress: "That is not a progress file, so nothing was changed. Choose a file made by Export.",
  tooNew: "That file is from a newer version of this site, so nothing was changed.",
  otherCourse: "That file is from another course, so nothing was changed.",
  erased: "Your progress was erased.",
});

class ProgressElement extends HTMLElement {
  connectedCallback() {
    standingWatchers.add(this.#update);
    const status = one(this, "[role=status]");
    if (!isSaving()) status.textContent = say("notSaved");
    one(this, "[data-export]").onclick = () => saveAs(this.dataset.name ?? "", exportedProgress());
    const picker = /** @type {HTMLInputElement} */ (one(this, "input[type=file]"));
    picker.onchange = async () => {
      const [file] = picker.files ?? [];
      if (!file) return;
      const text = await textOfFile(file);
      picker.value = "";
      const { outcome, ...counts } = importProgress(text, await entryRecogniser());
      status.textContent = outcome === "notSaved" ? say(outcome) : sayOfProgress(outcome, counts);
    };
    // A file may have been chosen before this script arrived.
    if (picker.files?.length) picker.dispatchEvent(new Event("change"));
    afterConfirming(this, () => {
      for (const name of entryNames("")) removeEntry(name);
      status.textContent = sayOfProgress("erased");
    });
  }

  disconnectedCallback() {
    standingWatchers.delete(this.#update);
  }

  /** @param {Standing[]} standings */
  #update = (standings) => {
    const [course] = standings;
    showTotals(this, course);
    one(this, "[data-total=lessons]").textContent = `${course.lessonsDone} / ${course.lessons}`;
    const standingOf = standingFinder(standings);
    for (const link of /** @type {HTMLAnchorElement[]} */ (all(this, "a.cb-line"))) {
      const { questions = 0, tried = 0, right = 0, lessons = 0, lessonsDone = 0 } = standingOf(link) ?? {};
      one(link, ".cb-standing > span").textContent = questions
        ? sayOfProgress("answered", { count: questions, tried, right })
        : "";
      /** @type {HTMLProgressElement} */ (one(link, "progress")).value = questions
        ? tried / questions
        : lessonsDone / (lessons || 1);
    }
    pointOnward(this, standings);
    this.#gatherTakeaways(standings.map(({ page }) => page));
  };

  /** @param {import("../core/course.js").IndexedPage[]} pages */
  #gatherTakeaways(pages) {
    const kept = entriesByKey(TAKEAWAY_ENTRY, isTakeaway, traitsOfTakeaways(pages));
    const quotes = pages.flatMap((page) =>
      Object.keys(page.takeaways ?? {}).flatMap((key) => {
        const text = kept.get(key)?.text.trim();
        const link = Object.assign(make("a", "cb-quiet", page.title), { href: siteUrl(page.url) });
        return text ? [make("li", "", make("p", "", text), link)] : [];
      }),
    );
    one(this, ".cb-takeaways").hidden = !quotes.length;
    one(this, ".cb-takeaways ul").replaceChildren(...quotes);
  }
}

/** Tells whether an entry is for something in this course, by its key or by its text. */
async function entryRecogniser() {
  const { questions, cards, pages } = await untilLoaded(courseIndex);
  const known = new Set([
    ...Object.entries(questions).flatMap(([key, [, traits = key]]) => [ANSWER_ENTRY + key, textTrait(traits)]),
    ...Object.entries(cards).flatMap(([key, traits]) => [REVIEW_ENTRY + key, textTrait(traits)]),
    ...pages.flatMap(({ id, traits }) => [READ_ENTRY + id, textTrait(traits)]),
  ]);
  return (/** @type {string} */ name, /** @type {string} */ traits) => known.has(name) || known.has(textTrait(traits));
}

customElements.define("cb-progress", ProgressElement);
