import { updateStandings } from "../core/course.js";
import { delivered, loadScript, saveAs } from "../core/dom.js";
import { siteUrl } from "../core/host.js";
import { retryLoads, untilLoaded } from "../core/loading.js";

addEventListener("online", retryLoads);

// The scripts that a page names for its widgets. Those of `loadScript` report to their callers.
document.addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement) || target.onerror) return;
    if (!target.src.startsWith(siteUrl("assets/coursebank/"))) return;
    untilLoaded(() => loadScript(target.src));
    // Material's instant navigation waits for this before it finishes the page.
    target.dispatchEvent(new Event("load"));
  },
  true,
);

// From file://, a link to a text file opens it in place of the page, whatever its `download` says.
document.addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest?.("a.cb-download");
  if (location.protocol !== "file:" || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const content = await delivered(`${link.href}.js`).catch(() => null);
  if (content === null) return location.assign(link.href);
  const bytesOrText = content.base64 ? Uint8Array.from(atob(content.base64), (char) => char.charCodeAt(0)) : content;
  saveAs(decodeURIComponent(link.pathname.split("/").pop() ?? ""), bytesOrText);
});

/** A formula that is too wide scrolls, and so must be within the keyboard's reach. The others stay out of its way. */
const wideFormulas = new ResizeObserver((changes) => {
  const widths = changes.map(({ target }) => ({ target, scrolls: target.scrollWidth > target.clientWidth + 2 }));
  for (const { target, scrolls } of widths) {
    if (scrolls) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

class PageElement extends HTMLElement {
  connectedCallback() {
    for (const formula of document.querySelectorAll(".katex-display")) wideFormulas.observe(formula);
    retryLoads();
    updateStandings();
  }

  disconnectedCallback() {
    wideFormulas.disconnect();
  }
}

customElements.define("cb-page", PageElement);
