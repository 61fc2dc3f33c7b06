// The moves that one act of the player makes, in any number of cells.

import { notesShown } from "../aids.js";
import { digitIn, merge } from "../edits.js";
import { BLANK, CELLS, LAYERS, layerOf, marksIn, sees } from "../game.js";
import { isOn } from "../settings.js";

/** @typedef {import("../game.js").Game} Game */
/** @typedef {import("../game.js").Layer} Layer */
/** @typedef {import("../game.js").Move} Move */
/** @typedef {"value" | Layer} Mode what a digit writes */

/** @type {Layer[]} */
const PENCILLED = ["notes", "corner_marks"];

/**
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} digit
 * @param {{ toggles?: boolean }} [options] erases the digit if all of the cells have it
 * @returns {Move[]}
 */
export function placing(game, cells, digit, { toggles = false } = {}) {
  const open = cells.filter((cell) => !isGiven(game, cell));
  const changed = open.filter((cell) => digitIn(game, cell) !== digit);
  if (toggles && !changed.length) return open.map((cell) => ({ cell, value: 0 }));
  const seen = CELLS.filter((other) => changed.some((cell) => sees(cell, other)));
  const cleared = PENCILLED.flatMap((layer) =>
    seen
      .filter((cell) => marksIn(game, layer, cell).includes(digit))
      .map((cell) => ({ cell, [layer]: without(marksIn(game, layer, cell), digit) })),
  );
  return [
    ...changed.map((cell) => ({ cell, value: digit })),
    ...(isOn("clearMarks") ? cleared : []),
  ];
}

/**
 * Adds the mark to the cells that lack it. If none does, removes it from all.
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} mark
 * @param {Layer} layer
 * @returns {Move[]}
 */
export function marking(game, cells, mark, layer) {
  const shown = (/** @type {number} */ cell) =>
    layer === "notes" ? notesShown(game, cell) : marksIn(game, layer, cell);
  const open = cells.filter((cell) => layer === "colours" || !digitIn(game, cell));
  const lacking = open.filter((cell) => !shown(cell).includes(mark));
  return lacking.length
    ? lacking.map((cell) => ({ cell, [layer]: [...shown(cell), mark].sort() }))
    : open.map((cell) => ({ cell, [layer]: without(shown(cell), mark) }));
}

/**
 * Erases one kind of thing that the cells show: the mode's own, or else digits, marks, colours.
 * @param {Game} game
 * @param {number[]} cells
 * @param {Mode} mode
 * @returns {Move[]}
 */
export function erasing(game, cells, mode) {
  /** @type {Mode[]} */
  const order = [mode, "value", ...LAYERS];
  const options = order.map((kind) =>
    cells.flatMap((cell) => {
      const digit = digitIn(game, cell);
      if (kind === "value") return digit && !isGiven(game, cell) ? [{ cell, value: 0 }] : [];
      const isShown = marksIn(game, kind, cell).length && (kind === "colours" || !digit);
      return isShown ? [{ cell, [kind]: [] }] : [];
    }),
  );
  return options.find((moves) => moves.length) ?? [];
}

/**
 * Back to before the first digit that is marked wrong. The marks go back too if this tab saw it
 * written; otherwise the server knows which digits came since. No replaced digit comes back,
 * since it may have been a mistake too.
 * @param {Game} game
 * @param {import("../undo-history.js").UndoHistory} history
 * @returns {Move[]}
 */
export function rewinding(game, history) {
  const wrong = game.hints?.wrong_cells ?? [];
  if (!wrong.length) return [];
  const edits = history.since(wrong.map((cell) => ({ cell, value: digitIn(game, cell) })));
  const undone = merge(game, edits ?? []);
  const before = game.hints?.board_before_mistake ?? game.board;
  const isSince = (/** @type {number} */ cell) =>
    edits
      ? undone.some((move) => move.cell === cell && !layerOf(move))
      : before?.[cell - 1] !== game.board?.[cell - 1];
  const erased = CELLS.filter(
    (cell) => digitIn(game, cell) && (wrong.includes(cell) || isSince(cell)),
  );
  return [...erased.map((cell) => ({ cell, value: 0 })), ...undone.filter(layerOf)];
}

/**
 * @param {Game} game
 * @param {number} cell
 */
const isGiven = (game, cell) => game.givens?.[cell - 1] !== BLANK;

/**
 * @param {number[]} marks
 * @param {number} mark
 */
const without = (marks, mark) => marks.filter((other) => other !== mark);
