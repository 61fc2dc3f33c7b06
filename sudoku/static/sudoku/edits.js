// An edit is a move that remembers what it replaced, so it can be undone, or merged with the
// work of another device.

import { BLANK, LAYERS, layerOf, marksIn } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Layer} Layer */
/** @typedef {import("./game.js").Move} Move */
/** @typedef {{ move: Move, was: Move }} Edit */

/**
 * @param {Game} game
 * @param {Move} move
 * @returns {Edit}
 */
export function editOf(game, move) {
  const { cell } = move;
  const layer = layerOf(move);
  const was = layer ? { [layer]: marksIn(game, layer, cell) } : { value: digitIn(game, cell) };
  return { move, was: { cell, ...was } };
}

/** @param {Edit[]} edits */
export const reversed = (edits) =>
  edits.map(({ move, was }) => ({ move: was, was: move })).reverse();

/** @param {any} stored */
export const isEdit = (stored) =>
  [stored?.move, stored?.was].every(
    (move) =>
      Number.isInteger(move?.cell) &&
      (Number.isInteger(move.value) || LAYERS.some((layer) => Array.isArray(move[layer]))),
  );

/**
 * The moves that show these edits on a game that may have changed since they were made.
 * It serves the screen and undo; what is saved is for the server's merge to decide.
 * Marks merge. A digit that the edits never saw stays, and the one meant for its cell is displaced.
 * @param {Game} game
 * @param {Edit[]} edits
 * @param {{ notesDisplaced?: boolean }} [options] keeps each displaced digit as a note
 * @returns {Move[]}
 */
export function merge(game, edits, { notesDisplaced = false } = {}) {
  /** @type {Move[]} */
  const moves = [];
  for (const [cell, own] of groupByCell(edits)) {
    const present = digitIn(game, cell);
    const { value = present, replaced } = digitChange(own);
    const fits = present === replaced || !present;
    if (value !== present && fits) moves.push({ cell, value });
    for (const layer of LAYERS) {
      const before = marksIn(game, layer, cell);
      const { added, removed } = marksChange(own, layer);
      if (layer === "notes" && notesDisplaced && value && value !== present && !fits) {
        added.push(value);
      }
      const kept = before.filter((mark) => !removed.includes(mark));
      const marks = [...new Set([...kept, ...added])].sort();
      if (String(marks) !== String(before)) moves.push({ cell, [layer]: marks });
    }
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
    const { value } = digitChange(own);
    const notes = marksIn(game, "notes", cell);
    const isUnremoved = (/** @type {Layer} */ layer) =>
      marksChange(own, layer).removed.some((mark) => marksIn(game, layer, cell).includes(mark));
    if (value !== undefined && value !== digitIn(game, cell)) {
      counts[notes.includes(value) ? "displaced" : "overruled"]++;
    } else if (LAYERS.some(isUnremoved)) {
      counts.overruled++;
    }
  }
  return counts;
}

/** @param {Edit[]} edits of one cell. Its `value` is undefined if the digit ends as it began. */
function digitChange(edits) {
  const digits = edits.filter(({ move }) => !layerOf(move));
  const [replaced, value] = [digits[0]?.was.value, digits.at(-1)?.move.value];
  return { replaced, value: value === replaced ? undefined : value };
}

/**
 * @param {Edit[]} edits of one cell
 * @param {Layer} layer
 */
function marksChange(edits, layer) {
  const own = edits.filter(({ move }) => move[layer]);
  const [before, after] = [own[0]?.was[layer] ?? [], own.at(-1)?.move[layer] ?? []];
  return {
    added: after.filter((digit) => !before.includes(digit)),
    removed: before.filter((digit) => !after.includes(digit)),
  };
}

/**
 * The moves that leave only the givens.
 * @param {Game} game
 * @returns {Move[]}
 */
export function clearing(game) {
  const { board, givens } = game;
  return [
    ...[...(board ?? "")].flatMap((digit, index) =>
      digit !== BLANK && givens?.[index] === BLANK ? [{ cell: index + 1, value: 0 }] : [],
    ),
    ...LAYERS.flatMap((layer) =>
      Object.keys(game[layer] ?? {}).map((cell) => ({ cell: Number(cell), [layer]: [] })),
    ),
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
