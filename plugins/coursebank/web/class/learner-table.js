import { make } from "../core/dom.js";
import { LANGUAGE } from "../core/messages.js";
import { percentOf, rounded } from "../progress/totals.js";
import { mean, pointsIn } from "./gradebook.js";
import { sayOfClass } from "./messages.js";

/** @typedef {{name: string, at: number, points: number, scores: (number | null)[]}} Row */

/** @param {number} share */
export const asPercent = (share) => sayOfClass("percent", { number: percentOf(share, 1) });

/**
 * @param {import("./gradebook.js").Learner[]} learners
 * @param {import("./gradebook.js").Column[]} columns
 * @param {import("../core/course.js").CourseIndex} index
 * @returns {Row[]}
 */
export function rowsOf(learners, columns, index) {
  return learners.map((learner) => ({
    name: learner.name,
    at: learner.at,
    points: pointsIn(learner.results, index),
    scores: columns.map((column) => column.scoreOf(learner)),
  }));
}

/** @param {number | null} score */
function scoreCell(score) {
  if (score === null) return make("td", "cb-none", "–");
  const cell = make("td", "", asPercent(score));
  cell.dataset.band = score >= 0.8 ? "high" : score >= 0.5 ? "middle" : "low";
  return cell;
}

/**
 * @param {"row" | "col"} scope
 * @param {Node | string} content
 */
const header = (scope, content) => Object.assign(make("th", "", content), { scope });

/**
 * A heading sorts the table by its column.
 * @param {Row[]} rows In the order of their names.
 * @param {import("./gradebook.js").Column[]} columns
 */
export function learnerTable(rows, columns) {
  const dates = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
  const lines = rows.map(({ name, at, points, scores }, place) => ({
    values: [place, ...scores.map((score) => score ?? -1), points, at],
    element: make(
      "tr",
      "",
      header("row", make("bdi", "", name)),
      ...scores.map(scoreCell),
      make("td", "", rounded(points)),
      make("td", "cb-when", at ? dates.format(at) : "–"),
    ),
  }));
  const body = make("tbody", "", ...lines.map(({ element }) => element));
  const titles = [
    sayOfClass("name"),
    ...columns.map(({ title }) => title),
    sayOfClass("points"),
    sayOfClass("handedIn"),
  ];
  const headings = titles.map((title, at) => {
    const button = Object.assign(make("button", "", make("bdi", "", title)), { type: "button" });
    button.onclick = () => {
      const sign = headings[at].ariaSort === "ascending" ? -1 : 1;
      for (const heading of headings) heading.ariaSort = null;
      headings[at].ariaSort = sign > 0 ? "ascending" : "descending";
      lines.sort((left, right) => sign * (left.values[at] - right.values[at]));
      body.append(...lines.map(({ element }) => element));
    };
    return header("col", button);
  });
  headings[0].ariaSort = "ascending";
  const averages = make(
    "tr",
    "",
    header("row", sayOfClass("average")),
    ...columns.map((_, at) => scoreCell(mean(rows.flatMap(({ scores }) => scores[at] ?? [])))),
    make("td", "", rounded(mean(rows.map(({ points }) => points)) ?? 0)),
    make("td", ""),
  );
  return make(
    "table",
    "cb-gradebook",
    make("thead", "", make("tr", "", ...headings)),
    body,
    make("tfoot", "", averages),
  );
}
