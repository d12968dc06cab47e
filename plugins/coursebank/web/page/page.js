import { updateStandings } from "../core/course.js";
import { all, delivered, loadScript, saveAs } from "../core/dom.js";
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

const MAY_SCROLL = ".katex-display, pre > code, table, .md-typeset__scrollwrap";

/** What is too wide scrolls, and so must be within the keyboard's reach. The rest stays out of its way. */
const scrollers = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth + 2) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

function watchScrollers() {
  for (const each of all(document, MAY_SCROLL)) scrollers.observe(each);
}

// Feedback, and the questions of the bank and of review, arrive later.
new MutationObserver(watchScrollers).observe(document, { childList: true, subtree: true });
watchScrollers();

class PageElement extends HTMLElement {
  connectedCallback() {
    retryLoads();
    updateStandings();
  }
}

customElements.define("cb-page", PageElement);
