// Draws a board, and keeps its selection. It knows nothing of input or of the server.

import { element } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { colourName, swatch } from "./colours.js";
import { BLANK, CELLS, placeOf, sees } from "./game.js";

export class BoardView {
  /** The cursor: the cell that the arrows move from, and the board's one tab stop. */
  selected = 1;
  /** @type {Set<number>} The cells that input goes to. */
  selection = new Set();
  #spotlit = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  #digits = "";
  /** @type {number[][][]} By cell: its digit, colours, notes and corner marks. */
  #shown = [];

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
          element("span", { class: "corner-marks", "aria-hidden": "true" }),
          element("span", { class: "colours" }),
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
   * @param {(cell: number) => number[]} [position.cornerMarksOf]
   * @param {(cell: number) => number[]} [position.coloursOf]
   * @param {number[]} position.wrongCells
   * @param {number[]} position.clashes
   * @param {boolean} position.isLocked
   */
  draw({ givens, board, notesOf, cornerMarksOf, coloursOf, wrongCells, clashes, isLocked }) {
    this.#digits = board;
    this.#cells.forEach((node, index) => {
      const digit = board[index] === BLANK ? "" : board[index];
      const notes = digit ? [] : notesOf(index + 1);
      const corners = digit ? [] : (cornerMarksOf?.(index + 1) ?? []);
      const colours = coloursOf?.(index + 1) ?? [];
      this.#shown[index] = [digit ? [Number(digit)] : [], colours, notes, corners];
      const [isGiven, isWrong] = [givens[index] !== BLANK, wrongCells.includes(index + 1)];
      const isClash = clashes.includes(index + 1);
      const label = [
        describe(index, digit, isGiven, isWrong),
        ...(isClash ? [gettext("repeated")] : []),
        ...describeMarks(notes, corners, colours),
      ].join(", ");
      node.ariaReadOnly = String(isGiven || isLocked);
      if (node.ariaLabel === label) return;
      node.ariaLabel = label;
      node.classList.toggle("given", isGiven);
      node.classList.toggle("wrong", isWrong);
      node.classList.toggle("clash", isClash);
      node.children[0].textContent = digit;
      node.classList.toggle("coloured", colours.length > 0);
      node.classList.toggle("cornered", corners.length > 0);
      node.children[1].replaceChildren(...notes.map(pencilled));
      node.children[1].setAttribute("data-count", String(notes.length));
      node.children[2].replaceChildren(...corners.map(pencilled));
      node.children[3].replaceChildren(...colours.map(swatch));
    });
    this.#highlight();
  }

  #highlight() {
    const { selection } = this;
    const [first] = selection;
    const digits = new Set([...selection].map((cell) => this.#digits[cell - 1]));
    const digit = String(this.#spotlit || (digits.size === 1 && [...digits][0]) || BLANK);
    this.#cells.forEach((node, index) => {
      const cell = index + 1;
      node.ariaSelected = selection.has(cell) ? "true" : null;
      if (selection.has(cell)) node.style.setProperty("--edges", this.#edges(cell));
      node.classList.toggle("peer", selection.size === 1 && sees(first, cell));
      node.classList.toggle("same", digit !== BLANK && this.#digits[index] === digit);
      for (const mark of [...node.children[1].children, ...node.children[2].children]) {
        mark.classList.toggle("same", mark.textContent === digit);
      }
    });
  }

  /**
   * Border widths, so that neighbours in the selection share one outline.
   * @param {number} cell
   */
  #edges(cell) {
    const neighbours = [cell - 9, cell % 9 && cell + 1, cell + 9, (cell - 1) % 9 && cell - 1];
    return neighbours.map((other) => (this.selection.has(other) ? "0" : "3px")).join(" ");
  }

  /** @param {number} digit highlighted in place of the selected cell's; 0 for none */
  spotlight(digit) {
    this.#spotlit = digit;
    this.#highlight();
  }

  /**
   * @param {number} cell the cursor
   * @param {Iterable<number>} selection
   */
  select(cell, selection = [cell]) {
    this.nodeOf(this.selected).tabIndex = -1;
    this.nodeOf(cell).tabIndex = 0;
    this.selected = cell;
    this.selection = new Set(selection);
    this.#highlight();
  }

  /**
   * @param {number} cell
   * @param {{ preventScroll?: boolean, selection?: Iterable<number> }} [options]
   */
  focus(cell = this.selected, { preventScroll = false, selection } = {}) {
    this.select(cell, selection);
    this.nodeOf(cell).focus({ preventScroll });
  }

  /**
   * The cells that show this one's digit, or else its colours, its notes or its corner marks.
   * @param {number} cell
   */
  cellsLike(cell) {
    const part = this.#shown[cell - 1].findIndex((marks) => marks.length);
    if (part < 0) return [cell];
    const wanted = this.#shown[cell - 1][part];
    return CELLS.filter((other) =>
      wanted.every((mark) => this.#shown[other - 1][part].includes(mark)),
    );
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
  const values = { ...placeOf(index + 1), digit };
  if (!digit) return gettext("Row %(row)s, column %(column)s: empty", values);
  if (isGiven) return gettext("Row %(row)s, column %(column)s: %(digit)s, given", values);
  if (isWrong) return gettext("Row %(row)s, column %(column)s: %(digit)s, wrong", values);
  return gettext("Row %(row)s, column %(column)s: %(digit)s", values);
}

/**
 * @param {number[]} notes
 * @param {number[]} corners
 * @param {number[]} colours
 */
function describeMarks(notes, corners, colours) {
  return [
    notes.length && gettext("notes %(digits)s", { digits: notes.join(" ") }),
    corners.length && gettext("corner marks %(digits)s", { digits: corners.join(" ") }),
    ...colours.map(colourName),
  ].filter(Boolean);
}

/** @param {number} digit */
const pencilled = (digit) => element("span", { "data-note": digit }, String(digit));
