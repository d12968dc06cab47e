import { wordsOf } from "../core/dom.js";
import { numberMarks } from "../typed/number-marks.js";
import { csvOf } from "./csv.js";
import { sayOfClass } from "./messages.js";
import { spelledOut } from "./questions.js";

/** @typedef {import("./gradebook.js").Column} Column */

/** In the teacher's time zone, and in a form that every spreadsheet reads. @param {number} at */
const localTime = (at) => (at ? new Date(at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }) : null);

/**
 * @param {import("./learner-table.js").Row[]} rows
 * @param {Column[]} columns
 */
export function gradebookCsv(rows, columns) {
  const titles = columns.map(({ title }) => `${title} (%)`);
  const lines = rows.map(({ name, at, points, scores }) => [
    name,
    ...scores.map((score) => score && 100 * score),
    points,
    localTime(at),
  ]);
  return csvOf(
    [[sayOfClass("name"), ...titles, sayOfClass("points"), sayOfClass("handedIn")], ...lines],
    !!numberMarks(),
  );
}

/**
 * A row for each answer of each learner.
 * @param {import("./gradebook.js").Learner[]} learners
 * @param {Column[]} columns
 * @param {(key: string) => import("./questions.js").Question} questionKeyed
 */
export function answersCsv(learners, columns, questionKeyed) {
  /** @type {Map<Element | string, string>} */
  const known = new Map();
  const inWords = (/** @type {Element | string} */ each) =>
    typeof each === "string" ? each : (known.get(each) ?? known.set(each, wordsOf(each)).get(each));
  const lines = learners.flatMap((learner) =>
    columns.flatMap(({ title, kind, resultsOf }) =>
      resultsOf(learner).map(([key, { score, pieces, variant }]) => {
        const question = questionKeyed(key);
        const given = pieces.map(
          ({ wording, written = "" }) => spelledOut(question, variant, wording).map(inWords).join("") + written,
        );
        const name = kind === "lesson" ? question.name : `${question.lesson} · ${question.name}`;
        return [learner.name, title, name, 100 * score, given.join("\n")];
      }),
    ),
  );
  const titles = /** @type {const} */ (["name", "lesson", "question"]).map((name) => sayOfClass(name));
  return csvOf([[...titles, `${sayOfClass("score")} (%)`, sayOfClass("answer")], ...lines], !!numberMarks());
}
