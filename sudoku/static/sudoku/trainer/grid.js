// An exercise's board: the selected cell, and what the player has marked.

import { element } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { CELLS, DIGITS, placeOf, STEPS, stepFrom } from "../game.js";

/**
 * @typedef {import("../teaching/drawing.js").Mark} Mark
 * @typedef {{ id: string, technique: string, board: string, candidates: Record<string, number[]>,
 *   asks_for: "placement" | "removals" }} Exercise
 */

export class ExerciseGrid {
  /** @type {Exercise | null} */
  exercise = null;
  /** @type {Mark[]} */
  marks = [];
  #selected = 1;
  /** The digit that stands out wherever it is, or 0. */
  #lit = 0;
  #cells = CELLS.map((cell) => element("div", { role: "gridcell", "data-cell": cell }));

  /** @param {HTMLElement} root */
  constructor(root) {
    const row = (/** @type {number} */ n) => this.#cells.slice(9 * n - 9, 9 * n);
    root.append(...DIGITS.map((n) => element("div", { role: "row" }, ...row(n))));
    let isMouse = false;
    root.addEventListener("pointerdown", (event) => {
      isMouse = event.pointerType === "mouse";
    });
    this.#cells.forEach((node, index) => {
      node.addEventListener("click", ({ target }) => {
        // A candidate is too small for a finger, which uses the keypad.
        const digit = isMouse && target instanceof HTMLElement && target.dataset.candidate;
        this.select(index + 1);
        if (digit) this.enter(Number(digit));
      });
    });
  }

  /** @param {Exercise} exercise */
  show(exercise) {
    this.exercise = exercise;
    this.marks = [];
    this.#lit = 0;
    this.select(exercise.board.indexOf("0") + 1);
  }

  /** @param {number} cell */
  select(cell) {
    this.#selected = cell;
    this.#lit = Number(this.exercise?.board[cell - 1]) || this.#lit;
    this.#draw();
    this.#cells[cell - 1].focus({ preventScroll: true });
  }

  /**
   * Marks a digit in the selected cell, or takes the mark back. Where it cannot go, it lights up.
   * @param {number} value
   */
  enter(value) {
    if (!this.exercise) return;
    const cell = this.#selected;
    const candidates = this.exercise.candidates[cell];
    const others = this.marks.filter((mark) => mark.cell !== cell || mark.value !== value);
    if (others.length < this.marks.length) this.marks = others;
    else if (candidates && this.#isPlacing) this.marks = [{ cell, value }];
    else if (candidates?.includes(value)) this.marks.push({ cell, value });
    else this.#lit = this.#lit === value ? 0 : value;
    this.#draw();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was the board's
   */
  press({ key, code }) {
    // By `code` too, for layouts on which the digits need Shift.
    const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
    if (digit) {
      this.enter(Number(digit));
    } else if (key in STEPS) {
      this.select(stepFrom(this.#selected, STEPS[key]));
    } else if (["Backspace", "Delete", "0"].includes(key)) {
      this.marks = this.marks.filter((mark) => mark.cell !== this.#selected);
      this.#draw();
    } else {
      return false;
    }
    return true;
  }

  get #isPlacing() {
    return this.exercise?.asks_for === "placement";
  }

  #draw() {
    this.#cells.forEach((node, index) => {
      const isSelected = index + 1 === this.#selected;
      const [label, ...children] = this.#contents(index + 1);
      node.tabIndex = isSelected ? 0 : -1;
      node.setAttribute("aria-selected", String(isSelected));
      node.setAttribute(
        "aria-label",
        `${gettext("r%(row)sc%(column)s", placeOf(index + 1))}: ${label}`,
      );
      node.replaceChildren(...children);
    });
  }

  /**
   * @param {number} cell
   * @returns {[string, ...HTMLElement[]]} in words, and as it is drawn
   */
  #contents(cell) {
    const given = Number(this.exercise?.board[cell - 1]);
    const marked = this.marks.filter((mark) => mark.cell === cell).map((mark) => mark.value);
    const lit = (/** @type {number} */ digit) => (digit === this.#lit ? " lit" : "");
    if (given)
      return [String(given), element("b", { class: `filled${lit(given)}` }, String(given))];
    if (this.#isPlacing) {
      // With the candidates on show there would be nothing to find.
      if (!marked.length) return [gettext("no digit")];
      const label = gettext("your answer, %(digit)s", { digit: marked[0] });
      return [label, element("b", { class: "filled answer" }, String(marked[0]))];
    }
    const candidates = this.exercise?.candidates[cell] ?? [];
    const words = candidates.map((digit) =>
      marked.includes(digit) ? gettext("%(digit)s struck out", { digit }) : digit,
    );
    const drawn = DIGITS.map((digit) => {
      if (!candidates.includes(digit)) return element("span");
      const kind = marked.includes(digit) ? "struck" : lit(digit);
      return element("span", { class: kind, "data-candidate": digit }, String(digit));
    });
    return [gettext("candidates %(digits)s", { digits: words.join(", ") }), ...drawn];
  }
}
