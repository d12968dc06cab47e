import { all, make, one } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";
import { followUpdates, removeSavedSite } from "./updating.js";

const sayOfSaving = phrasebook({
  saving: "Saving the course. Keep this page open.",
  saved: "This course is saved, and works with no network. It updates itself when you are online.",
  failed: "The course could not be saved. Check your connection and your free space, and try again.",
  removed: "The saved copy was removed. Your progress is still here.",
});

/** Saves the site for offline use, and says when the browser may erase progress. */
class SavingElement extends HTMLElement {
  async connectedCallback() {
    this.#warnOfErasing();
    const { worker } = this.dataset;
    if (!worker || !location.protocol.startsWith("http") || !navigator.serviceWorker) return;
    const url = new URL(worker, location.href);
    const found = await navigator.serviceWorker.getRegistration().catch(() => undefined);
    const registration = found?.scope === new URL(".", url).href ? found : undefined;
    // The site's author may have a worker of their own, which ours would replace.
    if (registration?.active && registration.active.scriptURL !== url.href) return;
    one(this, "section").hidden = false;
    one(this, "[data-save]").onclick = () => this.#save(url);
    if (registration?.active) this.#showSaved(registration);
  }

  /** @param {URL} url */
  async #save(url) {
    const bar = /** @type {HTMLProgressElement} */ (one(this, "progress"));
    if (!bar.hidden) return;
    Object.assign(bar, { hidden: false, value: 0 });
    this.#say("saving");
    navigator.serviceWorker.onmessage = ({ data }) => (bar.value = data.done);
    navigator.storage?.persist?.().then(() => this.#warnOfErasing());
    try {
      const registration = await navigator.serviceWorker.register(url);
      await activation(registration.installing);
      this.#showSaved(registration);
    } catch {
      this.#say("failed");
    }
    bar.hidden = true;
  }

  /** @param {ServiceWorkerRegistration} registration */
  #showSaved(registration) {
    followUpdates();
    const manifest = Object.assign(make("link", ""), { rel: "manifest", href: this.dataset.manifest });
    if (!document.querySelector("link[rel=manifest]")) document.head.append(manifest);
    this.#say("saved");
    this.#offer("remove").onclick = async () => {
      await removeSavedSite(registration);
      this.#say("removed");
      this.#offer("save");
    };
  }

  /** @param {"save" | "remove"} action */
  #offer(action) {
    const buttons = all(this, "button");
    const hadFocus = buttons.some((button) => button === document.activeElement);
    for (const button of buttons) button.hidden = !(action in button.dataset);
    one(this, "[data-install]").hidden = action === "save";
    const offered = one(this, `[data-${action}]`);
    if (hadFocus) offered.focus();
    return offered;
  }

  /** @param {Parameters<typeof sayOfSaving>[0]} name */
  #say(name) {
    one(this, "[aria-live]").textContent = sayOfSaving(name);
  }

  async #warnOfErasing() {
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    // Every browser on an iPhone is Safari inside, and follows its seven-day rule.
    const isSafari = navigator.vendor.startsWith("Apple") && !isInstalled;
    one(this, "[data-erases=after-a-week]").hidden = !isSafari;
    const isKept = isSafari || isInstalled || (await navigator.storage?.persisted?.());
    one(this, "[data-erases=when-full]").hidden = !!isKept;
  }
}

/** @param {ServiceWorker | null} worker Null if it is active already. */
function activation(worker) {
  return new Promise((resolve, reject) => {
    if (!worker) return resolve(null);
    worker.onstatechange = () => {
      if (worker.state === "activated") resolve(null);
      if (worker.state === "redundant") reject();
    };
  });
}

customElements.define("cb-saving", SavingElement);
