import { make } from "./dom.js";
import { phrasebook } from "./messages.js";

const sayOfLoading = phrasebook({
  notLoaded: "Part of this page has not loaded. Check your connection, then try again or reload the page.",
  again: "Try again",
});

/** Each starts a failed load again. @type {(() => void)[]} */
const retries = [];

export function retryLoads() {
  for (const retry of retries.splice(0)) retry();
}

/**
 * Says that something did not load, with a button to try again.
 * @param {() => void} retry
 */
export function loadNotice(retry = retryLoads) {
  const button = Object.assign(make("button", "cb-button", sayOfLoading("again")), { type: "button", onclick: retry });
  const words = make("p", "", sayOfLoading("notLoaded"));
  words.role = "alert";
  return make("div", "cb-errors cb-not-loaded", words, make("p", "", button));
}

/**
 * What `load` gives, once it succeeds. Until then a notice says so, and the learner can try again.
 * @template T
 * @param {() => Promise<T | null>} load Fails by rejecting, or by giving null.
 * @param {Element} [holder] Where the notice goes. Without one, it goes at the top of the page.
 * @returns {Promise<T>}
 */
export async function untilLoaded(load, holder) {
  for (;;) {
    const value = await load().catch(() => null);
    if (value !== null) return value;
    const notice = loadNotice();
    const top = document.querySelector("cb-page");
    const neighbour = holder ? holder.firstElementChild : top?.nextElementSibling;
    if (!neighbour?.matches(".cb-not-loaded")) holder ? holder.prepend(notice) : top?.after(notice);
    await new Promise((resolve) => retries.push(() => resolve(null)));
    notice.remove();
  }
}
