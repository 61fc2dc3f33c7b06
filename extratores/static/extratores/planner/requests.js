// Requests that take more than one call of the API's client.

import { ApiError, get, request } from "../../tabuleiro/api.js";

/** @param {unknown} error */
export const isGone = (error) => error instanceof ApiError && error.status === 404;

/** @param {string} route of something that may be gone already */
export async function discard(route) {
  try {
    await request("DELETE", route);
  } catch (error) {
    if (!isGone(error)) throw error;
  }
}

/**
 * @param {string} route
 * @returns {Promise<any[]>}
 */
export async function everyPage(route) {
  const { results, next } = await get(route);
  return next ? [...results, ...(await everyPage(next))] : results;
}
