// A 4×4 group of buttons that is one stop for Tab, and is walked with the arrows.

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 };

/**
 * @param {HTMLElement} grid
 * @param {(cell: number) => void} toggle
 */
export function cellButtons(grid, toggle) {
  const buttons = [...grid.querySelectorAll("button")];
  /** @param {HTMLElement} stop */
  const moveStop = (stop) => {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  buttons.forEach((button, index) => {
    button.addEventListener("click", () => toggle(index + 1));
    button.addEventListener("focus", () => moveStop(button));
    button.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons[index + STEPS[event.key]]?.focus();
    });
  });
  moveStop(buttons[0]);
  return buttons;
}
