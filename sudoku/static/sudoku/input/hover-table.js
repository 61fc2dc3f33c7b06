// The 3×3 table that follows the mouse: a left click fills, and a right click erases.

import { element } from "../../tabuleiro/dom.js";
import { isOn, selectsMany } from "../settings.js";

/**
 * @param {import("../board-view.js").BoardView} board
 * @param {import("./keypad.js").Keypad} keypad
 * @param {import("../writing.js").Write} write
 */
export function listenToHoverTable(board, keypad, write) {
  const choices = [..."123456789"].map((digit) => element("span", { "data-digit": digit }, digit));
  const table = element("div", { class: "hover-table", "aria-hidden": "true" }, ...choices);
  let isMouse = false;

  /** @param {number} cell */
  const markPresent = (cell) => {
    const [digit, notes, corners] = board.nodeOf(cell).children;
    const present = `${digit.textContent}${notes.textContent}${corners.textContent}`;
    for (const choice of choices)
      choice.classList.toggle("present", present.includes(choice.textContent ?? ""));
  };
  const isSelecting = (/** @type {MouseEvent} */ event) =>
    selectsMany() && (event.ctrlKey || event.metaKey || keypad.isAdding);

  /** @param {PointerEvent} event */
  const follow = (event) => {
    isMouse = event.pointerType === "mouse";
    const cell = board.cellAt(event);
    const isDragging = event.buttons && board.selection.size > 1;
    const isWanted = isMouse && isOn("hoverTable") && !isSelecting(event) && !isDragging;
    if (!isWanted || !board.isEditable(cell)) return table.remove();
    if (table.parentNode !== board.nodeOf(cell)) board.nodeOf(cell).append(table);
    table.classList.remove("spent");
    markPresent(cell);
  };
  board.root.addEventListener("pointermove", follow);
  board.root.addEventListener("pointerdown", follow);
  board.root.addEventListener("pointerleave", () => table.remove());
  board.root.addEventListener("keydown", () => table.remove());

  table.addEventListener("click", (event) => {
    const digit = choices.indexOf(/** @type {HTMLElement} */ (event.target)) + 1;
    if (!digit) return;
    write([board.cellAt(event)], digit, keypad.modeWith(event));
    // Out of the way until the mouse moves, so that the player sees the result.
    table.classList.add("spent");
  });
  board.root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A finger resting on a cell raises this event too, and so does Ctrl-click on a Mac.
    if (!isMouse || !board.cellAt(event) || (selectsMany() && event.ctrlKey)) return;
    write([board.cellAt(event)], 0, "value");
  });
}
