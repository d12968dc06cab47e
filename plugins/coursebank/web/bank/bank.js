import { make, one } from "../core/dom.js";
import { untilLoaded } from "../core/loading.js";
import { LANGUAGE, phrasebook } from "../core/messages.js";
import "../study/double-click.js";
import { Basket } from "./basket.js";
import { loadCatalogue } from "./catalogue.js";
import { isExamOver, storedExams } from "./exam-store.js";
import { examQuery, ExamSitting, isMarkable } from "./exam.js";
import { FilterForm } from "./filter-form.js";
import { drawExam, filterOver } from "./filter.js";
import { lastMarks } from "./last-marks.js";
import { historyStep, noteScrolling, QuestionList } from "./question-list.js";
import { readForTab, writeForTab } from "./tab-store.js";

/**
 * @typedef {import("./catalogue.js").Item} Item
 * @typedef {import("./question-list.js").ListPlace} ListPlace
 */

const EARLIER_EXAMS_SHOWN = 3;
/** While the learner is still typing, the matches are listed but not fetched. */
const FETCH_DELAY_MS = 120;
const SCROLL_REST_MS = 300;

const sayOfBank = phrasebook({
  found: { one: "{found} of {count} question", other: "{found} of {count} questions" },
  noneToMark: "No question that matches can be marked automatically. Widen the filter.",
  resume: "Resume: {when}",
  results: "Results: {when}",
});

class BankElement extends HTMLElement {
  #catalogue = /** @type {import("./catalogue.js").Catalogue} */ ({});
  #form = /** @type {FilterForm} */ ({});
  #list = /** @type {QuestionList} */ ({});
  #filter = filterOver([], []);
  /** @type {Item[]} */
  #questions = [];
  /** @type {Item[]} */
  #matches = [];
  /** @type {ExamSitting | undefined} */
  #exam;
  /** @type {Basket | null} */
  #basket = null;
  /** Where the list was last told to go back to. @type {ListPlace | undefined} */
  #wantedPlace;
  #searchesOptions = false;
  #scrollTimer = 0;
  #deadlineTimer = 0;
  #path = location.pathname;
  #leaving = new AbortController();

