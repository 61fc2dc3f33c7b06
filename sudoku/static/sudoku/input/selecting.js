// Selecting cells with a mouse or a finger: a click, a drag, Ctrl-click and a double click.

import { preventFling } from "../../tabuleiro/dom.js";
import { DOUBLE_TAP_MS } from "../double-tap.js";
import { isOn, selectsMany } from "../settings.js";

/** @typedef {import("../board-view.js").BoardView} BoardView */

const STRIDE_PIXELS = 4;

/**
 * @param {BoardView} board
 * @param {import("./keypad.js").Keypad} keypad
 */
export function listenToSelecting(board, keypad) {
  const { root } = board;
  /** @type {{ last: PointerEvent, removes: boolean } | null} */
  let drag = null;
  let lastTap = { cell: 0, time: 0, digit: keypad.chosen };

  /**
   * @param {number} cell
   * @param {boolean} removes
   */
  const reach = (cell, removes) => {
    const others = [...board.selection].filter((other) => other !== cell);
    board.focus(cell, { selection: removes ? others : [...others, cell], preventScroll: true });
  };
  // With a digit chosen, the modifiers say what it writes.
  const isAdding = (/** @type {MouseEvent} */ event) =>
    keypad.chosen === null &&
    (keypad.isAdding || event.ctrlKey || event.metaKey || (event.shiftKey && !isOn("hoverTable")));

  preventFling(root);
  root.addEventListener("focusin", (event) => {
    const cell = board.cellAt(event);
    if (cell && cell !== board.selected) board.select(cell);
  });
  root.addEventListener("pointerdown", (event) => {
    const cell = board.cellAt(event);
    drag = null;
    if (!cell || event.button || !event.isPrimary || !selectsMany()) return;
    drag = { last: event, removes: isAdding(event) && board.selection.has(cell) };
    if (!isAdding(event)) board.select(cell);
    reach(cell, drag.removes);
  });
  // The browser would move the focus again, on a touch screen perhaps to a neighbour.
  root.addEventListener("mousedown", (event) => {
    if (selectsMany() && !event.button && board.cellAt(event)) event.preventDefault();
  });
  addEventListener("pointermove", (event) => {
    if (!drag || event.pointerId !== drag.last.pointerId || !event.buttons) return;
    for (const cell of cellsCrossed(root.getBoundingClientRect(), drag.last, event)) {
      if (cell !== board.selected) reach(cell, drag.removes);
    }
    drag.last = event;
  });
  addEventListener("pointercancel", () => {
    drag = null;
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== drag?.last.pointerId) return;
    drag = null;
    const cell = board.selection.size === 1 ? board.selected : 0;
    const tap = { cell, time: event.timeStamp, digit: keypad.chosen };
    const isSoon = tap.time - lastTap.time < DOUBLE_TAP_MS;
    const isDouble = cell && cell === lastTap.cell && tap.digit === lastTap.digit && isSoon;
    lastTap = tap;
    // The second half of a double tap would erase what the first wrote.
    if (!isDouble) keypad.writeChosen(event);
    else if (keypad.chosen === null && !isAdding(event) && !root.querySelector(".hover-table")) {
      board.select(cell, board.cellsLike(cell));
    }
  });
}

/**
 * A quick drag raises few events, so the line between two is followed. The corners of a cell
 * do not count, or no drag could go diagonally.
 * @param {DOMRect} box of the board
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function cellsCrossed(box, from, to) {
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const strides = Math.ceil(Math.hypot(right, down) / STRIDE_PIXELS);
  const cells = new Set();
  for (let stride = 1; stride <= strides; stride++) {
    const x = (9 * (from.clientX + (right * stride) / strides - box.left)) / box.width;
    const y = (9 * (from.clientY + (down * stride) / strides - box.top)) / box.height;
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < 9;
    const isCorner = Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5) > 0.65;
    if (isInside && !isCorner) cells.add(Math.floor(y) * 9 + Math.floor(x) + 1);
  }
  return cells;
}
