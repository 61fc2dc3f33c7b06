// Any key or click stops autoplay, and does nothing else to the game: it must not pick a cell.

/**
 * @param {() => boolean} stop answers whether there was anything to stop
 */
export function stopOnAnyInput(stop) {
  let hasPressStopped = false;
  const first = { capture: true };

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    hasPressStopped = false;
    // A repeat is the key that started the run, still held.
    if (event.repeat || !stop()) return;
    const isForBrowser = event.ctrlKey || event.metaKey || /^(Tab|F\d+)$/.test(event.key);
    if (!isForBrowser) swallow(event);
  }

  function onPress() {
    hasPressStopped = stop();
  }

  /** @param {MouseEvent} event a screen reader's comes with no press before it */
  function onClick(event) {
    const hasStopped = stop() || hasPressStopped;
    hasPressStopped = false;
    if (hasStopped && event.target instanceof Element && event.target.closest(".minas")) {
      swallow(event);
    }
  }

  addEventListener("keydown", onKey, first);
  addEventListener("pointerdown", onPress, first);
  addEventListener("click", onClick, first);
}
