import { loadCatalogue } from "../bank/catalogue.js";
import { traitsOfQuestions } from "../core/course.js";
import { make, one, saveAs } from "../core/dom.js";
import { untilLoaded } from "../core/loading.js";
import { LANGUAGE } from "../core/messages.js";
import { textOfFile } from "../progress/file.js";
import { answersCsv, gradebookCsv } from "./downloads.js";
import { latestByName, readSubmission } from "./files.js";
import { everyResult, examColumns, lessonColumns, marked } from "./gradebook.js";
import { learnerTable, rowsOf } from "./learner-table.js";
import { sayOfClass } from "./messages.js";
import { questionCard } from "./question-card.js";
import { loadQuestion } from "./questions.js";
import { questionFigures } from "./statistics.js";

/**
 * @typedef {import("./gradebook.js").Column} Column
 * @typedef {import("./gradebook.js").Learner} Learner
 * @typedef {import("./questions.js").Question} Question
 * @typedef {import("../core/course.js").CourseIndex} CourseIndex
 */

const CARDS_AT_ONCE = 25;

/**
 * Exams are numbered, and lessons with one title are told apart by their URLs.
 * @param {Column[]} columns
 */
function titled(columns) {
  let number = 0;
  return columns.map((column) => {
    const { kind, title, url } = column;
    if (kind !== "lesson") return { ...column, title: sayOfClass(kind, { number: ++number }) };
    const hasNamesake = columns.some((other) => other !== column && other.title === title);
    return hasNamesake ? { ...column, title: `${title} (${url.replace(/(\/|\/index\.html|\.html)$/, "")})` } : column;
  });
}

/** The teacher's page. It keeps the files in memory, and stores nothing. */
class ClassElement extends HTMLElement {
  /** @type {ReturnType<typeof loadCatalogue> | undefined} */
  #catalogue;
  /** @type {import("./files.js").Submission[]} */
  #submissions = [];
  /** @type {Map<string, import("./files.js").Refusal>} */
  #refused = new Map();
  /** @type {Map<string, Question>} */
  #questions = new Map();