  async connectedCallback() {
    this.addEventListener("submit", (event) => event.preventDefault());
    let isExamWanted = false;
    one(this, ".cb-exam-form").onsubmit = () => (isExamWanted = true);
    // An exam's buttons appear with the catalogue, since they can do nothing without it.
    one(this, ".cb-browse").hidden = new URLSearchParams(location.search).has("exam");
    const step = historyStep();
    const catalogue = await loadCatalogue(this);
    if (!catalogue) return;
    this.#questions = [...catalogue.items.values()].filter(({ type }) => type !== "card");
    this.#catalogue = catalogue;
    this.#filter = filterOver(this.#questions, catalogue.index.pages);
    this.#form = new FilterForm(one(this, "form[role=search]"), catalogue.index.pages);
    this.#list = new QuestionList(this, catalogue, (item, number) => this.#basket?.tickFor(item, number) ?? "");
    const bar = /** @type {HTMLElement | null} */ (this.querySelector(".cb-basket"));
    this.#basket = bar && new Basket(bar, catalogue.items, this.#onBasketNarrowed);
    this.#listen();
    // What the learner chose while the catalogue was loading is kept.
    if (Object.keys(this.#form.chosen).length) {
      this.#form.narrowLessons();
      this.#browse(0);
    } else this.#followAddress(step);
    if (isExamWanted) this.#startExam();
  }

  disconnectedCallback() {
    this.#leaving.abort();
    clearTimeout(this.#deadlineTimer);
    this.#exam?.stop();
  }

  #listen() {
    const search = one(this, "[name=text]");
    search.onfocus = () => this.#searchOptionsToo();
    one(this, "form[role=search]").oninput = ({ target }) => {
      if (/** @type {Element} */ (target).matches("[name=section]")) this.#form.narrowLessons();
      if (this.#basket) this.#basket.showsOnlyPicked = false;
      this.#browse(FETCH_DELAY_MS);
    };
    one(this, "[data-clear]").onclick = () => {
      this.#form.fill(new URLSearchParams());
      if (this.#basket) this.#basket.showsOnlyPicked = false;
      this.#browse(0);
      search.focus();
    };
    one(this, ".cb-exam-form").onsubmit = () => this.#startExam();
    one(this, "[data-leave]").onclick = () => {
      this.#browse(0);
      search.focus();
    };
    const { signal } = this.#leaving;
    const afterScrolling = () => {
      clearTimeout(this.#scrollTimer);
      this.#scrollTimer = setTimeout(this.#notePlace, SCROLL_REST_MS);
    };
    addEventListener("popstate", () => this.#followAddress(historyStep()), { signal });
    addEventListener("scroll", afterScrolling, { signal });
    addEventListener("click", this.#notePlace, { signal, capture: true });
  }

  /** With instant navigation, the URL changes before the page does. */
  get #isBrowsing() {
    return this.isConnected && location.pathname === this.#path && !one(this, ".cb-browse").hidden;
  }

  #notePlace = () => {
    if (!this.#isBrowsing) return;
    const showsOnlyPicked = this.#basket?.showsOnlyPicked;
    noteScrolling();
    writeForTab("place", { step: historyStep(), search: location.search, list: this.#list.place, showsOnlyPicked });
  };

  /** @param {string | boolean} step */
  #followAddress(step) {
    if (location.pathname !== this.#path) return;
    const query = new URLSearchParams(location.search);
    if (query.has("exam")) return void this.#openExam(query).show(false);
    const noted = readForTab("place");
    const place = step && noted?.step === step && noted.search === location.search ? noted : null;
    if (this.#basket) this.#basket.showsOnlyPicked = !!place?.showsOnlyPicked;
    this.#form.fill(query);
    this.#browse(0, place?.list);
  }

  /** @param {boolean} keepsPlace */
  #onBasketNarrowed = (keepsPlace) => this.#browse(0, keepsPlace ? this.#list.place : undefined);

  /** The options are several times the size of the questions' texts, so only a search fetches them. */
  async #searchOptionsToo() {
    if (this.#searchesOptions) return;
    this.#searchesOptions = true;
    const more = await untilLoaded(() => this.#catalogue.moreWords(), one(this, ".cb-browse"));
    this.#filter = filterOver(this.#questions, this.#catalogue.index.pages, more);
    if (!this.#isBrowsing || this.#basket?.showsOnlyPicked || !this.#form.chosen.text) return;
    if (this.#filtered().length !== this.#matches.length) this.#browse(0, this.#wantedPlace);
  }

  #filtered() {
    const { chosen } = this.#form;
    const marks = chosen.state ? lastMarks(this.#catalogue.index) : null;
    return this.#filter(chosen, (key) => marks?.get(key)?.score ?? null);
  }

  /** @param {boolean} isBrowsing */
  #showBrowser(isBrowsing) {
    one(this, ".cb-browse").hidden = !isBrowsing;
    one(this, ".cb-exam").hidden = isBrowsing;
  }

  /**
   * @param {number} fetchDelay
   * @param {ListPlace} [place]
   */
  #browse(fetchDelay, place) {
    this.#exam?.stop();
    this.#showBrowser(true);
    const { chosen } = this.#form;
    if (chosen.text) this.#searchOptionsToo();
    const matches = this.#filtered();
    this.#matches = this.#basket?.narrow(matches) ?? matches;
    one(this, ".cb-found").textContent = sayOfBank("found", {
      found: this.#matches.length,
      count: this.#questions.length,
    });
    one(this, "[data-clear]").hidden = !Object.keys(chosen).length;
    this.#offerEarlierExams();
    this.#list.show(this.#matches, fetchDelay, (this.#wantedPlace = place));
    setAddress(new URLSearchParams(chosen));
  }

  #offerEarlierExams() {
    const exams = storedExams().slice(0, EARLIER_EXAMS_SHOWN);
    const buttons = exams.map(({ query }) => {
      const onclick = () => this.#openExam(new URLSearchParams(query)).show(true);
      return Object.assign(make("button", "cb-button"), { type: "button", onclick });
    });
    const label = () => {
      exams.forEach((exam, at) => {
        const when = new Date(exam.at).toLocaleString(LANGUAGE, {
          numberingSystem: "latn",
          dateStyle: "medium",
          timeStyle: "short",
        });
        buttons[at].textContent = sayOfBank(isExamOver(exam) ? "results" : "resume", { when });
      });
      const deadlines = exams.filter((exam) => exam.deadline && !isExamOver(exam)).map(({ deadline }) => deadline);
      clearTimeout(this.#deadlineTimer);
      if (deadlines.length) this.#deadlineTimer = setTimeout(label, Math.min(...deadlines) - Date.now());
    };
    label();
    one(this, ".cb-exam-note").replaceChildren(...buttons);
  }

  #startExam() {
    const settings = new FormData(/** @type {HTMLFormElement} */ (one(this, ".cb-exam-form")));
    const drawn = drawExam(
      this.#matches.filter(isMarkable),
      this.#catalogue.index.pages,
      Number(settings.get("count")),
    );
    if (drawn.length) this.#openExam(examQuery(drawn, String(settings.get("minutes")))).begin(true);
    else
      one(this, ".cb-exam-note").replaceChildren(
        Object.assign(make("span", "", sayOfBank("noneToMark")), { role: "alert" }),
      );
  }

  /** @param {URLSearchParams} query */
  #openExam(query) {
    // The same question must not be on the page twice, since its fields would share their names.
    this.#list.clear();
    this.#exam?.stop();
    this.#showBrowser(false);
    // The browser's Back button then leads to the bank.
    if (!new URLSearchParams(location.search).has("exam")) history.pushState(null, "");
    setAddress(query);
    return (this.#exam = new ExamSitting(one(this, ".cb-exam"), this.#catalogue, query));
  }
}

/** @param {URLSearchParams} query */
function setAddress(query) {
  history.replaceState(history.state, "", location.pathname + (String(query) && `?${query}`));
}

customElements.define("cb-bank", BankElement);
