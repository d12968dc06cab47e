import { one } from "../../web/core/dom.js";
import { phrasebook } from "../../web/core/messages.js";

const sayOfMove = phrasebook({
  lifted: "{step}, lifted from place {place} of {count}. Move it with the arrow keys, and drop it with Space.",
  moved: "{step}, now in place {place} of {count}.",
  dropped: "{step}, dropped in place {place} of {count}.",
});

/**
 * Lets the list's steps be moved by buttons, keys, mouse and touch. Each move fires `input`.
 * @param {HTMLElement} list
 * @param {HTMLElement} announcer
 */
export function makeSortable(list, announcer) {
  /** The step that the keyboard holds, and where it came from. @type {{step: HTMLElement, from: number} | null} */
  let held = null;
  const placeOf = (/** @type {Element} */ step) => [...list.children].indexOf(step);
  const stepAt = (/** @type {Event} */ event) =>
    /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(".cb-step"));

  /**
   * @param {"lifted" | "moved" | "dropped"} message
   * @param {HTMLElement} step
   */
  function announce(message, step) {
    announcer.textContent = sayOfMove(message, {
      step: step.dataset.name ?? "",
      place: placeOf(step) + 1,
      count: list.children.length,
    });
  }

  /**
   * Its neighbours are the ones that move, since an element that is moved loses the focus and the pointer.
   * @param {HTMLElement} step
   * @param {number} place
   */
  function move(step, place) {
    const from = placeOf(step);
    while (placeOf(step) > place && step.previousElementSibling) step.after(step.previousElementSibling);
    while (placeOf(step) < place && step.nextElementSibling) step.before(step.nextElementSibling);
    if (placeOf(step) !== from) list.dispatchEvent(new Event("input", { bubbles: true }));
    announce("moved", step);
  }

  /** @param {HTMLElement | null} step */
  function hold(step) {
    const changed = step ?? held?.step;
    if (!changed) return;
    held = step && { step, from: placeOf(step) };
    changed.classList.toggle("cb-lifted", !!step);
    one(changed, ".cb-grip").ariaPressed = String(!!step);
    announce(step ? "lifted" : "dropped", changed);
  }

  list.addEventListener("click", (event) => {
    const step = stepAt(event);
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!step || !button) return;
    if (button.dataset.move) move(step, placeOf(step) + Number(button.dataset.move));
    // A click that no pointer made comes from Space, Enter or a screen reader.
    else if (event.detail === 0) hold(held ? null : step);
  });

  list.addEventListener("keydown", (event) => {
    if (!held) return;
    const now = placeOf(held.step);
    /** @type {Record<string, number>} */
    const places = { ArrowUp: now - 1, ArrowDown: now + 1, Home: 0, End: Infinity, Escape: held.from };
    if (!(event.key in places)) return;
    event.preventDefault();
    move(held.step, places[event.key]);
    held.step.scrollIntoView({ block: "nearest" });
    if (event.key === "Escape") hold(null);
  });

  list.addEventListener("focusout", () => hold(null));

  list.addEventListener("pointerdown", (down) => {
    const step = stepAt(down);
    const target = /** @type {Element} */ (down.target);
    const isDrag = down.pointerType === "mouse" ? !target.closest("[data-move], a") : target.closest(".cb-grip");
    if (!step || down.button || !isDrag) return;
    const grabbedAt = down.clientY - step.getBoundingClientRect().top;
    const drag = new AbortController();
    step.setPointerCapture(down.pointerId);
    step.classList.add("cb-lifted");
    step.addEventListener(
      "pointermove",
      ({ clientY }) => {
        const middleOf = (/** @type {Element} */ other) => other.getBoundingClientRect().top + other.clientHeight / 2;
        const place = [...list.children].filter((other) => other !== step && middleOf(other) < clientY).length;
        if (place !== placeOf(step)) move(step, place);
        step.style.translate = "";
        step.style.translate = `0 ${clientY - grabbedAt - step.getBoundingClientRect().top}px`;
      },
      drag,
    );
    const drop = () => {
      drag.abort();
      step.style.translate = "";
      step.classList.remove("cb-lifted");
    };
    for (const ending of ["pointerup", "pointercancel"]) step.addEventListener(ending, drop, drag);
  });
}
