import { all, copyOf, make, one } from "../core/dom.js";
import { ELEMENT_MARK, isRightToLeft, withElement } from "../core/more-dom.js";
import { phrasebook } from "../core/messages.js";
import { onSwipe } from "./swipe.js";

/** @typedef {{name: string, isContinued?: boolean, heading: Element | null, parts: Set<Element>}} Slide */

const SLIDE_HASH = "#slide-";
/** These keep the arrow keys, however they got the focus. */
const ALWAYS_TAKE_KEYS = "input:not([type=radio], [type=checkbox]), textarea, math-field, .katex-display";

const sayOfSlides = phrasebook({ continued: "{title} (continued)" });

/**
 * One slide for each `h2`, and one more after each rule. Nothing is moved, so questions keep their state.
 * @param {Element[]} content
 */
function slidesOf(content) {
  const first = content.find((part) => part.matches("h1")) ?? null;
  /** @type {Slide[]} */
  const slides = [{ name: "title", heading: first, parts: new Set() }];
  let count = 1;
  for (const [index, part] of content.entries()) {
    const { heading, parts } = slides[slides.length - 1];
    if (part.matches("h2")) {
      count = 1;
      slides.push({ name: part.id || String(slides.length + 1), heading: part, parts: new Set([part]) });
    } else if (!part.matches("hr")) {
      parts.add(part);
    } else if (content[index + 1]?.matches(":not(h2, hr, .cb-footer)")) {
      slides.push({
        name: `${heading?.id}--${++count}`,
        isContinued: true,
        heading,
        parts: new Set(heading ? [heading] : []),
      });
    }
  }
  return slides;
}

/** @param {Slide} slide */
function titleOf({ heading, isContinued }) {
  const title = make("span", "", ...(heading ? copyOf(heading) : []));
  title.querySelector(".headerlink")?.remove();
  return isContinued
    ? make("span", "", ...withElement(sayOfSlides("continued", { title: ELEMENT_MARK }), title))
    : title;
}

class SlidesElement extends HTMLElement {
  /** @type {Slide[]} */
  #slides = [];
  #at = 0;
  /** Holds the listeners of a presentation in progress. @type {AbortController | null} */
  #presenting = null;
  #connected = new AbortController();
  /** A control that was clicked keeps the focus, but the keys that follow are meant for the slides. */
  #wasClicked = false;

