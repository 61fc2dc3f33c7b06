// Turns the mouse, the keyboard and the keypad into one thing: a digit for a cell, 0 to erase.

import { element } from "../tabuleiro/dom.js";

/** @typedef {import("./board-view.js").BoardView} BoardView */
/** @typedef {(cell: number, digit: number, options?: { asNote?: boolean }) => void} Enter */

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -8],
  End: [0, 8],
  PageUp: [-8, 0],
  PageDown: [8, 0],
};

/**
 * The 3×3 table that follows the mouse: a left click fills, and a right click erases.
 * @param {BoardView} board
 * @param {Enter} enter
 */
export function listenToPointer(board, enter) {
  const choices = [..."123456789"].map((digit) => element("span", { "data-digit": digit }, digit));
  const table = element("div", { class: "hover-table", "aria-hidden": "true" }, ...choices);
  let isMouse = false;

  /** @param {number} cell */
  const markPresent = (cell) => {
    const [digit, notes] = board.nodeOf(cell).children;
    const present = `${digit.textContent}${notes.textContent}`;
    for (const choice of choices)
      choice.classList.toggle("present", present.includes(choice.textContent ?? ""));
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    isMouse = event.pointerType === "mouse";
    const cell = board.cellAt(event);
    if (!isMouse || !board.isEditable(cell)) return table.remove();
    if (table.parentNode !== board.nodeOf(cell)) board.nodeOf(cell).append(table);
    table.classList.remove("spent");
    markPresent(cell);
  };
  board.root.addEventListener("pointermove", follow);
  board.root.addEventListener("pointerdown", follow);
  board.root.addEventListener("pointerleave", () => table.remove());
  board.root.addEventListener("keydown", () => table.remove());
  board.root.addEventListener("focusin", (event) => board.select(board.cellAt(event)));

  board.root.addEventListener("click", (event) => {
    const digit = digitAt(event);
    if (digit === null) return;
    enter(board.cellAt(event), digit, { asNote: event.shiftKey });
    // Out of the way until the mouse moves, so that the player sees the result.
    table.classList.add("spent");
  });
  board.root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A finger resting on a cell raises this event too.
    if (isMouse && board.cellAt(event)) enter(board.cellAt(event), 0);
  });
}

/**
 * @param {HTMLElement} area keys work with the focus in it, or on no control at all
 * @param {BoardView} board
 * @param {Enter} enter
 * @param {Record<string, () => void>} shortcuts by key, in lower case, such as "p" or "ctrl+z"
 */
export function listenToKeys(area, board, enter, shortcuts) {
  document.addEventListener("keydown", (event) => {
    const focused = /** @type {Node} */ (event.target);
    if (focused instanceof HTMLInputElement) return;
    if (area.hidden || !(area.contains(focused) || focused.contains(area))) return;
    // Some layouts type "?" with AltGr, which reports as Ctrl and Alt.
    const isCommand = event.ctrlKey || event.metaKey || event.altKey;
    // Where Shift is what types the digits, as on AZERTY, it does not mean a note.
    const isShifted = event.shiftKey && /^Digit[1-9]$/.test(event.code) && !/^\d$/.test(event.key);
    if (isCommand && !event.getModifierState("AltGraph")) {
      const chord = `ctrl+${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
      if (event.altKey || !(chord in shortcuts)) return;
      shortcuts[chord]();
    } else if (event.key.toLowerCase() in shortcuts) {
      if (!event.repeat) shortcuts[event.key.toLowerCase()]();
    } else if (board.root.hidden) {
      return;
    } else if (event.key in STEPS) {
      board.focus(stepFrom(board.selected, STEPS[event.key]));
    } else if (isShifted) {
      board.focus();
      enter(board.selected, Number(event.code.at(-1)), { asNote: true });
    } else if (/^(\d|Backspace|Delete)$/.test(event.key)) {
      board.focus();
      enter(board.selected, Number(event.key) || 0);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * @param {HTMLElement} keypad
 * @param {BoardView} board
 * @param {Enter} enter
 */
export function listenToKeypad(keypad, board, enter) {
  keypad.addEventListener("click", (event) => {
    const digit = digitAt(event);
    if (digit !== null) enter(board.selected, digit);
  });
}

/** @param {Event} event */
function digitAt(event) {
  const node = /** @type {Element} */ (event.target).closest("[data-digit]");
  return node && Number(node.getAttribute("data-digit"));
}

/**
 * @param {number} cell
 * @param {[number, number]} step
 */
function stepFrom(cell, [down, right]) {
  const onBoard = (/** @type {number} */ line) => Math.min(8, Math.max(0, line));
  return onBoard(Math.floor((cell - 1) / 9) + down) * 9 + onBoard(((cell - 1) % 9) + right) + 1;
}
