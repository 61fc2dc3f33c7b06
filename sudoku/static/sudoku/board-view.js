// Draws a board, and keeps its selection. It knows nothing of input or of the server.

import { element } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { BLANK, sees } from "./game.js";

export class BoardView {
  selected = 1;
  /** @type {HTMLElement[]} */
  #cells = [];
  #digits = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    for (let row = 0; row < 9; row++) {
      const cells = Array.from({ length: 9 }, (_, column) =>
        element(
          "div",
          { role: "gridcell", class: "cell", "data-cell": row * 9 + column + 1, tabindex: -1 },
          element("span", { class: "digit" }),
          element("span", { class: "notes", "aria-hidden": "true" }),
        ),
      );
      this.#cells.push(...cells);
      root.append(element("div", { role: "row" }, ...cells));
    }
    this.select(1);
  }

  /**
   * @param {object} position
   * @param {string} position.givens
   * @param {string} position.board
   * @param {(cell: number) => number[]} position.notesOf
   * @param {number[]} position.wrongCells
   * @param {number[]} position.clashes
   * @param {boolean} position.isLocked
   */
  draw({ givens, board, notesOf, wrongCells, clashes, isLocked }) {
    this.#digits = board;
    this.#cells.forEach((node, index) => {
      const digit = board[index] === BLANK ? "" : board[index];
      const notes = digit ? [] : notesOf(index + 1);
      const [isGiven, isWrong] = [givens[index] !== BLANK, wrongCells.includes(index + 1)];
      const isClash = clashes.includes(index + 1);
      const label = [
        describe(index, digit, isGiven, isWrong),
        ...(isClash ? [gettext("repeated")] : []),
        ...(notes.length ? [gettext("notes %(digits)s", { digits: notes.join(" ") })] : []),
      ].join(", ");
      node.ariaReadOnly = String(isGiven || isLocked);
      if (node.ariaLabel === label) return;
      node.ariaLabel = label;
      node.classList.toggle("given", isGiven);
      node.classList.toggle("wrong", isWrong);
      node.classList.toggle("clash", isClash);
      node.children[0].textContent = digit;
      node.children[1].replaceChildren(
        ...notes.map((note) => element("span", { "data-note": note }, String(note))),
      );
    });
    this.#highlight();
  }

  #highlight() {
    const digit = this.#digits[this.selected - 1];
    this.#cells.forEach((node, index) => {
      node.classList.toggle("peer", sees(this.selected, index + 1));
      node.classList.toggle("same", digit !== BLANK && this.#digits[index] === digit);
      for (const note of node.children[1].children) {
        note.classList.toggle("same", note.textContent === digit);
      }
    });
  }

  /**
   * The selected cell is the board's one tab stop.
   * @param {number} cell
   */
  select(cell) {
    Object.assign(this.nodeOf(this.selected), { tabIndex: -1, ariaSelected: null });
    Object.assign(this.nodeOf(cell), { tabIndex: 0, ariaSelected: "true" });
    this.selected = cell;
    this.#highlight();
  }

  focus(cell = this.selected, { preventScroll = false } = {}) {
    this.select(cell);
    this.nodeOf(cell).focus({ preventScroll });
  }

  /** @param {number} cell */
  nodeOf(cell) {
    return this.#cells[cell - 1];
  }

  /**
   * @param {Event} event
   * @returns {number} 0 outside the cells
   */
  cellAt(event) {
    const node = /** @type {Element} */ (event.target).closest("[data-cell]");
    return Number(node?.getAttribute("data-cell") ?? 0);
  }

  /** @param {number} cell */
  isEditable(cell) {
    return this.nodeOf(cell)?.ariaReadOnly === "false";
  }
}

/**
 * @param {number} index
 * @param {string} digit
 * @param {boolean} isGiven
 * @param {boolean} isWrong
 */
function describe(index, digit, isGiven, isWrong) {
  const values = { row: Math.floor(index / 9) + 1, column: (index % 9) + 1, digit };
  if (!digit) return gettext("Row %(row)s, column %(column)s: empty", values);
  if (isGiven) return gettext("Row %(row)s, column %(column)s: %(digit)s, given", values);
  if (isWrong) return gettext("Row %(row)s, column %(column)s: %(digit)s, wrong", values);
  return gettext("Row %(row)s, column %(column)s: %(digit)s", values);
}
