import { one } from "../core/dom.js";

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
