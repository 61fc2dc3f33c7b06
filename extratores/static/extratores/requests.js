// Requests that a player can safely repeat after a lost answer.

import { ApiError, post, randomHex, request } from "../tabuleiro/api.js";

/** Creates things. Until one is confirmed, asking for it again repeats its key and body. */
export class Creations {
  /** @type {Map<string, { key: string, body?: object }>} */
  #unconfirmed = new Map();

  /**
   * @param {string} route
   * @param {object} [body]
   * @param {unknown} [wanted] what makes two requests the same, if not the whole body
   */
  async post(route, body, wanted = body) {
    const id = JSON.stringify([route, wanted]);
    const first = this.#unconfirmed.get(id) ?? { key: randomHex(), body };
    this.#unconfirmed.set(id, first);
    const created = await post(route, first.body, { key: first.key });
    this.#unconfirmed.delete(id);
    return created;
  }
}

/** @param {unknown} error */
export const isGone = (error) => error instanceof ApiError && error.status === 404;

/** @param {string} route of something to delete, which may be gone already */
export async function discard(route) {
  try {
    await request("DELETE", route);
  } catch (error) {
    if (!isGone(error)) throw error;
  }
}
