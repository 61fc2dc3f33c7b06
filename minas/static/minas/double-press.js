// The main buttons take each other's place and pass the focus on, so the second half of a double
// press would land on the next one: cash out, then stake again. Two presses with any other input
// between them are not a double press.

import { find } from "../tabuleiro/dom.js";

const DOUBLE_PRESS_MS = 500;

/** @type {KeyboardEvent | null} the latest key, if it pressed one of those buttons */
let lastPress = null;
/** @type {PointerEvent | null} the latest touch, if it was on one of them */
let lastTouch = null;
let isSecondTouch = false;

/** @param {Event} event */
const isOnButton = ({ target }) => target instanceof Element && target.closest(".actions .primary");

/**
 * @param {Event | null} first
 * @param {Event} second
 */
const isDouble = (first, second) =>
  first !== null && second.timeStamp - first.timeStamp < DOUBLE_PRESS_MS;

/**
 * @param {string} selector
 * @param {() => void} act
 */
export function onSingleClick(selector, act) {
  find(selector).addEventListener("click", ({ detail }) => {
    // A key's click, or a script's, has a count of 0.
    if (detail === 0 || (detail === 1 && !isSecondTouch)) act();
  });
}

/** @param {PointerEvent} event not every browser counts taps as it counts clicks */
function onPointer(event) {
  lastPress = null;
  const isTouch = event.pointerType === "touch";
  isSecondTouch = isTouch && isDouble(lastTouch, event);
  lastTouch = isTouch && isOnButton(event) && !isSecondTouch ? event : null;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!event.repeat) lastTouch = null;
  const isPress = event.key === "Enter" || event.key === " ";
  if (isPress && isDouble(lastPress, event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  // A mine, or an automatic cash-out, leaves the focus on its cell, so cells need no guard.
  lastPress = isPress && isOnButton(event) ? event : null;
}

// On import, so as to come before autoplay's listener, for which any key means stop.
addEventListener("keydown", onKey, { capture: true });
addEventListener("pointerdown", onPointer, { capture: true });
addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement) lastPress = null;
});
