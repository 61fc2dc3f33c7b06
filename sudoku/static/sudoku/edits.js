// An edit is a move that remembers what it replaced, so it can be undone, or merged with the
// work of another device.

import { BLANK } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Move} Move */
/** @typedef {{ move: Move, was: Move }} Edit */

/**
 * @param {Game} game
 * @param {Move} move
 * @returns {Edit}
 */
export function editOf(game, move) {
  const { cell } = move;
  const was = move.notes ? { notes: game.notes[cell] ?? [] } : { value: digitIn(game, cell) };
  return { move, was: { cell, ...was } };
}

/** @param {Edit[]} edits */
export const reversed = (edits) =>
  edits.map(({ move, was }) => ({ move: was, was: move })).reverse();

/** @param {any} stored */
export const isEdit = (stored) =>
  [stored?.move, stored?.was].every(
    (move) =>
      Number.isInteger(move?.cell) && (Number.isInteger(move.value) || Array.isArray(move.notes)),
  );

/**
 * The moves that show these edits on a game that may have changed since they were made.
 * It serves the screen and undo; what is saved is for the server's merge to decide.
 * Notes merge. A digit that the edits never saw stays, and the one meant for its cell is displaced.
 * @param {Game} game
 * @param {Edit[]} edits
 * @param {{ notesDisplaced?: boolean }} [options] keeps each displaced digit as a note
 * @returns {Move[]}
 */
export function merge(game, edits, { notesDisplaced = false } = {}) {
  /** @type {Move[]} */
  const moves = [];
  for (const [cell, own] of groupByCell(edits)) {
    const notes = new Set(game.notes[cell]);
    const change = netChange(own);
    for (const digit of change.removed) notes.delete(digit);
    for (const digit of change.added) notes.add(digit);
    const present = digitIn(game, cell);
    const { value = present, replaced } = change;
    if (value !== present && (present === replaced || !present)) moves.push({ cell, value });
    else if (value !== present && value && notesDisplaced) notes.add(value);
    const noted = [...notes].sort();
    if (String(noted) !== String(game.notes[cell] ?? [])) moves.push({ cell, notes: noted });
  }
  return moves;
}

/**
 * How many cells of a saved game do not show what these edits meant.
 * @param {Game} game
 * @param {Edit[]} edits
 * @returns {{ displaced: number, overruled: number }} digits kept as notes, and all other cases
 */
export function conflicts(game, edits) {
  const counts = { displaced: 0, overruled: 0 };
  for (const [cell, own] of groupByCell(edits)) {
    const { value, removed } = netChange(own);
    const notes = game.notes[cell] ?? [];
    if (value !== undefined && value !== digitIn(game, cell)) {
      counts[notes.includes(value) ? "displaced" : "overruled"]++;
    } else if (removed.some((digit) => notes.includes(digit))) {
      counts.overruled++;
    }
  }
  return counts;
}

/** @param {Edit[]} edits of one cell. Its `value` is undefined if the digit ends as it began. */
function netChange(edits) {
  const digits = edits.filter(({ move }) => !move.notes);
  const notes = edits.filter(({ move }) => move.notes);
  const [replaced, value] = [digits[0]?.was.value, digits.at(-1)?.move.value];
  const [before, after] = [notes[0]?.was.notes ?? [], notes.at(-1)?.move.notes ?? []];
  return {
    replaced,
    value: value === replaced ? undefined : value,
    added: after.filter((digit) => !before.includes(digit)),
    removed: before.filter((digit) => !after.includes(digit)),
  };
}

/**
 * The moves that leave only the givens.
 * @param {Game} game
 * @returns {Move[]}
 */
export function clearing({ board, givens, notes }) {
  return [
    ...[...(board ?? "")].flatMap((digit, index) =>
      digit !== BLANK && givens?.[index] === BLANK ? [{ cell: index + 1, value: 0 }] : [],
    ),
    ...Object.keys(notes).map((cell) => ({ cell: Number(cell), notes: [] })),
  ];
}

/**
 * @param {Game} game
 * @param {number} cell
 */
export const digitIn = (game, cell) => Number(game.board?.[cell - 1] ?? 0);

/** @param {Edit[]} edits */
function groupByCell(edits) {
  /** @type {Map<number, Edit[]>} */
  const groups = new Map();
  for (const edit of edits)
    groups.set(edit.move.cell, [...(groups.get(edit.move.cell) ?? []), edit]);
  return groups;
}
