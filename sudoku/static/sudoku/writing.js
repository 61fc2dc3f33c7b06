// What the player's input writes: digits and marks, undo and redo, and a fresh start.

import { gettext, ngettext } from "../tabuleiro/i18n.js";
import { announce, confirmAct, toast } from "../tabuleiro/notices.js";
import { clearing } from "./edits.js";
import { layerOf } from "./game.js";
import { erasing, marking, placing, rewinding } from "./input/moves.js";
import { board } from "./screen.js";

/**
 * @callback Write
 * @param {number[]} cells
 * @param {number} digit 0 erases
 * @param {import("./input/moves.js").Mode} mode
 * @param {{ toggles?: boolean }} [options]
 * @returns {void}
 */

const CELLS_READ_OUT = 9;

export class Writer {
  #currentSession;

  /** @param {() => import("./session.js").Session | null} currentSession */
  constructor(currentSession) {
    this.#currentSession = currentSession;
  }

  get #session() {
    const session = this.#currentSession();
    return session?.game.status === "active" ? session : null;
  }

  /** @type {Write} */
  write = (cells, digit, mode, options) => {
    const session = this.#session;
    if (!session) return;
    const { game } = session;
    if (!digit) session.play(erasing(game, cells, mode));
    else if (mode === "value") session.play(placing(game, cells, digit, options));
    else session.play(marking(game, cells, digit, mode));
    readOut(cells);
  };

  /** @param {import("./undo-history.js").Direction} direction */
  travel(direction) {
    const moves = this.#session?.travel(direction) ?? [];
    const digits = moves.filter((move) => !layerOf(move));
    // The cell of a digit, and not the marks that it cleared. A selection of several stays.
    const cells = (digits.length ? digits : moves).map(({ cell }) => cell);
    if (cells.length === 1 && board.selection.size <= 1) {
      if (board.root.contains(document.activeElement)) board.focus(cells[0]);
      else board.select(cells[0]);
    }
    readOut(cells);
  }

  rewind() {
    const session = this.#session;
    const moves = session ? rewinding(session.game, session.history) : [];
    const erased = moves.filter((move) => !layerOf(move));
    if (!erased.length) return;
    session?.play(moves);
    board.focus(board.selected, { preventScroll: true });
    toast(
      ngettext(
        "Back to before the mistake: %(count)s digit erased. Undo brings it back.",
        "Back to before the mistake: %(count)s digits erased. Undo brings them back.",
        erased.length,
      ),
    );
  }

  async restart() {
    const question = gettext("Clear all your digits and notes? The clock keeps running.");
    if (!(await confirmAct(question, gettext("Restart")))) return;
    this.#session?.play(clearing(this.#session.game));
  }
}

/**
 * A screen reader follows the focused cell by itself, but not others, nor one written from a button.
 * @param {number[]} cells
 */
function readOut(cells) {
  const unheard = cells
    .map((cell) => board.nodeOf(cell))
    .filter((node) => node !== document.activeElement);
  if (unheard.length)
    announce(
      unheard
        .slice(0, CELLS_READ_OUT)
        .map((node) => node.ariaLabel)
        .join(". "),
    );
}
