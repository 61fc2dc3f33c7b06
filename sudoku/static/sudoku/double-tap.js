// A button that changes the screen puts something else under the finger: a cell, a hint that
// costs points, or the "Give up" of its own question. A double tap's second half must not press it.

export function ignoreStrayTaps() {
  /** @type {Element | null} */
  let pressed = null;
  addEventListener(
    "click",
    (event) => {
      const { target, detail: clickCount } = event;
      if (!(target instanceof Element)) return;
      if (clickCount < 2) {
        pressed = target.closest("#board") ? null : target.closest("button");
      } else if (pressed && hasGivenWay(pressed, target)) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}

/**
 * @param {Element} button
 * @param {Element} target
 */
const hasGivenWay = (button, target) =>
  !button.getClientRects().length || button.closest("dialog") !== target.closest("dialog");
