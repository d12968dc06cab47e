import { one } from "../core/dom.js";

/**
 * One of its own buttons, and not one that a part inside it has for the same action.
 * @param {HTMLElement} holder
 * @param {string} action
 */
export const buttonOf = (holder, action) => one(holder, `:scope > .cb-actions > [data-action=${action}]`);
