// Playing with the keyboard.

import { CELLS, STEPS, stepFrom } from "../game.js";
import { isOn, selectsMany } from "../settings.js";

/** @type {Record<string, import("./moves.js").Mode>} */
const MODE_KEYS = { z: "value", x: "corner_marks", c: "notes", v: "colours" };
const FALSE_RELEASE_MS = 100;

let shiftReleasedAt = -Infinity;
document.addEventListener("keyup", (event) => {
  if (event.key === "Shift") shiftReleasedAt = event.timeStamp;
});

/**
 * @param {HTMLElement} area keys work with the focus in it, or on no control at all
 * @param {import("../board-view.js").BoardView} board
 * @param {import("./keypad.js").Keypad} keypad
 * @param {import("../writing.js").Write} write
 * @param {Record<string, () => void>} shortcuts by key, in lower case, such as "p" or "ctrl+z"
 */
export function listenToKeys(area, board, keypad, write, shortcuts) {
  const refocus = () => board.focus(board.selected, { selection: board.selection });

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} isCommand
   * @returns {boolean} whether the key is one of the board's
   */
  const play = (event, isCommand) => {
    const key = event.key.toLowerCase();
    const typed = digitTyped(event);
    // On a button, Enter and the space bar press it.
    const isOnBoard = !(/** @type {Element} */ (event.target).closest("button, a, summary"));
    if (typed?.digit && (!isCommand || isOn("tools"))) {
      refocus();
      const modifiers = { shiftKey: typed.isShifted, ctrlKey: isCommand, metaKey: false };
      if (!event.repeat) keypad.press(typed.digit, modifiers);
    } else if (/^(backspace|delete)$/.test(key) || (typed && !isCommand)) {
      refocus();
      if (!event.repeat) write([...board.selection], 0, keypad.modeWith(event));
    } else if (event.key in STEPS && (!isCommand || (selectsMany() && key.startsWith("arrow")))) {
      const cell = stepFrom(board.selected, STEPS[event.key]);
      const kept = selectsMany() && (event.shiftKey || isCommand) ? board.selection : [];
      board.focus(cell, { selection: [...kept, cell] });
    } else if (isCommand) {
      if (key !== "a" || !selectsMany()) return false;
      board.focus(board.selected, { selection: event.shiftKey ? undefined : CELLS });
    } else if (key === "enter" && isOnBoard && keypad.chosen !== null) {
      if (!event.repeat) keypad.writeChosen(event);
    } else if (key === " " && isOnBoard && isOn("tools")) {
      if (!event.repeat) keypad.nextMode();
    } else if (key in MODE_KEYS && isOn("tools")) {
      keypad.setMode(MODE_KEYS[key]);
    } else {
      return false;
    }
    return true;
  };

  document.addEventListener("keydown", (event) => {
    const focused = /** @type {Node} */ (event.target);
    if (focused instanceof HTMLInputElement) return;
    if (area.hidden || !(area.contains(focused) || focused.contains(area))) return;
    // Some layouts type "?" with AltGr, which reports as Ctrl and Alt.
    const isAltGraph = event.getModifierState("AltGraph");
    if (event.altKey && !isAltGraph) return;
    const isCommand = (event.ctrlKey || event.metaKey) && !isAltGraph;
    const prefix = isCommand ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const shortcut = shortcuts[prefix + event.key.toLowerCase()];
    if (shortcut) {
      if (isCommand || !event.repeat) shortcut();
    } else if (board.root.hidden || !play(event, isCommand)) {
      return;
    }
    event.preventDefault();
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {{ digit: number, isShifted: boolean } | null}
 */
export function digitTyped(event) {
  const { key, code, shiftKey } = event;
  const isDigit = /^\d$/.test(key);
  const digit = Number(code.at(-1));
  if (/^Numpad\d$/.test(code)) {
    // With Shift, Windows sends the key's arrow, and says just before that Shift was released.
    // With Num Lock on, nothing else makes an arrow of it.
    const wasShiftJustReleased = event.timeStamp - shiftReleasedAt < FALSE_RELEASE_MS;
    const isHidden = !isDigit && (wasShiftJustReleased || event.getModifierState("NumLock"));
    return isDigit || shiftKey || isHidden ? { digit, isShifted: shiftKey || isHidden } : null;
  }
  const isTopRow = /^Digit[1-9]$/.test(code);
  if (isTopRow && (event.ctrlKey || event.metaKey) && !event.altKey)
    return { digit, isShifted: shiftKey };
  // Where Shift is what types the digits, as on AZERTY, it does not mean a mark.
  if (isDigit) return { digit: Number(key), isShifted: false };
  return isTopRow && shiftKey ? { digit, isShifted: true } : null;
}
