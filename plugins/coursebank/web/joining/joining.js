import { make, saveAs } from "../core/dom.js";
import { loadLibrary } from "../core/host.js";
import { phrasebook } from "../core/messages.js";
import { filledFiles, filledText, readOutline } from "./pieces.js";

const sayOfJoining = phrasebook({
  preparing: "Preparing the file…",
  saved: "Saved {file}.",
  unavailable: "The questions could not be loaded. Check your connection, and try again.",
  notOffline: "This copy of the site cannot read its own downloads. Use the site on the web, or its offline zip.",
});

/** @param {string} url Of the bundle's outline. */
async function joined(url) {
  const { isText, bytes, read } = await readOutline(url);
  if (isText) return filledText(new TextDecoder().decode(bytes), read);
  await loadLibrary("fflate/fflate.js");
  const { unzipSync, zipSync } = /** @type {any} */ (globalThis).fflate;
  return new Blob([zipSync(await filledFiles(unzipSync(bytes), read), { level: 1 })]);
}

const status = Object.assign(make("span", "cb-quiet cb-joining"), { role: "status" });

document.documentElement.classList.add("cb-joins");
document.addEventListener("click", async ({ target }) => {
  const button = /** @type {Element} */ (target).closest?.("[data-outline]");
  if (!(button instanceof HTMLElement) || button.ariaDisabled) return;
  const { outline = "", file = "" } = button.dataset;
  button.ariaDisabled = "true";
  status.textContent = "";
  button.parentElement?.append(status);
  // A screen reader misses what a live region says as it arrives.
  await new Promise((resolve) => setTimeout(resolve, 100));
  status.textContent = sayOfJoining("preparing");
  const content = await joined(outline).catch(() => null);
  if (content) saveAs(file, content);
  const failure = location.protocol === "file:" ? "notOffline" : "unavailable";
  button.ariaDisabled = null;
  if (status.parentElement !== button.parentElement) button.parentElement?.append(status);
  status.textContent = content ? sayOfJoining("saved", { file }) : sayOfJoining(failure);
});
