// Moves that the server has not confirmed yet, in order. They outlive a reload.

import { randomHex } from "../tabuleiro/api.js";
import { local } from "../tabuleiro/storage.js";

/** @typedef {import("./game.js").Move} Move */
/** @typedef {{ key: string, moves: Move[] }} Batch */

export const MAX_BATCH = 500;

export class SaveQueue {
  /** @type {Batch[]} */
  #batches;
  /** @type {Batch | null} The one that still takes moves: once sent, a key's body is fixed. */
  #filling = null;
  #storageKey;

  /** @param {string} gameId */
  constructor(gameId) {
    this.#storageKey = `sudoku.unsaved.${gameId}`;
    const stored = local.getJson(this.#storageKey);
    this.#batches = Array.isArray(stored) ? stored.filter(isBatch) : [];
  }

  get moves() {
    return this.#batches.flatMap((batch) => batch.moves);
  }

  /** @param {Move} move */
  add(move) {
    if (!this.#filling || this.#filling.moves.length === MAX_BATCH) {
      this.#filling = { key: randomHex(), moves: [] };
      this.#batches.push(this.#filling);
    }
    this.#filling.moves.push(move);
    this.#store();
  }

  /** @returns {Batch | undefined} the oldest, which stays queued until `settle` */
  next() {
    if (this.#batches[0] === this.#filling) this.#filling = null;
    return this.#batches[0];
  }

  settle() {
    this.#batches.shift();
    this.#store();
  }

  #store() {
    local.set(this.#storageKey, this.#batches.length ? JSON.stringify(this.#batches) : null);
  }
}

/** @param {any} stored */
function isBatch(stored) {
  return (
    typeof stored?.key === "string" &&
    Array.isArray(stored.moves) &&
    stored.moves.every((/** @type {any} */ move) => Number.isInteger(move?.cell))
  );
}
