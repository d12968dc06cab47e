const DOUBLE_CLICK_MS = 500;

/** @type {{button: Element, click: MouseEvent} | null} */
let lastPress = null;

/**
 * A button here often scrolls the page or gives way to another. The second half of a double click must not land on that.
 * @param {MouseEvent} event
 */
function guardSecondClick(event) {
  // A click by keyboard or by script has no count.
  if (!event.detail) return;
  const target = /** @type {Element} */ (event.target);
  if (lastPress && !lastPress.button.contains(target) && isRepeatOf(lastPress.click, event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    const button = target.closest(":is(cb-review, cb-deck, cb-bank) button");
    lastPress = button && { button, click: event };
  }
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isRepeatOf(first, second) {
  // Not every browser counts taps.
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.detail > 1 || (distance < 1 && second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS);
}

addEventListener("mousedown", guardSecondClick, true);
addEventListener("click", guardSecondClick, true);
