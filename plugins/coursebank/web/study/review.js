import { loadCatalogue } from "../bank/catalogue.js";
import { make, one } from "../core/dom.js";
import { untilLoaded } from "../core/loading.js";
import { LANGUAGE, phrasebook } from "../core/messages.js";
import { DRAFT_ENTRY, isAnswer } from "../core/records.js";
import { entryNames, readEntry, removeEntry, writeEntry } from "../core/store.js";
import { NEW_CARDS_ENTRY } from "./review-record.js";
import { dueAt, loadScheduler, newCardsPerDay, queueOf, startOfDay, subjectsAmong } from "./schedule.js";
import { Session } from "./session.js";

const FORECAST_DAYS = 14;
const DRAFT_LIFE_MS = 60 * 60_000;

const sayOfReview = phrasebook({ today: "Today", day: "{date}: {count} due", later: "Later" });

class ReviewElement extends HTMLElement {
  /** @type {Session | undefined} */
  #session;

  async connectedCallback() {
    const limit = this.querySelector("#cb-new-cards");
    if (limit instanceof HTMLInputElement) this.#keepLimit(limit);
    const [catalogue] = await Promise.all([loadCatalogue(this), untilLoaded(loadScheduler, this)]);
    if (!catalogue || !this.isConnected) return;
    // An answer that was given long ago, and never rated, shows nothing of what is known now.
    for (const name of entryNames(`${DRAFT_ENTRY}review:`)) {
      if ((readEntry(name, isAnswer)?.at ?? 0) < Date.now() - DRAFT_LIFE_MS) removeEntry(name);
    }
    const keys = [...catalogue.items.keys()];
    this.#session = new Session(one(this, ".cb-session"), {
      subjects: () => subjectsAmong(catalogue.index, keys),
      queue: (subjects) => queueOf(subjects, newCardsPerDay()),
      body: async ({ key }) =>
        (await Promise.all([catalogue.notes(key), catalogue.body(key, { scope: "review" })])).flat(),
      onStep: (subjects) => this.#drawForecast(subjects),
    });
    // The keys work at once, unless the learner has already gone elsewhere on the page.
    this.#session.next(document.activeElement === document.body);
  }

  /** @param {HTMLInputElement} limit */
  #keepLimit(limit) {
    limit.onchange = () => {
      if (!limit.value || !limit.reportValidity()) return;
      writeEntry(NEW_CARDS_ENTRY, limit.valueAsNumber);
      this.#session?.next(false);
    };
    // A number may have been typed before this script arrived.
    if (limit.value === limit.defaultValue) limit.valueAsNumber = newCardsPerDay();
    else limit.dispatchEvent(new Event("change"));
  }

  /** @param {import("./schedule.js").Subject[]} subjects */
  #drawForecast(subjects) {
    const ends = Array.from({ length: FORECAST_DAYS }, (_, day) => startOfDay(day + 1));
    const counts = [...ends, Infinity].map(() => 0);
    for (const due of subjects.map(dueAt)) if (due !== null) counts[ends.filter((end) => end <= due).length]++;
    const most = Math.max(...counts, 1);
    const columns = counts.map((count, day) => {
      const date = new Date(startOfDay(day));
      const name = day === FORECAST_DAYS ? sayOfReview("later") : day ? "" : sayOfReview("today");
      const bar = make("span", "cb-bar", count ? String(count) : "");
      bar.style.setProperty("--share", String(count / most));
      const picture = make("span", "cb-column", bar, make("span", "", name || String(date.getDate())));
      picture.ariaHidden = "true";
      const spoken = name || date.toLocaleDateString(LANGUAGE, { weekday: "long", month: "long", day: "numeric" });
      const column = make("div", "", picture, make("span", "cb-unseen", sayOfReview("day", { date: spoken, count })));
      column.role = "listitem";
      return column;
    });
    one(this, ".cb-forecast").replaceChildren(...columns);
  }
}

customElements.define("cb-review", ReviewElement);
