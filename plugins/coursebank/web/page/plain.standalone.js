import { all } from "../core/dom.js";

/** Undoes what site/plain_html.py did to carry our markup through a builder. It runs before any widget starts. */
class PlainElement extends HTMLElement {
  connectedCallback() {
    for (const holder of all(document, "[data-cb-held]")) {
      holder.innerHTML = holder.dataset.cbHeld ?? "";
      delete holder.dataset.cbHeld;
    }
    for (const name of ["href", "src", "poster"]) {
      for (const element of all(document, `[data-cb-${name}]`)) {
        element.setAttribute(name, element.getAttribute(`data-cb-${name}`) ?? "");
        element.removeAttribute(`data-cb-${name}`);
      }
    }
    for (const words of all(document, ".cb-words")) words.remove();
    // The page's opening goes last, since slides start from it, and are made of the elements beside it.
    const wrappers = all(document, "[data-cb]").sort((a, b) => +a.contains(this) - +b.contains(this));
    for (const wrapper of wrappers) wrapper.replaceWith(...wrapper.childNodes);
  }
}

customElements.define("cb-plain", PlainElement);
