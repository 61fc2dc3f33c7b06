// A 4×4 group of buttons that is one stop for Tab, and is walked with the arrows.

const SIDE = 4;

/** @type {Record<string, (row: number, column: number) => [number, number]>} */
const MOVES = {
  ArrowUp: (row, column) => [Math.max(row - 1, 0), column],
  ArrowDown: (row, column) => [Math.min(row + 1, SIDE - 1), column],
  ArrowLeft: (row, column) => [row, Math.max(column - 1, 0)],
  ArrowRight: (row, column) => [row, Math.min(column + 1, SIDE - 1)],
  Home: (row) => [row, 0],
  End: (row) => [row, SIDE - 1],
};

/**
 * @param {HTMLElement} grid
 * @param {(cell: number) => void} pick
 */
export function cellButtons(grid, pick) {
  const buttons = [...grid.querySelectorAll("button")];
  /** @param {HTMLElement} stop */
  const moveStop = (stop) => {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  buttons.forEach((button, index) => {
    button.addEventListener("click", () => pick(index + 1));
    button.addEventListener("focus", () => moveStop(button));
    button.addEventListener("keydown", (event) => {
      if (!(event.key in MOVES) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const [row, column] = MOVES[event.key](Math.floor(index / SIDE), index % SIDE);
      buttons[row * SIDE + column].focus();
    });
  });
  moveStop(buttons[0]);
  return buttons;
}
