// MkDocs's own search starts a worker, which fetches the index. file:// allows neither, so its script runs in the page.
import { loadScript } from "../core/dom.js";

/** The names that the theme, the search plugin and the offline plugin declare. @type {any} */
const theirs = globalThis;

const searchField = () => document.getElementById("mkdocs-search-query");

class SearchInPage {
  /** @type {(event: {data: unknown}) => void} */
  onmessage = () => {};

  /** @param {string} url */
  constructor(url) {
    this.url = new URL(url, location.href);
  }

  /** @param {{query?: string}} message */
  postMessage({ query }) {
    if (query) return this.onmessage({ data: { results: theirs.search(query) } });
    // Indexing holds up the page, so it waits until someone searches.
    if (new URLSearchParams(location.search).has("q")) this.#start();
    else document.addEventListener("focusin", this.#onFocus);
  }

  /** @param {FocusEvent} event */
  #onFocus = ({ target }) => {
    if (target !== searchField()) return;
    document.removeEventListener("focusin", this.#onFocus);
    this.#start();
  };

  async #start() {
    const load = async (/** @type {string[]} */ names) => {
      for (const name of names) await loadScript(new URL(name, this.url).href);
    };
    await load(["worker.js", "search_index.js"]);
    theirs.postMessage = (/** @type {unknown} */ data) => this.onmessage({ data });
    theirs.loadScripts = async (/** @type {string[]} */ names, /** @type {() => void} */ makeIndex) => {
      await load(names);
      makeIndex();
      // For what was typed in the meantime.
      searchField()?.dispatchEvent(new Event("keyup"));
    };
    theirs.onJSONLoaded.call({ responseText: JSON.stringify(theirs.__index) });
  }
}

if (location.protocol === "file:") theirs.Worker = SearchInPage;
