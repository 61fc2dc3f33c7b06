// The keypad and the switches beside it: what a digit writes, and which digit is chosen.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce } from "../../tabuleiro/notices.js";
import { colourName, swatch } from "../colours.js";
import { isOn } from "../settings.js";

/** @typedef {import("./moves.js").Mode} Mode */
/** @typedef {{ shiftKey: boolean, ctrlKey: boolean, metaKey: boolean }} Modifiers */

/** @type {Mode[]} */
const MODES = ["value", "corner_marks", "notes", "colours"];

export class Keypad {
  /** @type {Mode} */
  mode = "value";
  /** @type {number | null} With "digit first", what a tap on a cell writes; 0 erases. */
  chosen = null;
  /** Whether a tap adds to the selection, as a click does with Ctrl. */
  isAdding = false;
  #board;
  #write;
  #keys = [...find("#keypad").querySelectorAll("button")];
  #modeButtons = [...find("#modes").querySelectorAll("button")];

  /**
   * @param {import("../board-view.js").BoardView} board
   * @param {import("../writing.js").Write} write
   */
  constructor(board, write) {
    this.#board = board;
    this.#write = write;
    for (const key of this.#keys) {
      const digit = Number(key.dataset.digit);
      if (digit) key.append(swatch(digit));
      key.addEventListener("click", (event) => this.press(digit, event));
    }
    for (const button of this.#modeButtons) {
      button.addEventListener("click", () => this.setMode(/** @type {Mode} */ (button.value)));
    }
    find("#notes").addEventListener("click", () => this.toggleNotes());
    find("#select-many").addEventListener("click", () => {
      this.isAdding = !this.isAdding;
      if (!this.isAdding) board.select(board.selected);
      this.#draw();
    });
    // The keys show what they would write with Shift or Ctrl held.
    const preview = (/** @type {KeyboardEvent} */ event) => {
      if (isOn("tools") && /^(Shift|Control|Meta)$/.test(event.key))
        this.#draw(this.modeWith(event));
    };
    addEventListener("keydown", preview);
    addEventListener("keyup", preview);
    addEventListener("blur", () => this.#draw());
  }

  /**
   * Writes the digit in the selected cells or, with "digit first", chooses it.
   * @param {number} digit
   * @param {Modifiers} modifiers
   */
  press(digit, modifiers) {
    const mode = this.modeWith(modifiers);
    if (isOn("digitFirst") && mode === this.mode) this.choose(digit === this.chosen ? null : digit);
    else this.#write([...this.#board.selection], digit, mode);
  }

  /** @param {number | null} digit */
  choose(digit) {
    this.chosen = digit;
    this.#draw();
    if (digit) announce(gettext("%(digit)s chosen", { digit: this.#nameOf(digit, this.mode) }));
  }

  /** @param {Modifiers} modifiers */
  writeChosen(modifiers) {
    if (this.chosen === null) return;
    this.#write([...this.#board.selection], this.chosen, this.modeWith(modifiers), {
      toggles: true,
    });
  }

  /**
   * @param {Modifiers} modifiers
   * @returns {Mode}
   */
  modeWith({ shiftKey, ctrlKey, metaKey }) {
    if (!isOn("tools")) return shiftKey ? "notes" : this.mode;
    if (ctrlKey || metaKey) return shiftKey ? "colours" : "notes";
    return shiftKey ? "corner_marks" : this.mode;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    this.#draw();
    announce(
      {
        value: gettext("Writing digits"),
        notes: gettext("Writing notes"),
        corner_marks: gettext("Writing corner marks"),
        colours: gettext("Colouring"),
      }[mode],
    );
  }

  toggleNotes() {
    this.setMode(this.mode === "notes" ? "value" : "notes");
  }

  nextMode() {
    this.setMode(MODES[(MODES.indexOf(this.mode) + 1) % MODES.length]);
  }

  /** Nothing stays in force once its switch is out of sight. */
  followSettings() {
    if (!isOn("tools")) {
      this.isAdding = false;
      if (this.mode !== "notes") this.mode = "value";
    }
    if (!isOn("digitFirst")) this.chosen = null;
    for (const part of document.querySelectorAll("[data-tools]")) {
      part.toggleAttribute("hidden", part.getAttribute("data-tools") !== String(isOn("tools")));
    }
    this.#draw();
  }

  #draw(mode = this.mode) {
    find("#keypad").dataset.mode = mode;
    find("#notes").ariaPressed = String(mode === "notes");
    find("#select-many").ariaPressed = String(this.isAdding);
    for (const button of this.#modeButtons) button.ariaPressed = String(button.value === mode);
    for (const key of this.#keys) {
      const digit = Number(key.dataset.digit);
      key.ariaPressed = isOn("digitFirst") ? String(digit === this.chosen) : null;
      if (digit) key.ariaLabel = this.#nameOf(digit, mode);
    }
    this.#board.spotlight(this.mode === "colours" ? 0 : (this.chosen ?? 0));
  }

  /**
   * @param {number} digit
   * @param {Mode} mode
   */
  #nameOf(digit, mode) {
    return mode === "colours" ? `${digit}, ${colourName(digit)}` : String(digit);
  }
}
