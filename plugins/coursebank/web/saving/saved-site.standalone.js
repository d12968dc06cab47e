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

precaching.addPlugins([
  new rangeRequests.RangeRequestsPlugin(),
  { handlerWillRespond: withAppTags, cacheDidUpdate: reportProgress },
]);
precaching.precacheAndRoute(site.files, { ignoreURLParametersMatching: [/./] });
core.clientsClaim();
worker.addEventListener("message", () => worker.skipWaiting());
