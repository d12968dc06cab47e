import { all, one } from "../core/dom.js";
import { briefNumeral } from "./results.js";

/**
 * Positions are percentages, so the plot fits any width without being drawn again.
 * @typedef {{x: number, ys: number[], line: string}} Point
 * @typedef {{value: number, words: string}} Tick
 * @typedef {{place: (value: number) => number, ticks: Tick[]}} Scale
 */

// A circle, a square, a triangle and a diamond: series differ by more than colour.
const MARKERS = ["M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", "M-4-4h8v8h-8z", "M0-5.5l5.5 10h-11z", "M0-6l6 6-6 6-6-6z"];
// The least room between two labels on the x axis, for each of their characters, on a phone.
const PERCENT_PER_CHARACTER = 3.4;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} content
 */
function shape(tag, attributes, ...content) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...content);
  return element;
}

/**
 * From a round number below the values to one above them.
 * @param {number[]} values
 * @returns {Scale}
 */
function roundScale(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const isFlat = most - least <= Math.abs(most) * 1e-9;
  const room = isFlat ? Math.abs(most) / 5 || 1 : 0;
  const rough = (most - least + 2 * room) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const [first, last] = [Math.floor((least - room) / step + 1e-9), Math.ceil((most + room) / step - 1e-9)];
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  return {
    place: (value) => (100 * (value / step - first)) / (last - first),
    ticks: ticks.map((value) => ({ value, words: briefNumeral(value) })),
  };
}

/**
 * Over all of a control's values. Those that grow as 1, 10, 100 do are spaced by their ratios.
 * @param {Tick[]} offered
 * @param {boolean} areWords
 * @returns {Scale}
 */
function controlScale(offered, areWords) {
  const sorted = [...offered].sort((left, right) => left.value - right.value);
  if (areWords) {
    const room = Math.max(3, Math.floor(100 / sorted.length / PERCENT_PER_CHARACTER) - 1);
    const shortened = (/** @type {string} */ words) => (words.length > room ? `${words.slice(0, room - 1)}…` : words);
    const ticks = sorted.map(({ value, words }) => ({ value, words: shortened(words) }));
    return { place: (value) => (100 * (value + 0.5)) / sorted.length, ticks };
  }
  const [least, middle, most] = [0, (sorted.length - 1) >> 1, sorted.length - 1].map((at) => sorted[at].value);
  const isSkewed = sorted.length > 2 && middle - least < (most - least) / 4;
  // Zero has no logarithm, so such values are spaced evenly.
  const rank = (/** @type {number} */ value) => sorted.findIndex((tick) => tick.value === value);
  const stretch = !isSkewed ? Number : least > 0 ? Math.log : rank;
  const place = (/** @type {number} */ value) =>
    least === most ? 50 : 4 + (92 * (stretch(value) - stretch(least))) / (stretch(most) - stretch(least));
  let taken = -Infinity;
  const ticks = sorted.filter(({ value, words }) => {
    const half = ((words.length + 1) * PERCENT_PER_CHARACTER) / 2;
    return place(value) - half >= taken && (taken = place(value) + half);
  });
  return { place, ticks };
}

/** @param {HTMLElement} experiment */
export function drawLegend(experiment) {
  all(experiment, ".cb-legend > span > svg").forEach((key, series) =>
    key.append(shape("line", { x1: -14, x2: 14 }), shape("path", { d: MARKERS[series] })),
  );
}

/**
 * @param {HTMLElement} area
 * @param {Point[]} points The latest last.
 * @param {Tick[]} [offered] The values of the control along the x axis, if it is one.
 */
export function drawPlot(area, points, offered, areWords = false) {
  const [svg, latest] = [one(area, "svg"), points.at(-1)];
  one(area, "p").hidden = !!latest;
  if (!latest) return svg.replaceChildren();
  const across = offered ? controlScale(offered, areWords) : roundScale(points.map(({ x }) => x));
  const up = roundScale(points.flatMap(({ ys }) => ys));
  const xOf = (/** @type {number} */ value) => `${across.place(value)}%`;
  const yOf = (/** @type {number} */ value) => `${100 - up.place(value)}%`;
  area.style.setProperty("--cb-margin", `${Math.max(...up.ticks.map(({ words }) => words.length)) + 1}ch`);
  const axes = [
    ...up.ticks.flatMap(({ value, words }) => [
      shape("line", { x1: 0, x2: "100%", y1: yOf(value), y2: yOf(value) }),
      shape("text", { x: -8, y: yOf(value), dy: "0.35em", "text-anchor": "end" }, words),
    ]),
    ...across.ticks.map(({ value, words }) =>
      shape("text", { x: xOf(value), y: "100%", dy: "1.6em", "text-anchor": "middle" }, words),
    ),
  ];
  const sorted = [...points].sort((left, right) => left.line.localeCompare(right.line) || left.x - right.x);
  const series = latest.ys.map((_, at) => {
    const marks = sorted.map((point, position) => {
      const [x, y, next] = [xOf(point.x), yOf(point.ys[at]), sorted[position + 1]];
      return shape(
        "g",
        { class: offered && point.line !== latest.line ? "cb-earlier" : "" },
        next?.line === point.line ? shape("line", { x1: x, y1: y, x2: xOf(next.x), y2: yOf(next.ys[at]) }) : "",
        shape("svg", { x, y }, point === latest ? shape("circle", { r: 10 }) : "", shape("path", { d: MARKERS[at] })),
      );
    });
    return shape("g", { class: `cb-series-${at}` }, ...marks);
  });
  svg.replaceChildren(shape("g", { class: "cb-grid" }, ...axes), ...series.reverse());
}
