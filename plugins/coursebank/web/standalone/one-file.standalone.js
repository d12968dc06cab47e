// The host of a page that is away from its site. It runs in the head, before the other scripts.
import { loadScript } from "../core/dom.js";

/**
 * @typedef {object} PageData
 * @property {import("../core/course.js").CourseIndex} index Of the file's own lessons.
 * @property {Record<string, string>} [packed] Libraries, gzipped and in base 64. Without these, they lie in assets/.
 * @property {Record<string, string>} [workers] Their code, by their place in a site.
 * @property {Record<string, string>} [urls] Of what is too large to hold, by its place in a site.
 * @property {string} [scripts] The widgets' own, packed likewise.
 * @property {string} [rest] JSON, packed likewise: the index, and the markup that only scripts use.
 * @property {() => void} [start] Shows the lesson that the URL names, and starts its widgets.
 */

/** @type {any} */
const page = globalThis;
/** @type {PageData} */
const data = page.coursebankPage;

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = followScheme;
followScheme();

function followScheme() {
  document.documentElement.dataset.mdColorScheme = dark.matches ? "slate" : "default";
}

/** @param {string} code */
function workerUrl(code) {
  // A file or a sandbox has no origin, and may not start a module from a blob.
  return origin === "null" || location.protocol === "file:"
    ? `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`
    : URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

/** @param {string} packed */
function unpacked(packed) {
  const bytes = new Response(Uint8Array.from(atob(packed), (char) => char.charCodeAt(0)));
  return new Response(bytes.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {string} packed */
async function run(packed) {
  const text = await unpacked(packed).text();
  document.head.append(Object.assign(document.createElement("script"), { text }));
}

/** @type {Record<string, Promise<void>>} */
const loads = {};
const urls = { ...data.urls };
for (const [uri, code] of Object.entries(data.workers ?? {})) urls[uri] = workerUrl(code);

/** @type {Partial<import("../core/host.js").Host>} */
const host = {
  url: (uri) => urls[uri] ?? (/^https?:/.test(uri) ? uri : location.href.split(/[?#]/)[0] + uri),
  courseIndex: async () => data.index,
  loadLibrary: (path) => (data.packed ? (loads[path] ??= run(data.packed[path])) : loadScript(`assets/${path}`)),
};
page.coursebankHost = host;

data.start = async () => {
  const wanted = new URLSearchParams(location.search).get("page");
  for (const template of document.querySelectorAll("template")) {
    if (template.dataset.page !== wanted) continue;
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    main.replaceChildren(/** @type {Element} */ (main.firstElementChild), template.content);
    document.title = template.dataset.title ?? "";
  }
  const { index, held } = await unpacked(data.rest ?? "").json();
  data.index = index;
  for (const place of document.querySelectorAll("[data-held]")) {
    place.outerHTML = held[Number(place.getAttribute("data-held"))];
  }
  run(data.scripts ?? "");
};

addEventListener(
  "click",
  (event) => {
    const link = /** @type {Element} */ (event.target).closest?.("a");
    const href = link?.getAttribute("href") ?? "";
    // Another site must not take the lesson's place in its frame.
    if (link && parent !== self && /^(https?:)?\/\//.test(href)) link.target ||= "_blank";
    // The file is at hand, so the main script need not look for a copy of it.
    if (link?.download) event.stopPropagation();
  },
  true,
);
