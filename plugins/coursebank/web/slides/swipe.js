import { isRightToLeft } from "../core/more-dom.js";

const SWIPE_PIXELS = 60;

/**
 * Whether something between the two, such as a wide table, scrolls sideways.
 * @param {Element | null} inner
 * @param {Element} outer
 */
function scrollsSideways(inner, outer) {
  for (; inner && inner !== outer; inner = inner.parentElement) {
    if (inner.scrollWidth > inner.clientWidth + 2 && /auto|scroll/.test(getComputedStyle(inner).overflowX)) return true;
  }
  return false;
}

/**
 * Calls back with 1 for a swipe the way that the text runs, and -1 for one against it.
 * @param {HTMLElement} element
 * @param {(direction: number) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onSwipe(element, listener, signal) {
  /** @type {Touch | null} */
  let from = null;
  /** @param {TouchEvent} event */
  const onStart = ({ target, touches }) => {
    // These take a sideways touch for themselves, as does a page that is zoomed in.
    const touched = /** @type {Element} */ (target);
    const isTaken =
      touched.closest(".cb-grip, .cb-field, math-field, [type=range]") || scrollsSideways(touched, element);
    from = isTaken || touches.length > 1 || (visualViewport?.scale ?? 1) > 1.01 ? null : touches[0];
  };
  /** @param {TouchEvent} event */
  const onEnd = ({ changedTouches: [to] }) => {
    const [across, down] = from ? [to.clientX - from.clientX, to.clientY - from.clientY] : [0, 0];
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down)))
      listener(Math.sign(isRightToLeft(element) ? -across : across));
  };
  element.addEventListener("touchstart", onStart, { signal, passive: true });
  element.addEventListener("touchend", onEnd, { signal });
}
