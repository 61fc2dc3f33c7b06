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
 * The moves that bring these edits to a game that may have changed since they were made.
 * Notes merge. A digit that the edits never saw stays, and the one meant for its cell is displaced.
 * @param {Game} game
 * @param {Edit[]} edits
 * @param {{ notesDisplaced?: boolean }} [options] keeps each displaced digit as a note
 * @returns {{ moves: Move[], displaced: number }}
 */
export function merge(game, edits, { notesDisplaced = false } = {}) {
  /** @type {Move[]} */
  const moves = [];
  let displaced = 0;
  for (const [cell, own] of groupByCell(edits)) {
    const notes = new Set(game.notes[cell]);
    for (const { move, was } of own) {
      for (const digit of was.notes ?? []) if (!move.notes?.includes(digit)) notes.delete(digit);
      for (const digit of move.notes ?? []) if (!was.notes?.includes(digit)) notes.add(digit);
    }
    const present = digitIn(game, cell);
    const value = own.filter(({ move }) => !move.notes).at(-1)?.move.value ?? present;
    const wasSeen = own.some(({ move, was }) => move.value === present || was.value === present);
    if (value !== present && (wasSeen || !present)) {
      moves.push({ cell, value });
    } else if (value !== present && value) {
      displaced++;
      if (notesDisplaced) notes.add(value);
    }
    const noted = [...notes].sort();
    if (String(noted) !== String(game.notes[cell] ?? [])) moves.push({ cell, notes: noted });
  }
  return { moves, displaced };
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
