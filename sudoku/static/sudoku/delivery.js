// Brings edits to the server's copy of a game, which another device may have changed meanwhile.

import { ApiError, get, post } from "../tabuleiro/api.js";
import { ngettext } from "../tabuleiro/i18n.js";
import { explain, toast } from "../tabuleiro/notices.js";
import { merge } from "./edits.js";
import { isOver } from "./game.js";

// Sending these again cannot help. Any other failure, a lost sign-in included, may pass.
const FINAL_STATUSES = [400, 409, 422];

/**
 * Reads the game before writing to it. It rejects only when trying again later may help.
 * @param {string} route of the game
 * @param {import("./edits.js").Edit[]} edits
 * @returns {Promise<import("./game.js").Game>}
 */
export async function deliver(route, edits) {
  try {
    let game = await get(route);
    // Another tab paused it, or this page did as it reloaded; but the player is playing here.
    if (game.status === "paused") game = await post(`${route}resume/`);
    const { moves, displaced } = merge(game, edits, { notesDisplaced: true });
    if (isOver(game) || !moves.length) return game;
    game = await post(`${route}moves/`, { moves }, { keepalive: true });
    if (displaced) reportDisplaced(displaced);
    return game;
  } catch (error) {
    if (!(error instanceof ApiError && FINAL_STATUSES.includes(error.status))) throw error;
    if (error.code === "game_paused") return deliver(route, edits);
    if (error.code !== "game_over") explain(error);
    return get(route);
  }
}

/** @param {number} count */
function reportDisplaced(count) {
  toast(
    ngettext(
      "Another device had filled %(count)s cell. The digit typed here is kept under it, as a note.",
      "Another device had filled %(count)s cells. The digits typed here are kept under them, as notes.",
      count,
    ),
  );
}
