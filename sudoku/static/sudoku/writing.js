// What the player's input writes: digits or notes, undo and redo, and a fresh start.

import { find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { announce, confirmAct } from "../tabuleiro/notices.js";
import { notesShown } from "./aids.js";
import { clearing, digitIn } from "./edits.js";
import { board } from "./screen.js";

export class Writer {
  isNoting = false;
  #currentSession;

  /** @param {() => import("./session.js").Session | null} currentSession */
  constructor(currentSession) {
    this.#currentSession = currentSession;
  }

  get #session() {
    const session = this.#currentSession();
    return session?.game.status === "active" ? session : null;
  }

  toggleNotes() {
    this.isNoting = !this.isNoting;
    find("#notes").ariaPressed = String(this.isNoting);
    find("#game").classList.toggle("noting", this.isNoting);
    announce(this.isNoting ? gettext("Writing notes") : gettext("Writing digits"));
  }

  /** @type {import("./input.js").Enter} Erasing takes the digit first, and then the notes. */
  enter = (cell, digit, { asNote = false } = {}) => {
    const session = this.#session;
    if (!session || !board.isEditable(cell)) return;
    const { game } = session;
    const present = digitIn(game, cell);
    if (!digit && !present) {
      if (game.notes[cell]?.length) session.play([{ cell, notes: [] }]);
    } else if (!digit || !(asNote || this.isNoting)) {
      if (digit !== present) session.play([{ cell, value: digit }]);
    } else if (!present) {
      const notes = new Set(notesShown(game, cell));
      if (!notes.delete(digit)) notes.add(digit);
      session.play([{ cell, notes: [...notes].sort() }]);
    }
    readOut(cell);
  };

  /** @param {import("./undo-history.js").Direction} direction */
  travel(direction) {
    const moves = this.#session?.travel(direction) ?? [];
    if (moves.length !== 1) return;
    if (board.root.contains(document.activeElement)) board.focus(moves[0].cell);
    else board.select(moves[0].cell);
    readOut(moves[0].cell);
  }

  async restart() {
    const question = gettext("Clear all your digits and notes? The clock keeps running.");
    if (!(await confirmAct(question, gettext("Restart")))) return;
    this.#session?.play(clearing(this.#session.game));
  }
}

/**
 * A screen reader follows the focused cell by itself, but not one written from a button.
 * @param {number} cell
 */
function readOut(cell) {
  if (!board.root.contains(document.activeElement)) announce(board.nodeOf(cell).ariaLabel ?? "");
}
