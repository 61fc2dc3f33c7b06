// What undo and redo would do, one entry for each act of the player. It lasts as long as the tab.

import { session as tabStorage } from "../tabuleiro/storage.js";
import { isEdit, reversed } from "./edits.js";

/** @typedef {import("./edits.js").Edit} Edit */
/** @typedef {"undo" | "redo"} Direction */

const MAX_ACTS = 1000;

export class UndoHistory {
  /** @type {Record<Direction, Edit[][]>} */
  #acts;
  #storageKey;

  /** @param {string} gameId */
  constructor(gameId) {
    this.#storageKey = `sudoku.history.${gameId}`;
    const stored = tabStorage.getJson(this.#storageKey);
    this.#acts = { undo: actsIn(stored?.undo), redo: actsIn(stored?.redo) };
  }

  /** @param {Direction} direction */
  can(direction) {
    return this.#acts[direction].length > 0;
  }

  /** @param {Edit[]} edits */
  record(edits) {
    this.#acts = { undo: [...this.#acts.undo, reversed(edits)].slice(-MAX_ACTS), redo: [] };
    this.#store();
  }

  /**
   * @param {Direction} direction
   * @returns {Edit[]} the edits to make
   */
  take(direction) {
    const edits = this.#acts[direction].pop();
    if (!edits) return [];
    this.#acts[direction === "undo" ? "redo" : "undo"].push(reversed(edits));
    this.#store();
    return edits;
  }

  /**
   * The edits that take back every act since the first of these digits was written.
   * @param {import("./game.js").Move[]} digits
   * @returns {Edit[] | null} null if one of them was written elsewhere, or too long ago
   */
  since(digits) {
    const acts = this.#acts.undo;
    const indexes = digits.map(({ cell, value }) =>
      acts.findLastIndex((act) => act.some(({ was }) => was.cell === cell && was.value === value)),
    );
    return indexes.includes(-1)
      ? null
      : acts
          .slice(Math.min(...indexes))
          .reverse()
          .flat();
  }

  #store() {
    tabStorage.set(this.#storageKey, JSON.stringify(this.#acts));
  }
}

/** @param {any} stored */
function actsIn(stored) {
  return Array.isArray(stored) ? stored.filter((act) => act?.every?.(isEdit)) : [];
}
