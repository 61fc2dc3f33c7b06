// The second half of a double tap on a button is dropped. It would switch notes off again, or
// press what the first half put under the finger: a hint that costs points, or "Give up".

export const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 16;

export function ignoreStrayTaps() {
  /** @type {MouseEvent | null} */
  let pressed = null;
  // With a key between them, two clicks are not one gesture.
  addEventListener(
    "keydown",
    () => {
      pressed = null;
    },
    { capture: true },
  );
  addEventListener(
    "click",
    (event) => {
      // A click made with the keyboard has no count.
      if (!(event.target instanceof Element) || !event.detail) return;
      if (pressed && repeats(pressed, event)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        pressed = event.target.closest("button:not([data-repeatable])") ? event : null;
      }
    },
    { capture: true },
  );
}

/**
 * Not every phone counts taps in `detail`, so time and place decide too.
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function repeats(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const isSoon = second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  return distance < DOUBLE_TAP_PIXELS && (isSoon || second.detail === 2);
}
