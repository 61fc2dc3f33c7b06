// Edits that the server has not confirmed yet, in order. They live in the browser's storage
// alone, so that they outlive a reload and two tabs do not write over each other's.

import { randomHex } from "../tabuleiro/api.js";
import { local } from "../tabuleiro/storage.js";
import { isEdit } from "./edits.js";

/** @typedef {import("./edits.js").Edit} Edit */
/** @typedef {{ revision?: number, writer?: string, sequence?: number }} Origin */
/** @typedef {Edit & Origin & { id: string }} Queued */

// Few enough for the 64 KiB that browsers allow a request which outlives its page.
const EDITS_PER_REQUEST = 200;

export class SaveQueue {
  #storageKey;
  #writer = randomHex(6);
  #sequence = 0;

  /** @param {string} gameId */
  constructor(gameId) {
    this.#storageKey = `sudoku.unsaved.${gameId}`;
  }

  /** @returns {Queued[]} */
  get edits() {
    const stored = local.getJson(this.#storageKey);
    return Array.isArray(stored) ? stored.filter(isEdit) : [];
  }

  /** The oldest edits, as many as one request takes. */
  get batch() {
    return this.edits.slice(0, EDITS_PER_REQUEST);
  }

  /**
   * @param {Edit[]} edits
   * @param {number} revision of the game on which they were made
   */
  add(edits, revision) {
    const queued = edits.map((edit) => ({
      ...edit,
      id: randomHex(8),
      revision,
      writer: this.#writer,
      sequence: ++this.#sequence,
    }));
    this.#store([...this.edits, ...queued]);
  }

  /** @param {Queued[]} saved */
  remove(saved) {
    const ids = new Set(saved.map(({ id }) => id));
    this.#store(this.edits.filter(({ id }) => !ids.has(id)));
  }

  /** @param {Queued[]} edits */
  #store(edits) {
    local.set(this.#storageKey, edits.length ? JSON.stringify(edits) : null);
  }
}
