import { all, make, one, wordsOf } from "../core/dom.js";
import { phrasebook } from "../core/messages.js";

/** @typedef {{name: string, title: string, heading: Element | null, parts: Set<Element>}} Slide */

const SLIDE_HASH = "#slide-";
const SWIPE_PIXELS = 60;

const sayOfSlides = phrasebook({ continued: "{title} (continued)", count: "{number} / {count}" });

/**
 * One slide for each `h2`, and one more after each rule. Nothing is moved, so questions keep their state.
 * @param {Element[]} content
 */
function slidesOf(content) {
  /** @param {Element | null} heading */
  const titleOf = (heading) => (heading ? wordsOf(heading).replace(/\s*¶$/, "") : "");
  const first = content.find((part) => part.matches("h1")) ?? null;
  /** @type {Slide[]} */
  const slides = [{ name: "title", title: titleOf(first), heading: first, parts: new Set() }];
  let count = 1;
  for (const [index, part] of content.entries()) {
    const { heading, parts } = slides[slides.length - 1];
    if (part.matches("h2")) {
      count = 1;
      slides.push({ name: part.id || String(slides.length + 1), title: titleOf(part), heading: part, parts: new Set([part]) });
    } else if (!part.matches("hr")) {
      parts.add(part);
    } else if (content[index + 1]?.matches(":not(h2, hr, .cb-footer)")) {
      const title = sayOfSlides("continued", { title: titleOf(heading) });
      slides.push({ name: `${heading?.id}--${++count}`, title, heading, parts: new Set(heading ? [heading] : []) });
    }
  }
  return slides;
}

class SlidesElement extends HTMLElement {
  /** @type {Slide[]} */
  #slides = [];
  #at = 0;
  /** Holds the listeners of a presentation in progress. @type {AbortController | null} */
  #presenting = null;
  #connected = new AbortController();

  get #stage() {
    return /** @type {HTMLElement} */ (this.parentElement);
  }

  connectedCallback() {
    this.#slides = slidesOf([...this.#stage.children].filter((part) => part !== this));
    const outline = one(this, "[popover]");
    outline.replaceChildren(
      ...this.#slides.map((slide, index) => {
        const link = make("a", "", make("span", "cb-number", String(index + 1)), " ", slide.title);
        link.setAttribute("href", SLIDE_HASH + slide.name);
        link.onclick = (event) => {
          // The theme would look for an anchor of that name.
          event.stopPropagation();
          event.preventDefault();
          outline.hidePopover();
          this.#show(index);
        };
        return link;
      }),
    );
    one(this, ".cb-present").onclick = () => {
      this.#show(0);
      // Where there is no full screen, as on an iPhone, the slide still fills the window.
      document.documentElement.requestFullscreen?.().catch(() => {});
    };
    one(this, "[data-exit]").onclick = () => this.#exit();
    for (const button of all(this, "[data-go]")) button.onclick = () => this.#show(this.#at + Number(button.dataset.go), false);
    this.#connected = new AbortController();
    addEventListener("hashchange", this.#followLink, this.#connected);
    this.#followLink();
  }

  disconnectedCallback() {
    this.#connected.abort();
    this.#leave();
  }

  #followLink = () => {
    const index = this.#slides.findIndex(({ name }) => location.hash === encodeURI(SLIDE_HASH + name));
    if (index >= 0) return this.#show(index);
    const target = this.#presenting && document.getElementById(location.hash.slice(1));
    if (target) this.#show(this.#slides.findIndex(({ parts }) => [...parts].some((part) => part.contains(target))));
  };

  /** @type {Element[]} */
  #madeInert = [];

  #enter() {
    const presenting = (this.#presenting = new AbortController());
    document.documentElement.classList.add("cb-presenting");
    this.#stage.classList.add("cb-stage");
    this.#stage.tabIndex = 0;
    for (let inner = this.#stage; inner !== document.body && inner.parentElement; inner = inner.parentElement) {
      this.#madeInert.push(...[...inner.parentElement.children].filter((other) => other !== inner && !other.matches("[inert], .ML__keyboard")));
    }
    for (const other of this.#madeInert) other.setAttribute("inert", "");
    const { signal } = presenting;
    document.addEventListener("keydown", this.#onKey, { signal });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#exit(), { signal });
    this.#stage.addEventListener("touchstart", this.#onTouch, { signal, passive: true });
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
    for (const part of this.#stage.children) part.classList.toggle("cb-offstage", part !== this && !slide.parts.has(part));
    this.#stage.classList.toggle("cb-title-slide", index === 0);
    this.#stage.scrollTop = 0;
    if (takesFocus) this.#stage.focus({ preventScroll: true });
    const count = sayOfSlides("count", { number: index + 1, count: this.#slides.length });
    one(this, ".cb-slide-count").replaceChildren(count, make("span", "cb-unseen", `: ${slide.title}`));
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
    one(this, ".cb-present").focus({ preventScroll: true });
    this.#slides[this.#at].heading?.scrollIntoView({ block: "center" });
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    // The theme's own keys would leave the page.
    event.stopPropagation();
    const target = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") return void (this.querySelector(":popover-open") || this.#exit());
    const forward = getComputedStyle(this).direction === "rtl" ? -1 : 1;
    // A presenter's clicker sends Page Down, which must work even from inside a question.
    /** @type {Record<string, number>} */
    const steps = { PageDown: 1, PageUp: -1 };
    if (!target.matches("input, textarea, select, math-field, .katex-display")) {
      Object.assign(steps, { ArrowRight: forward, ArrowLeft: -forward, Home: -this.#at, End: this.#slides.length - 1 - this.#at });
    }
    const { scrollTop, scrollHeight, clientHeight } = this.#stage;
    const hasMoreBelow = scrollTop + clientHeight < scrollHeight - 2;
    if (target === this.#stage && (event.shiftKey || !hasMoreBelow)) steps[" "] = event.shiftKey ? -1 : 1;
    if (!(event.key in steps)) return;
    event.preventDefault();
    this.#show(this.#at + steps[event.key]);
  };

  /** @param {TouchEvent} start */
  #onTouch = (start) => {
    const target = /** @type {Element} */ (start.target);
    // These take a sideways touch for themselves.
    const isTaken = target.closest(".cb-grip, .cb-field, math-field, pre, table, .katex-display[tabindex]");
    if (isTaken || start.touches.length > 1 || (visualViewport?.scale ?? 1) > 1.01) return;
    const [from] = start.touches;
    const onEnd = (/** @type {TouchEvent} */ { changedTouches: [to] }) => {
      const across = to.clientX - from.clientX;
      const isSwipe = Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(to.clientY - from.clientY));
      if (isSwipe && to.identifier === from.identifier) this.#show(this.#at - Math.sign(across));
    };
    this.#stage.addEventListener("touchend", onEnd, { once: true });
  };
}

customElements.define("cb-slides", SlidesElement);
