// Under `coursebank serve`: reloads the page when the site changes, at the same place, and follows it if it moved.
const PLACE = "coursebank-preview-place";
const version = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.version ?? "";
let asking = new AbortController();

/** @param {string | null} moved */
function reload(moved) {
  sessionStorage.setItem(PLACE, JSON.stringify([moved ?? location.pathname, scrollX, scrollY]));
  if (moved) location.replace(moved + location.search + location.hash);
  else location.reload();
}

// A hidden tab does not ask, since a browser opens only a few connections to one server.
async function follow() {
  asking.abort();
  const { signal } = (asking = new AbortController());
  while (!document.hidden && !signal.aborted) {
    try {
      const page = location.pathname;
      const answer = await fetch(`/.preview/changes?${new URLSearchParams({ version, page })}`, { signal });
      const now = await answer.json();
      // Instant navigation may have gone to another page meanwhile.
      if (page === location.pathname && (now.moved || String(now.version) !== version)) return reload(now.moved);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

const [path, left, top] = JSON.parse(sessionStorage.getItem(PLACE) ?? "[]");
sessionStorage.removeItem(PLACE);
if (path === location.pathname) {
  const goBack = () => scrollTo({ left, top, behavior: "instant" });
  goBack();
  // Images and widgets change the page's height, and a theme may go to the URL's anchor.
  addEventListener("load", () => requestAnimationFrame(goBack));
}
document.addEventListener("visibilitychange", follow);
follow();

export {};
