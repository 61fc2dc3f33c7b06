// Requests that a player can safely repeat after a lost answer.

import { ApiError, post, randomHex, request } from "../tabuleiro/api.js";
import { sameAccount } from "../tabuleiro/page-account.js";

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

/**
 * Follows a link only once the page's account is signed in: a download would fail unexplained.
 * @param {HTMLElement} link
 * @param {() => Promise<boolean>} [prepare] false stops it
 */
export function holdLink(link, prepare = async () => true) {
  let state = "idle";
  link.addEventListener("click", async (event) => {
    if (state === "released" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (state === "held") return;
    state = "held";
    try {
      await sameAccount();
      if (!(await prepare())) return;
      state = "released";
      link.click();
    } finally {
      state = "idle";
    }
  });
}
