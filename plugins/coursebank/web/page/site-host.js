// A site as the host: files lie below its root, and progress is kept in the browser's local storage.
import { delivered, loadScript } from "../core/dom.js";
import { host, siteUrl } from "../core/host.js";
import { announceChange, FORMAT_VERSION } from "../core/store.js";

const scriptUrl = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const pageData = () => /** @type {HTMLElement | null} */ (document.querySelector("cb-page"))?.dataset;

// Our script lies two folders below the site's root.
host.url ??= (uri) => new URL(uri, new URL("../..", scriptUrl)).href;
host.loadLibrary ??= (path) => loadScript(siteUrl(`assets/coursebank/${path}`));

let indexUri = "";
host.courseIndex ??= async () => {
  indexUri = pageData()?.course ?? indexUri;
  return indexUri ? delivered(siteUrl(indexUri)) : null;
};

/** @returns {import("../core/host.js").Storage} */
function browserStorage() {
  const root = new URL(siteUrl(""));
  let known = "";
  // Sites on one origin are told apart by their paths. An unzipped site can move, so it goes by its name.
  const prefix = () =>
    (known ||= `coursebank:${FORMAT_VERSION}:${root.protocol === "file:" ? pageData()?.site : root.pathname}:`);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(prefix())) announceChange(key?.slice(prefix().length) ?? "", true);
  });
  // A page that comes back from the browser's history heard of no change while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && announceChange("", true));
  return {
    get: (name) => localStorage.getItem(prefix() + name),
    set: (name, text) => localStorage.setItem(prefix() + name, text),
    remove: (name) => localStorage.removeItem(prefix() + name),
    names: () =>
      Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix()) ? key.slice(prefix().length) : [])),
  };
}

host.storage ??= browserStorage();
