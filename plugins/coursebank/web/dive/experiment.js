import { all, copyOf, make, one, wordsOf } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { Dial } from "./dial.js";
import { drawLegend, drawPlot } from "./plot.js";
import { shownResult } from "./results.js";
import { changeDive, DiveBlock, diveRecord, predictionOf, setText } from "./state.js";

/**
 * @typedef {object} ExperimentData
 * @property {[name: string, values: any[]][]} controls
 * @property {string[]} outputs
 * @property {any[][]} results For each setting, a value for each output. The last control changes fastest.
 * @property {{x: string, y: string[]} | null} plot
 * @property {string[]} predictions Those that must be committed first.
 */

const sayOfExperiment = phrasebook({
  commitFirst: "Commit your prediction first.",
  runs: { one: "You have made {count} run.", other: "You have made {count} runs." },
  faded: "Bold lines: {setting}. Faded lines are your runs with other settings.",
  lastRun: "Run {number}",
});

class ExperimentElement extends DiveBlock {
  /** @type {ExperimentData} */
  #data = JSON.parse(this.dataset.experiment ?? "");
  #dials = all(this, ".cb-controls > .cb-dial").map((holder) => new Dial(holder, () => {}));
  #lists = all(this, ".cb-list-output").map((holder) => ({
    holder,
    dial: new Dial(one(holder, ".cb-dial"), () => this.#showLists()),
  }));
  // A setting is stored by its values, so that it still counts after the author has added others.
  #names = this.#data.results.map((_, setting) =>
    this.#positionsOf(setting)
      .map((position, at) => `${this.#data.controls[at][0]}=${this.#data.controls[at][1][position]}`)
      .sort()
      .join("&"),
  );
  #settingsByName = new Map(this.#names.map((name, setting) => [name, setting]));
  #shown = "";

  start() {
    this.#dials.forEach((dial, at) => dial.offer(this.#data.controls[at][1]));
    one(this, "[data-run]").onclick = () => this.#run();
    one(this, ".cb-controls").onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement)
        one(this, "[data-run]").click();
    };
    drawLegend(this);
    this.#turnTo(this.runs().settings.at(-1) ?? 0);
  }

  /** How often it was run, and the numbers of the settings, the latest last. */
  runs() {
    const [, count = 0, names = []] = diveRecord().runs.find(([id]) => id === this.dataset.id) ?? [];
    return { count, settings: names.flatMap((name) => this.#settingsByName.get(name) ?? []) };
  }

  show() {
    const { count, settings } = this.runs();
    const isWaiting = this.#data.predictions.some((id) => predictionOf(id) === undefined);
    const state = JSON.stringify([count, settings, isWaiting]);
    if (state === this.#shown) return;
    this.#shown = state;
    /** @type {HTMLButtonElement} */ (one(this, "[data-run]")).disabled = isWaiting;
    setText(one(this, ".cb-said"), isWaiting ? sayOfExperiment("commitFirst") : sayOfExperiment("runs", { count }));
    this.#showLatest(settings.at(-1), count);
    this.#showLists();
    this.#showTable([...settings].sort((left, right) => left - right));
    this.#showPlot(settings);
    for (const hint of all(this, "[data-after]")) {
      const isOpen = count >= Number(hint.dataset.after);
      if (isOpen === hint.hasAttribute("data-open")) continue;
      // The hint and the line that promises it change places.
      const [shown, held] = [one(hint, "div"), /** @type {HTMLTemplateElement} */ (one(hint, "template")).content];
      const wasShown = [...shown.childNodes];
      shown.replaceChildren(held);
      held.append(...wasShown);
      hint.toggleAttribute("data-open", isOpen);
    }
  }

  /** @param {number} setting */
  #positionsOf(setting) {
    let stride = this.#data.results.length;
    return this.#data.controls.map(([, { length }]) => Math.floor(setting / (stride /= length)) % length);
  }

  /** @param {number} setting */
  #turnTo(setting) {
    this.#positionsOf(setting).forEach((position, at) => this.#dials[at].turnTo(position));
  }

  #run() {
    const [unreadable] = this.#dials.filter((dial) => !dial.settle());
    if (unreadable) return unreadable.field.focus();
    const setting = this.#dials.reduce((sum, dial, at) => sum * this.#data.controls[at][1].length + dial.position, 0);
    this.#turnTo(setting);
    const { id = "" } = this.dataset;
    const { count, settings } = this.runs();
    const names = [...settings.filter((other) => other !== setting), setting].map((each) => this.#names[each]);
    changeDive({ runs: [...diveRecord().runs.filter(([other]) => other !== id), [id, count + 1, names]] });
  }

  /**
   * @param {number} setting
   * @param {string | undefined} name
   */
  #output(setting, name = "") {
    return this.#data.results[setting][this.#data.outputs.indexOf(name)];
  }

  /**
   * @param {number | undefined} setting
   * @param {number} number
   */
  #showLatest(setting, number) {
    const values = (setting === undefined ? [] : this.#positionsOf(setting)).flatMap((position, at) => [
      " · ",
      ...copyOf(this.#dials[at].label),
      ` = ${this.#dials[at].wordsFor(position)}`,
    ]);
    one(this, ".cb-setting").replaceChildren(
      setting === undefined ? "" : sayOfExperiment("lastRun", { number }),
      ...values,
    );
    for (const figure of all(this, ".cb-figures > [data-output]")) {
      one(figure, "dd").textContent =
        setting === undefined ? "–" : shownResult(this.#output(setting, figure.dataset.output));
    }
    for (const { holder, dial } of this.#lists) {
      const list = setting === undefined ? [] : this.#output(setting, holder.dataset.output);
      dial.offer(Array.from(list, (_, at) => at + 1));
    }
  }

  #showLists() {
    const setting = this.runs().settings.at(-1);
    for (const { holder, dial } of this.#lists) {
      const value = setting === undefined ? null : this.#output(setting, holder.dataset.output)[dial.position];
      setText(one(holder, "dd"), value === null ? "–" : shownResult(value));
    }
  }

  /** @param {number[]} settings */
  #showTable(settings) {
    const rows = settings.map((setting) => {
      const chosen = this.#positionsOf(setting).map((position, at) => this.#dials[at].wordsFor(position));
      const figures = this.#data.results[setting].filter((value) => !Array.isArray(value));
      const cells = [...chosen, ...figures.map((value) => shownResult(value))];
      return make("tr", "", ...cells.map((cell) => make("td", "", cell)));
    });
    one(this, ".cb-runs tbody").replaceChildren(...rows);
  }

  /** @param {number[]} settings */
  #showPlot(settings) {
    const { plot, controls } = this.#data;
    if (!plot) return;
    const along = controls.findIndex(([name]) => name === plot.x);
    const dial = this.#dials[along];
    /** @type {number[] | undefined} */
    const offered = dial && controls[along][1].map((value, position) => (dial.menu ? position : value));
    const points = settings.map((setting) => {
      const positions = this.#positionsOf(setting);
      return {
        x: offered ? offered[positions[along]] : this.#output(setting, plot.x),
        ys: plot.y.map((name) => this.#output(setting, name)),
        // A line joins only runs that differ in nothing else.
        line: offered ? String(positions.filter((_, at) => at !== along)) : `run ${setting}`,
      };
    });
    const marks = offered?.map((value, position) => ({ value, words: dial.wordsFor(position) }));
    drawPlot(one(this, ".cb-plot-area"), points, marks, !!dial?.menu);
    const others = this.#positionsOf(settings.at(-1) ?? 0).flatMap((position, at) =>
      at === along ? [] : `${wordsOf(this.#dials[at].label)} = ${this.#dials[at].wordsFor(position)}`,
    );
    const hasFaded = offered && new Set(points.map(({ line }) => line)).size > 1;
    one(this, ".cb-faded").textContent = hasFaded ? sayOfExperiment("faded", { setting: others.join("; ") }) : "";
  }
}

/** @param {string | undefined} id */
export function settingsRunIn(id) {
  const experiments = /** @type {ExperimentElement[]} */ (all(document, "cb-experiment"));
  return experiments.find((experiment) => experiment.dataset.id === id)?.runs().settings ?? [];
}

customElements.define("cb-experiment", ExperimentElement);
