// The service worker. It answers from one whole version of the site, and a newer one waits until a page calls it in.

/** The build declares SITE above this, and Workbox after it. @type {any} */
const worker = globalThis;
/** @type {{files: {url: string, revision: string}[], manifest: string, updates: string}} */
// @ts-expect-error
const site = SITE;
const { precaching, rangeRequests, core } = worker.workbox;

/**
 * Adding these here spares every learner who has not saved the site.
 * @param {{response: Response, event: Event}} handled
 */
async function withAppTags({ response, event }) {
  if (event.type !== "fetch" || !response.headers.get("content-type")?.includes("text/html")) return response;
  const [manifest, updates] = [site.manifest, site.updates].map((uri) => new URL(uri, location.href));
  const tags = `<link rel="manifest" href="${manifest}"><script src="${updates}"></script>`;
  // Minifiers leave out the head's own tags.
  const page = (await response.text()).replace(/<\/title>/i, (end) => end + tags);
  return new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } });
}

let saved = 0;
async function reportProgress() {
  const done = ++saved / site.files.length;
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage({ done });
}

/**
 * The list escapes every sign in a name, but a link may leave some as they are, as in logo@2x.png.
 * @param {{url: URL}} asked
 */
function asListed({ url }) {
  const path = url.pathname.slice(new URL(".", location.href).pathname.length);
  const escaped = path.replace(/[^\w.~/%-]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const listed = escaped.replace(/%../g, (code) => code.toUpperCase()).replace(/\/$/, "/index.html");
  const isOurs = url.href.startsWith(new URL(".", location.href).href) && !url.searchParams.has("piece");
  return isOurs ? [new URL(listed, location.href)] : [];
}

precaching.addPlugins([
  new rangeRequests.RangeRequestsPlugin(),
  { handlerWillRespond: withAppTags, cacheDidUpdate: reportProgress },
]);
// A download is always the newest, so its pieces must not come from a version that is waiting to be replaced.
precaching.precacheAndRoute(site.files, { ignoreURLParametersMatching: [/^(?!piece$)/], urlManipulation: asListed });
// A host adds the slash to a folder's URL, and links rely on that.
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  url.pathname += "/";
  const isFolder = asListed({ url }).some(({ href }) => precaching.getCacheKeyForURL(href));
  if (event.request.mode === "navigate" && isFolder) event.respondWith(Response.redirect(url));
});
core.clientsClaim();
worker.addEventListener("message", () => worker.skipWaiting());