  connectedCallback() {
    this.#catalogue = loadCatalogue(this);
    const picker = /** @type {HTMLInputElement} */ (one(this, "input[type=file]"));
    picker.onchange = () => {
      this.#open([...(picker.files ?? [])]);
      picker.value = "";
    };
    // Files may have been chosen before this script arrived.
    if (picker.files?.length) picker.dispatchEvent(new Event("change"));
    for (const type of ["dragover", "dragleave", "drop"]) document.addEventListener(type, this.#onDrag);
  }

  disconnectedCallback() {
    for (const type of ["dragover", "dragleave", "drop"]) document.removeEventListener(type, this.#onDrag);
  }

  /**
   * The whole page takes a drop, since the browser would open a file that missed in place of the results.
   * @param {Event} event
   */
  #onDrag = (event) => {
    const { type, dataTransfer } = /** @type {DragEvent} */ (event);
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.toggleAttribute("data-dragging", type === "dragover");
    if (type === "drop") this.#open([...dataTransfer.files]);
  };

  /** @param {string} key */
  #questionKeyed = (key) => /** @type {Question} */ (this.#questions.get(key));

  /** @param {File[]} files */
  async #open(files) {
    if (!files.length) return;
    one(this, "[role=status]").textContent = sayOfClass("reading");
    const [catalogue, texts] = await Promise.all([this.#catalogue, Promise.all(files.map(textOfFile))]);
    if (!catalogue) return;
    const { index, items } = catalogue;
    const traits = new Map([...traitsOfQuestions(index)].filter(([key]) => items.has(key)));
    const course = { title: index.pages[0].title, traits };
    const read = files.map(({ name }, at) => readSubmission(name, texts[at], course));
    const submissions = read.filter((each) => typeof each !== "string");
    const sheets = submissions.flatMap(({ answers, exams }) => [answers, ...exams.map((exam) => exam.answers)]);
    const keys = [...new Set(sheets.flatMap((sheet) => [...sheet.keys()]))].filter((key) => !this.#questions.has(key));
    const load = async (/** @type {string} */ key) => this.#questions.set(key, await loadQuestion(catalogue, key));
    await untilLoaded(() => Promise.all(keys.map(load)), this);
    for (const { name } of files) this.#refused.delete(name);
    for (const [at, each] of read.entries()) if (typeof each === "string") this.#refused.set(files[at].name, each);
    this.#submissions.push(...submissions);
    this.#show(index);
  }

  /** @param {CourseIndex} index */
  #show(index) {
    const { counted, replaced } = latestByName(this.#submissions);
    const newKeys = /** @type {HTMLInputElement} */ (one(this, ".cb-new-keys input"));
    const { compare } = new Intl.Collator(LANGUAGE, { numeric: true });
    const learners = counted
      .sort((left, right) => compare(left.name, right.name))
      .map((each) => marked(each, (key, answer) => this.#questionKeyed(key).marker.result(answer, newKeys.checked)));
    const columns = titled([...lessonColumns(learners, index), ...examColumns(counted)]);
    const rows = rowsOf(learners, columns, index);

    this.#nameFiles(counted, replaced);
    this.#explainMarks(learners);
    one(this, ".cb-learners").replaceChildren(learnerTable(rows, columns));
    this.#offerQuestions(learners, columns, counted);
    one(this, ".cb-class-results").hidden = !learners.length;
    one(this, "[role=status]").textContent = sayOfClass("learners", { count: learners.length });

    const stem = this.dataset.name;
    newKeys.onchange = () => this.#show(index);
    one(this, "[data-gradebook]").onclick = () => saveAs(`${stem}-gradebook.csv`, gradebookCsv(rows, columns));
    one(this, "[data-answers]").onclick = () =>
      saveAs(`${stem}-answers.csv`, answersCsv(learners, columns, this.#questionKeyed));
    one(this, "[data-clear]").onclick = () => {
      [this.#submissions, this.#refused, newKeys.checked] = [[], new Map(), false];
      this.#show(index);
      one(this, "[role=status]").textContent = sayOfClass("cleared");
      one(this, "input[type=file]").focus();
    };
  }

  /**
   * @param {import("./files.js").Submission[]} counted
   * @param {import("./files.js").Submission[]} replaced
   */
  #nameFiles(counted, replaced) {
    const notes = [
      ...[...this.#refused].map(([file, reason]) => [file, sayOfClass(reason)]),
      ...counted.flatMap(({ file, damaged }) => (damaged ? [[file, sayOfClass("damaged", { count: damaged })]] : [])),
      ...replaced.map(({ file, name }) => [file, sayOfClass("replaced", { name })]),
    ];
    const items = notes.map(([file, note]) => make("p", "", make("bdi", "", file), " ", note));
    one(this, ".cb-file-notes").replaceChildren(...items);
  }

  /** @param {Learner[]} learners */
  #explainMarks(learners) {
    const sheets = learners.flatMap(({ results, exams }) => [results, ...exams.values()]);
    const results = sheets.flatMap((sheet) => [...sheet.values()]);
    const counts = /** @type {const} */ ([
      ["differs", results.filter(({ differs }) => differs).length],
      ["kept", results.filter(({ basis }) => basis !== "marked").length],
    ]);
    const notes = counts.flatMap(([name, count]) => (count ? [sayOfClass(name, { count })] : []));
    one(this, ".cb-mark-notes").textContent = notes.join(" ");
    const isChecked = !!this.querySelector(".cb-new-keys :checked");
    one(this, ".cb-new-keys").hidden = !isChecked && !results.some(({ basis }) => basis === "rekeyed");
  }

  /**
   * @param {Learner[]} learners
   * @param {Column[]} columns
   * @param {import("./files.js").Submission[]} submissions
   */
  #offerQuestions(learners, columns, submissions) {
    const menu = /** @type {HTMLSelectElement} */ (one(this, "select"));
    const [list, more, chosen] = [one(this, ".cb-analyses"), one(this, "[data-more]"), menu.value];
    const options = columns.map(({ id, title }) => new Option(title, id, false, id === chosen));
    menu.replaceChildren(new Option(sayOfClass("everything"), ""), ...options);
    const showChosen = () => {
      const column = columns.find(({ id }) => id === menu.value);
      const waiting = questionFigures(
        learners.map((learner) => {
          const results = everyResult(learner);
          return { name: learner.name, results, shown: column?.resultsOf(learner) ?? results };
        }),
      );
      const nextCards = () => {
        const cards = waiting
          .splice(0, CARDS_AT_ONCE)
          .map((each) => questionCard(this.#questionKeyed(each.key), each, submissions));
        more.hidden = !waiting.length;
        return cards;
      };
      list.replaceChildren(...nextCards());
      more.onclick = () => {
        const cards = nextCards();
        list.append(...cards);
        one(cards[0], "a").focus();
      };
    };
    menu.onchange = showChosen;
    showChosen();
  }
}

customElements.define("cb-class", ClassElement);
