// Draws a question's Mermaid diagrams whenever they appear, with the site's own copy of Mermaid.
import { make } from "../core/dom.js";

/** @typedef {{render: (id: string, source: string) => Promise<{svg: string}>}} Mermaid */

/**
 * Settles once the site has loaded Mermaid and set it up. If it never does, each diagram stays as its source.
 * @type {Promise<Mermaid>}
 */
const loaded = new Promise((resolve) => {
  const look = () => {
    const { mermaid } = /** @type {any} */ (globalThis);
    if (mermaid?.render) resolve(mermaid);
  };
  // The theme sets Mermaid up as its script loads, so ours waits a turn.
  const lookSoon = () => void setTimeout(look);
  document.addEventListener("load", lookSoon, true);
  if (document.readyState === "complete") lookSoon();
  else addEventListener("load", lookSoon);
});

// Material fetches Mermaid, and gives it the theme's colours, only for a page that has a diagram when it opens.
document.querySelector("cb-page:empty")?.append(make("pre", "mermaid", "graph TD;A"));

let count = 0;

class DiagramElement extends HTMLElement {
  async connectedCallback() {
    const mermaid = await loaded;
    const id = `cb-diagram-${count++}`;
    const source = this.querySelector("code")?.textContent ?? "";
    const drawn = this.shadowRoot ? null : await mermaid.render(id, source).catch(() => null);
    // Mermaid leaves a picture of an error at the end of the page.
    document.getElementById(`d${id}`)?.remove();
    // The source stays inside, so that a copy of this element can draw itself.
    if (drawn && !this.shadowRoot) this.attachShadow({ mode: "open" }).innerHTML = drawn.svg;
  }
}

customElements.define("cb-diagram", DiagramElement);
