import { all, one } from "../core/dom.js";
import { numeral, phrasebook } from "../core/messages.js";
import { settingsRunIn } from "./experiment.js";
import { roundedResult, shownResult } from "./results.js";
import { DiveBlock, predictionOf } from "./state.js";

const sayOfVerdict = phrasebook({
  above: "Your prediction was {gap} above the result.",
  below: "Your prediction was {gap} below the result.",
  same: "Your prediction matches the result.",
});

class VerdictElement extends DiveBlock {
  /** @type {number | undefined} */
  #shown;

  show() {
    const hasRun = settingsRunIn(this.dataset.experiment).includes(Number(this.dataset.setting));
    const prediction = hasRun ? predictionOf(this.dataset.prediction) : undefined;
    if (prediction === this.#shown) return;
    this.#shown = prediction;
    const region = one(this, "[role=status]");
    one(this, ".cb-pending").hidden = prediction !== undefined;
    if (prediction === undefined) return region.replaceChildren();
    region.replaceChildren(/** @type {HTMLTemplateElement} */ (one(this, "template")).content.cloneNode(true));
    const [own, ...results] = all(region, "dd");
    own.textContent = numeral(prediction);
    for (const result of results) result.textContent = shownResult(Number(result.dataset.value));
    // From the result as it is shown, so that the three numbers add up.
    const gap = prediction - roundedResult(Number(results[0].dataset.value));
    const side = gap > 0 ? "above" : gap < 0 ? "below" : "same";
    one(region, ".cb-judgement").textContent = sayOfVerdict(side, { gap: shownResult(Math.abs(gap)) });
  }
}

customElements.define("cb-verdict", VerdictElement);
