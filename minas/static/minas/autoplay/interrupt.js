// Any key or click stops autoplay, and does nothing else to the game: it must not pick a cell.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 24;

/**
 * A press carries no click count, so a double click is told by its time and place.
 * @param {MouseEvent} click
 * @param {MouseEvent} press
 */
const isDouble = (click, press) =>
  press.timeStamp - click.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(press.screenX - click.screenX, press.screenY - click.screenY) < DOUBLE_CLICK_PIXELS;

/**
 * @param {HTMLElement} starter the button on which a double click counts as one
 * @param {() => boolean} stop answers whether there was anything to stop
 */
export function stopOnAnyInput(starter, stop) {
  /** @type {MouseEvent | null} */
  let startingClick = null;
  let isSecondPress = false;
  let hasPressStopped = false;
  const first = { capture: true };

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // With a new key between them, two clicks are not one gesture.
    if (!event.repeat) startingClick = null;
    hasPressStopped = false;
    isSecondPress = false;
    // A repeat is the key that started the run, still held.
    if (event.repeat || !stop()) return;
    const isForBrowser = event.ctrlKey || event.metaKey || /^(Tab|F\d+)$/.test(event.key);
    // The key may be the first of a password.
    const isForDialog = document.querySelector("dialog[open]");
    if (!isForBrowser && !isForDialog) swallow(event);
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    isSecondPress = startingClick !== null && isDouble(startingClick, event);
    startingClick = null;
    hasPressStopped = !isSecondPress && stop();
  }

  /** @param {MouseEvent} event a screen reader's click has no pointerdown before it */
  function onClick(event) {
    if (isSecondPress) {
      isSecondPress = false;
      return swallow(event);
    }
    const hasStopped = stop() || hasPressStopped;
    hasPressStopped = false;
    if (hasStopped && event.target instanceof Element && event.target.closest(".minas")) {
      swallow(event);
    }
  }

  starter.addEventListener("click", (event) => {
    startingClick = event;
  });
  addEventListener("keydown", onKey, first);
  addEventListener("pointerdown", onPress, first);
  addEventListener("click", onClick, first);
}
