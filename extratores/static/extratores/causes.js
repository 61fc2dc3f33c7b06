import { ApiError } from "../tabuleiro/api.js";

/**
 * Why a request failed, for a message that stays on the page. A fault of ours is thrown on.
 * @param {unknown} error
 */
export function causeOf(error) {
  if (!(error instanceof ApiError)) throw error;
  return Object.values(error.errors).flat().join(" ") || error.message;
}
