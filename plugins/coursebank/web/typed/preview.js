import { loadLibrary } from "../core/host.js";

/** KaTeX, which is fetched only once a learner types math. @returns {Promise<any>} */
export async function browserKatex() {
  await loadLibrary("katex/katex.min.js");
  return /** @type {any} */ (globalThis).katex;
}

/**
 * KaTeX builds its own elements and trusts no command, so a learner's text cannot become markup.
 * @param {any} katex
 * @param {string} tex
 */
export function typesetTyped(katex, tex) {
  const element = document.createElement("span");
  try {
    katex.render(tex, element, { strict: "ignore", maxSize: 10, maxExpand: 100 });
  } catch {
    element.textContent = tex;
  }
  return element;
}
