import { entriesByKey, traitsOfQuestions } from "../core/course.js";
import { make, one } from "../core/dom.js";
import { LANGUAGE, phrasebook } from "../core/messages.js";
import { ANSWER_ENTRY, isAnswer } from "../core/records.js";
import { Basket } from "./basket.js";
import { loadCatalogue, unavailableNotice } from "./catalogue.js";
import { examQuery, ExamSitting, isMarkable, storedExams } from "./exam.js";
import { drawExam, filterOver } from "./filter.js";

/** @typedef {import("./catalogue.js").Item} Item */

const EARLIER_EXAMS_SHOWN = 3;
const QUESTIONS_AT_A_TIME = 20;
/** While the learner is still typing, the matches are listed but not fetched. */
const FETCH_DELAY_MS = 120;

const sayOfBank = phrasebook({
  found: { one: "{found} of {count} question", other: "{found} of {count} questions" },
  noneToMark: "No question that matches can be marked automatically. Widen the filter.",
  resume: "Resume: {when}",
  results: "Results: {when}",
});

class BankElement extends HTMLElement {
  #catalogue = /** @type {import("./catalogue.js").Catalogue} */ ({});
  #filter = filterOver([], []);
  /** @type {Item[]} */
  #questions = [];
  /** @type {Item[]} */
  #matches = [];
  /** @type {ExamSitting | undefined} */
  #exam;
  /** @type {Basket | null} */
  #basket = null;
  #searchesOptions = false;
  #fetchTimer = 0;
  #path = location.pathname;

  get #filterForm() {
    return /** @type {HTMLFormElement} */ (one(this, "form[role=search]"));
  }

  async connectedCallback() {
    this.addEventListener("submit", (event) => event.preventDefault());
    this.#showBrowser(!new URLSearchParams(location.search).has("exam"));
    const catalogue = await loadCatalogue(this);
    if (!catalogue) return;
    this.#questions = [...catalogue.items.values()].filter(({ type }) => type !== "card");
    this.#catalogue = catalogue;
    this.#filter = filterOver(this.#questions, catalogue.index.pages);
    const bar = /** @type {HTMLElement | null} */ (this.querySelector(".cb-basket"));
    this.#basket = bar && new Basket(bar, catalogue.items, () => this.#browse(0));
    one(this, "[name=text]").onfocus = () => this.#searchOptionsToo();
    this.#filterForm.oninput = () => this.#browse(FETCH_DELAY_MS);
    one(this, ".cb-exam-form").onsubmit = () => this.#startExam();
    one(this, "[data-more]").onclick = () => this.#listMore(0)?.focus();
    one(this, "[data-leave]").onclick = () => {
      this.#browse(0);
      one(this, "[name=text]").focus();
    };
    addEventListener("popstate", this.#followAddress);
    // What the learner chose while the catalogue was loading stands.
    if (this.#chosen().length) this.#browse(0);
    else this.#followAddress();
  }

  #followAddress = () => {
    if (location.pathname !== this.#path) return;
    const query = new URLSearchParams(location.search);
    if (query.has("exam")) return void this.#openExam(query).show(false);
    this.#filterForm.reset();
    for (const [name, value] of query) {
      const field = this.#filterForm.elements.namedItem(name);
      // A link's filter stands even if the course has lost that tag or lesson, so that it is seen to find nothing.
      const isUnknown =
        field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value);
      if (isUnknown) field.add(new Option(value));
      if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
    }
    this.#browse(0);
  };

  disconnectedCallback() {
    removeEventListener("popstate", this.#followAddress);
    this.#exam?.stop();
  }

  #chosen() {
    return /** @type {[string, string][]} */ ([...new FormData(this.#filterForm)].filter(([, value]) => value));
  }

  /** The options are several times the size of the questions' texts, so only a search fetches them. */
  async #searchOptionsToo() {
    if (this.#searchesOptions) return;
    this.#searchesOptions = true;
    const options = await this.#catalogue.wordsOfOptions().catch(() => []);
    this.#filter = filterOver(this.#questions, this.#catalogue.index.pages, options);
    const isSearching = this.#chosen().some(([name]) => name === "text");
    if (isSearching && this.isConnected && !one(this, ".cb-browse").hidden) this.#browse(0);
  }

  /** @param {boolean} isBrowsing */
  #showBrowser(isBrowsing) {
    one(this, ".cb-browse").hidden = !isBrowsing;
    one(this, ".cb-exam").hidden = isBrowsing;
  }

  /** @param {number} fetchDelay */
  #browse(fetchDelay) {
    this.#exam?.stop();
    this.#showBrowser(true);
    const chosen = this.#chosen();
    const filter = Object.fromEntries(chosen);
    const answers = filter.state
      ? entriesByKey(ANSWER_ENTRY, isAnswer, traitsOfQuestions(this.#catalogue.index))
      : null;
    if (filter.text) this.#searchOptionsToo();
    const matches = this.#filter(filter, (key) => answers?.get(key)?.score ?? null);
    this.#matches = this.#basket?.narrow(matches) ?? matches;
    one(this, ".cb-found").textContent = sayOfBank("found", {
      found: this.#matches.length,
      count: this.#questions.length,
    });
    one(this, ".cb-results").replaceChildren();
    this.#listMore(fetchDelay);
    this.#offerEarlierExams();
    setAddress(new URLSearchParams(chosen));
  }

  /**
   * Lists the next matches by their text, and then puts the live questions in their places. Returns the first.
   * @param {number} fetchDelay
   */
  #listMore(fetchDelay) {
    const results = one(this, ".cb-results");
    const start = results.children.length;
    const rows = this.#matches.slice(start, start + QUESTIONS_AT_A_TIME).map((item, at) => {
      const waiting = make("p", "cb-waiting", item.words);
      const row = make("div", "", this.#basket?.tickFor(item, start + at + 1) ?? "", waiting);
      row.tabIndex = -1;
      return { key: item.key, row, waiting };
    });
    results.append(...rows.map(({ row }) => row));
    one(this, "[data-more]").hidden = results.children.length >= this.#matches.length;
    if (!start) clearTimeout(this.#fetchTimer);
    this.#fetchTimer = setTimeout(() => {
      rows.forEach(async ({ key, waiting }, at) => {
        const body = await this.#catalogue.body(key, { number: start + at + 1 }).catch(unavailableNotice);
        if (waiting.isConnected) waiting.replaceWith(body);
      });
    }, fetchDelay);
    return rows[0]?.row;
  }

  #offerEarlierExams() {
    const buttons = storedExams()
      .slice(0, EARLIER_EXAMS_SHOWN)
      .map(({ query, finished, at }) => {
        const when = new Date(at).toLocaleString(LANGUAGE, {
          numberingSystem: "latn",
          dateStyle: "medium",
          timeStyle: "short",
        });
        const button = make("button", "cb-button", sayOfBank(finished ? "results" : "resume", { when }));
        button.onclick = () => this.#openExam(new URLSearchParams(query)).show(true);
        return Object.assign(button, { type: "button" });
      });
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
    one(this, ".cb-results").replaceChildren();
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
