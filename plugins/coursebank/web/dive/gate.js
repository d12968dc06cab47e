import { all, one } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { ANSWER_ENTRY, isAnswer } from "../core/records.js";
import { readEntry } from "../core/store.js";
import { settingsRunIn } from "./experiment.js";
import { DiveBlock, setText } from "./state.js";

const sayOfGate = phrasebook({ met: "Met", unmet: "Not met yet" });

/** @param {HTMLElement} condition */
function standingOfCondition({ dataset }) {
  if (dataset.key) {
    const answer = readEntry(ANSWER_ENTRY + dataset.key, isAnswer);
    return answer?.solved || answer?.score === 1 ? "met" : "unmet";
  }
  const meeting = new Set(JSON.parse(dataset.settings ?? ""));
  return settingsRunIn(dataset.experiment).some((setting) => meeting.has(setting)) ? "met" : "unmet";
}

export function areGatesMet() {
  const conditions = all(document, "cb-gate .cb-condition");
  return conditions.length > 0 && conditions.every((condition) => standingOfCondition(condition) === "met");
}

class GateElement extends DiveBlock {
  show() {
    const conditions = all(this, ".cb-condition");
    for (const condition of conditions) {
      setText(one(condition, ".cb-standing-of"), sayOfGate((condition.dataset.met = standingOfCondition(condition))));
    }
    const state = conditions.every(({ dataset }) => dataset.met === "met") ? "met" : "unmet";
    setText(one(this, ".cb-badge"), sayOfGate((this.dataset.state = state)));
  }
}

customElements.define("cb-gate", GateElement);
