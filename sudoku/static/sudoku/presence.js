// Tells the server that this tab shows a game, so that another device's leaving does not pause it.

import { ignoreApiError, randomHex, request } from "../tabuleiro/api.js";
import { session as tabStorage } from "../tabuleiro/storage.js";

const STORAGE_KEY = "sudoku.viewer";
// Well within the five minutes after which the server forgets a viewer.
const RENEW_MS = 60_000;

// It outlives a reload, so that a tab never mistakes its former self for another device.
export const viewer = tabStorage.get(STORAGE_KEY) ?? randomHex(8);
tabStorage.set(STORAGE_KEY, viewer);

export class Presence {
  #route;
  #toldAt = 0;

  /** @param {string} gameRoute */
  constructor(gameRoute) {
    this.#route = `${gameRoute}watch/`;
  }

  /** @param {boolean} isWatching */
  async tell(isWatching) {
    this.#toldAt = isWatching ? Date.now() : 0;
    const body = { viewer, is_watching: isWatching, omit_step: true };
    try {
      await request("POST", this.#route, body, { key: null, retry: false, keepalive: true });
    } catch (error) {
      ignoreApiError(error);
    }
  }

  renew() {
    if (Date.now() - this.#toldAt > RENEW_MS) this.tell(true);
  }
}
