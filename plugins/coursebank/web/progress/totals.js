import { one } from "../core/dom.js";
import { numeral, say } from "../core/messages.js";
import { streakLength } from "../core/streak.js";

/** @param {number} points */
export function rounded(points) {
  return numeral(Math.round(points * 10) / 10);
}

/**
 * Fills in the total XP and the streak.
 * @param {HTMLElement} panel
 * @param {import("../core/course.js").Standing} course
 */
export function showTotals(panel, course) {
  const count = streakLength();
  one(panel, "[data-total=xp]").textContent = rounded(course.xp);
  one(panel, "[data-total=streak]").textContent = say("days", { count });
}

/**
 * Runs an action that cannot be undone, once the learner has confirmed it in the panel's dialog.
 * @param {HTMLElement} panel
 * @param {() => void} action
 */
export function afterConfirming(panel, action) {
  const dialog = /** @type {HTMLDialogElement} */ (one(panel, "dialog"));
  one(panel, "[data-ask]").onclick = () => dialog.showModal();
  one(dialog, "[data-cancel]").onclick = () => dialog.close();
  one(dialog, "[data-confirm]").onclick = () => {
    dialog.close();
    action();
  };
}
