/**
 * Moves a saved site to its newest version. Every open page then loads again, so that none pairs old scripts with new
 * pages. That waits for a moment when it interrupts nothing: before the learner has touched the page, or at a link.
 */
export async function followUpdates() {
  const workers = navigator.serviceWorker;
  if (workers.oncontrollerchange) return;
  let destination = "";
  let isInUse = false;
  let wasSaved = !!workers.controller;
  workers.oncontrollerchange = () => {
    if (wasSaved) destination ? location.assign(destination) : location.reload();
    wasSaved = true;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isInUse = true), true);

  const registration = await workers.ready;
  const switchIfIdle = () => isInUse || registration.waiting?.postMessage("switch");
  const watchInstall = () => registration.installing?.addEventListener("statechange", switchIfIdle);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  switchIfIdle();

  /** @param {MouseEvent} event */
  const switchAtLink = (event) => {
    const link = /** @type {Element} */ (event.target).closest?.("a");
    if (!registration.waiting || !link || !opensAnotherPage(link, event, registration.scope)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    destination = link.href;
    registration.waiting.postMessage("switch");
  };
  addEventListener("click", switchAtLink, true);

  // An installed app may stay open for weeks.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => leaveIfWithdrawn(registration));
  document.addEventListener("visibilitychange", lookForUpdate);
  lookForUpdate();
}

/**
 * @param {HTMLAnchorElement} link
 * @param {MouseEvent} event
 * @param {string} scope
 */
function opensAnotherPage(link, event, scope) {
  const isElsewhere = link.target || link.hasAttribute("download") || event.ctrlKey || event.metaKey || event.shiftKey;
  return !isElsewhere && String(link.href).startsWith(scope) && link.pathname !== location.pathname;
}

/**
 * A site that is now published without a worker would otherwise never change for this learner.
 * @param {ServiceWorkerRegistration} registration
 */
async function leaveIfWithdrawn(registration) {
  const reply = await fetch(registration.active?.scriptURL ?? "", { cache: "no-store" }).catch(() => null);
  if (reply?.status === 404) await removeSavedSite(registration);
}

/** @param {ServiceWorkerRegistration} registration */
export async function removeSavedSite(registration) {
  await registration.unregister();
  // Workbox ends a cache's name with its scope. Other courses on this host have caches of their own.
  for (const name of await caches.keys()) if (name.endsWith(`-${registration.scope}`)) await caches.delete(name);
}
