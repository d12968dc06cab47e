import { entriesByKey, traitsOfQuestions } from "../core/course.js";
import { make, one } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { ANSWER_ENTRY, isAnswer } from "../core/records.js";
import { loadCatalogue, unavailableNotice } from "./catalogue.js";
import { examQuery, ExamSitting, isMarkable, storedExams } from "./exam.js";
import { drawExam, filterOver } from "./filter.js";

/** @typedef {import("./catalogue.js").Item} Item */

const QUESTIONS_AT_A_TIME = 20;
/** While the learner is still typing, the matches are listed but not fetched. */
const FETCH_DELAY_MS = 120;

const sayOfBank = phrasebook({
  found: "{count} of {total} questions",
  noneToMark: "No question that matches can be marked automatically. Widen the filter.",
  resume: "Go back to your unfinished exam",
});

class BankElement extends HTMLElement {
  #catalogue = /** @type {import("./catalogue.js").Catalogue} */ ({});
  #filter = filterOver([], []);
  #total = 0;
  /** @type {Item[]} */
  #matches = [];
  /** @type {ExamSitting | undefined} */
  #exam;
  #fetchTimer = 0;

  get #filterForm() {
    return /** @type {HTMLFormElement} */ (one(this, "form[role=search]"));
  }

  async connectedCallback() {
    const query = new URLSearchParams(location.search);
    for (const [name, value] of query) {
      const field = this.#filterForm.elements.namedItem(name);
      if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = "";
    }
    this.addEventListener("submit", (event) => event.preventDefault());
    this.#showBrowser(!query.has("exam"));
    const catalogue = await loadCatalogue(this);
    if (!catalogue) return;
    const questions = [...catalogue.items.values()].filter(({ type }) => type !== "card");
    this.#catalogue = catalogue;
    this.#filter = filterOver(questions, catalogue.index.pages);
    this.#total = questions.length;
    this.#filterForm.oninput = () => this.#browse(FETCH_DELAY_MS);
    one(this, ".cb-exam-form").onsubmit = () => this.#startExam();
    one(this, "[data-more]").onclick = () => this.#listMore(0)?.focus();
    one(this, "[data-leave]").onclick = () => {
      this.#browse(0);
      one(this, "[name=text]").focus();
    };
    if (query.has("exam")) this.#openExam(query).show(false);
    else this.#browse(0);
  }

  disconnectedCallback() {
    this.#exam?.stop();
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
    const chosen = /** @type {[string, string][]} */ ([...new FormData(this.#filterForm)].filter(([, value]) => value));
    const filter = Object.fromEntries(chosen);
    const answers = filter.state
      ? entriesByKey(ANSWER_ENTRY, isAnswer, traitsOfQuestions(this.#catalogue.index))
      : null;
    this.#matches = this.#filter(filter, (key) => answers?.get(key)?.score ?? null);
    const [count, total] = [this.#matches.length, this.#total].map((number) => number.toLocaleString("en"));
    one(this, ".cb-found").textContent = sayOfBank("found", { count, total });
    one(this, ".cb-results").replaceChildren();
    this.#listMore(fetchDelay);
    this.#offerUnfinishedExam();
    setAddress(new URLSearchParams(chosen));
  }

  /**
   * Lists the next matches by their text, and then puts the live questions in their places. Returns the first.
   * @param {number} fetchDelay
   */
  #listMore(fetchDelay) {
    const results = one(this, ".cb-results");
    const start = results.children.length;
    const rows = this.#matches.slice(start, start + QUESTIONS_AT_A_TIME).map(({ key, words }) => {
      const row = make("div", "", make("p", "cb-waiting", words));
      row.tabIndex = -1;
      return { key, row };
    });
    results.append(...rows.map(({ row }) => row));
    one(this, "[data-more]").hidden = results.children.length >= this.#matches.length;
    if (!start) clearTimeout(this.#fetchTimer);
    this.#fetchTimer = setTimeout(() => {
      rows.forEach(async ({ key, row }, at) => {
        const body = await this.#catalogue.body(key, { number: start + at + 1 }).catch(unavailableNotice);
        if (row.isConnected) row.replaceChildren(body);
      });
    }, fetchDelay);
    return rows[0]?.row;
  }

  #offerUnfinishedExam() {
    const unfinished = storedExams().find(({ finished }) => !finished);
    const button = unfinished && Object.assign(make("button", "cb-button", sayOfBank("resume")), { type: "button" });
    if (button) button.onclick = () => this.#openExam(new URLSearchParams(unfinished.query)).show(true);
    one(this, ".cb-exam-note").replaceChildren(button ?? "");
  }

  #startExam() {
    const settings = new FormData(/** @type {HTMLFormElement} */ (one(this, ".cb-exam-form")));
    const drawn = drawExam(
      this.#matches.filter(isMarkable),
      this.#catalogue.index.pages,
      Number(settings.get("count")),
    );
    if (drawn.length) this.#openExam(examQuery(drawn, String(settings.get("minutes")))).begin(true);
    else one(this, ".cb-exam-note").textContent = sayOfBank("noneToMark");
  }

  /** @param {URLSearchParams} query */
  #openExam(query) {
    // The same question must not be on the page twice, since its fields would share their names.
    one(this, ".cb-results").replaceChildren();
    this.#showBrowser(false);
    setAddress(query);
    return (this.#exam = new ExamSitting(one(this, ".cb-exam"), this.#catalogue, query));
  }
}

/** @param {URLSearchParams} query */
function setAddress(query) {
  history.replaceState(history.state, "", location.pathname + (String(query) && `?${query}`));
}

customElements.define("cb-bank", BankElement);