  get #stage() {
    return /** @type {HTMLElement} */ (this.parentElement);
  }

  /** Done as each presentation starts, since the theme wraps tables and code after the page loads. */
  #findSlides() {
    if (this.#presenting) return;
    this.#slides = slidesOf([...this.#stage.children].filter((part) => part !== this));
    one(this, "[popover]").replaceChildren(
      ...this.#slides.map((slide, index) => {
        const link = make("a", "", make("span", "cb-number", String(index + 1)), " ", titleOf(slide));
        link.setAttribute("href", SLIDE_HASH + slide.name);
        return link;
      }),
    );
  }

  connectedCallback() {
    one(this, ".cb-present").onclick = () => {
      this.#findSlides();
      this.#show(0);
      // Where there is no full screen, as on an iPhone, the slide still fills the window.
      document.documentElement.requestFullscreen?.().catch(() => {});
    };
    one(this, "[data-exit]").onclick = () => this.#exit();
    for (const button of all(this, "[data-go]"))
      button.onclick = () => this.#show(this.#at + Number(button.dataset.go), false);
    this.#connected = new AbortController();
    const follow = () => this.#follow(location.hash);
    addEventListener("hashchange", follow, this.#connected);
    if (document.readyState === "complete") setTimeout(follow);
    else addEventListener("load", follow, this.#connected);
  }

  disconnectedCallback() {
    this.#connected.abort();
    this.#leave();
  }

  /** @param {string} hash Names a slide or, during a presentation, something on one. */
  #follow(hash) {
    if (!this.isConnected || !(this.#presenting || hash.startsWith(SLIDE_HASH))) return;
    this.#findSlides();
    const target = all(this.#stage, "[id]").find(({ id }) => hash === encodeURI(`#${id}`)) ?? null;
    const isOn = (/** @type {Slide} */ { name, parts }) =>
      hash === encodeURI(SLIDE_HASH + name) || [...parts].some((part) => part.contains(target));
    this.#show(this.#slides.findIndex(isOn));
    if (this.#presenting) target?.scrollIntoView({ block: "nearest" });
  }

  /** @param {MouseEvent} event */
  #onLink = (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link?.hash || link.href.split("#")[0] !== location.href.split("#")[0] || event.ctrlKey || event.metaKey)
      return;
    // The theme would load the page again.
    event.stopPropagation();
    event.preventDefault();
    /** @type {HTMLElement | null} */ (this.querySelector(":popover-open"))?.hidePopover();
    this.#follow(link.hash);
  };

  /** @type {Element[]} */
  #madeInert = [];

  #enter() {
    const presenting = (this.#presenting = new AbortController());
    document.documentElement.classList.add("cb-presenting");
    this.#stage.classList.add("cb-stage");
    this.#stage.tabIndex = 0;
    for (let inner = this.#stage; inner !== document.body && inner.parentElement; inner = inner.parentElement) {
      this.#madeInert.push(
        ...[...inner.parentElement.children].filter(
          (other) => other !== inner && !other.matches("[inert], .ML__keyboard"),
        ),
      );
    }
    for (const other of this.#madeInert) other.setAttribute("inert", "");
    const { signal } = presenting;
    document.addEventListener("keydown", this.#onKey, { signal });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#exit(), { signal });
    this.#stage.addEventListener("pointerdown", () => (this.#wasClicked = true), { signal });
    this.#stage.addEventListener("click", this.#onLink, { signal });
    onSwipe(this.#stage, (direction) => this.#show(this.#at - direction), signal);
  }

  /**
   * @param {number} index
   * @param {boolean} takesFocus
   */
  #show(index, takesFocus = true) {
    const slide = this.#slides[index];
    if (!slide) return;
    if (!this.#presenting) this.#enter();
    this.#at = index;
    for (const part of this.#stage.children)
      part.classList.toggle("cb-offstage", part !== this && !slide.parts.has(part));
    this.#stage.classList.toggle("cb-title-slide", index === 0);
    this.#stage.scrollTop = 0;
    if (takesFocus) this.#stage.focus({ preventScroll: true });
    const count = `${index + 1} / ${this.#slides.length}`;
    one(this, ".cb-slide-count").replaceChildren(count, make("span", "cb-unseen", ": ", titleOf(slide)));
    all(this, "[popover] a").forEach((link, at) => (link.ariaCurrent = at === index ? "true" : null));
    history.replaceState(history.state, "", SLIDE_HASH + slide.name);
  }

  #leave() {
    if (!this.#presenting) return;
    this.#presenting.abort();
    this.#presenting = null;
    for (const other of this.#madeInert.splice(0)) other.removeAttribute("inert");
    document.documentElement.classList.remove("cb-presenting");
    if (document.fullscreenElement) document.exitFullscreen();
  }

  #exit() {
    this.#leave();
    this.#stage.classList.remove("cb-stage", "cb-title-slide");
    this.#stage.removeAttribute("tabindex");
    for (const part of all(this.#stage, ".cb-offstage")) part.classList.remove("cb-offstage");
    history.replaceState(history.state, "", location.pathname + location.search);
    // The reader goes on from the slide that they left.
    const heading = /** @type {HTMLElement | null} */ (this.#at ? this.#slides[this.#at].heading : null);
    heading?.setAttribute("tabindex", "-1");
    (heading ?? one(this, ".cb-present")).focus({ preventScroll: true });
    document.activeElement?.scrollIntoView({ block: "center" });
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    // The theme's own keys would leave the page.
    event.stopPropagation();
    const target = /** @type {Element} */ (event.target);
    if (["Tab", "ArrowUp", "ArrowDown"].includes(event.key)) this.#wasClicked = false;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") return void (this.querySelector(":popover-open") || this.#exit());
    const forward = isRightToLeft(this) ? -1 : 1;
    // A presenter's clicker sends Page Down, which must work even from inside a question.
    /** @type {Record<string, number>} */
    const steps = { PageDown: 1, PageUp: -1 };
    const isLeftBehind = this.#wasClicked && !target.matches(ALWAYS_TAKE_KEYS);
    if (isLeftBehind && event.key === " ") this.#stage.focus({ preventScroll: true });
    if (isLeftBehind || !target.matches(`${ALWAYS_TAKE_KEYS}, [type=radio], select`)) {
      Object.assign(steps, {
        ArrowRight: forward,
        ArrowLeft: -forward,
        Home: -this.#at,
        End: this.#slides.length - 1 - this.#at,
      });
    }
    const { scrollTop, scrollHeight, clientHeight } = this.#stage;
    const hasMoreBelow = scrollTop + clientHeight < scrollHeight - 2;
    if (document.activeElement === this.#stage && (event.shiftKey || !hasMoreBelow))
      steps[" "] = event.shiftKey ? -1 : 1;
    if (!(event.key in steps)) return;
    event.preventDefault();
    this.#show(this.#at + steps[event.key]);
  };
}

customElements.define("cb-slides", SlidesElement);
