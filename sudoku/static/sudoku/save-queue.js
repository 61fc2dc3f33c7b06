// Edits that the server has not confirmed yet, in order. They live in the browser's storage
// alone, so that they outlive a reload and two tabs do not write over each other's.

import { randomHex } from "../tabuleiro/api.js";
import { local } from "../tabuleiro/storage.js";
import { isEdit } from "./edits.js";

/** @typedef {import("./edits.js").Edit} Edit */
/** @typedef {Edit & { id: string }} Queued */

export class SaveQueue {
  #storageKey;

  /** @param {string} gameId */
  constructor(gameId) {
    this.#storageKey = `sudoku.unsaved.${gameId}`;
  }

  /** @returns {Queued[]} */
  get edits() {
    const stored = local.getJson(this.#storageKey);
    return Array.isArray(stored) ? stored.filter(isEdit) : [];
  }

  /** @param {Edit[]} edits */
  add(edits) {
    this.#store([...this.edits, ...edits.map((edit) => ({ ...edit, id: randomHex(8) }))]);
  }

  /** @param {Queued[]} saved */
  settle(saved) {
    const ids = new Set(saved.map(({ id }) => id));
    this.#store(this.edits.filter(({ id }) => !ids.has(id)));
  }

  /** @param {Queued[]} edits */
  #store(edits) {
    local.set(this.#storageKey, edits.length ? JSON.stringify(edits) : null);
  }
}
