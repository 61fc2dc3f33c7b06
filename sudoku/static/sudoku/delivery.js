// Brings edits to the server's copy of a game, which another device may have changed meanwhile.

import { ApiError, get, post } from "../tabuleiro/api.js";
import { ngettext } from "../tabuleiro/i18n.js";
import { explain, toast } from "../tabuleiro/notices.js";
import { conflicts } from "./edits.js";
import { pauseCopy } from "./offline/copies.js";
import { viewer } from "./presence.js";

/** @typedef {import("./save-queue.js").Queued} Queued */

// Sending these again cannot help. Any other failure, a lost sign-in included, may be temporary.
const FINAL_STATUSES = [400, 409, 422];

/**
 * One request, which is safe to repeat. It rejects only when trying again later may help.
 * The answer leaves out the explained hint, which can be large.
 * @param {string} route of the game
 * @param {Queued[]} edits
 * @param {() => boolean} isPlayingHere
 * @returns {Promise<import("./game.js").Game>}
 */
export async function deliver(route, edits, isPlayingHere) {
  try {
    const game = await sendMoves(route, edits, isPlayingHere);
    if (game.status === "active") report(conflicts(game, edits));
    if (game.status === "paused") pauseCopy(game.id, edits);
    return game;
  } catch (error) {
    if (!(error instanceof ApiError && FINAL_STATUSES.includes(error.status))) throw error;
    if (error.code !== "game_over") explain(error);
    return get(route);
  }
}

/** @type {typeof deliver} */
async function sendMoves(route, edits, isPlayingHere) {
  const moves = asMoves(edits);
  const options = { key: null, keepalive: true };
  try {
    return await post(`${route}moves/`, { moves, omit_step: true }, options);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "game_paused")) throw error;
    // A pause takes moves too, and leaves the clock stopped.
    if (!isPlayingHere()) return post(`${route}pause/`, { moves, viewer }, options);
    await post(`${route}resume/`);
    return sendMoves(route, edits, isPlayingHere);
  }
}

/**
 * Edits that version 0.1 left queued have no writer, so the first one's id stands in.
 * @param {Queued[]} edits
 */
export const asMoves = (edits) =>
  edits.map(({ move, was, revision, writer = edits[0].id, sequence }, index) => ({
    ...move,
    was: was.value,
    was_notes: was.notes,
    was_corner_marks: was.corner_marks,
    was_colours: was.colours,
    revision,
    writer,
    sequence: sequence ?? index + 1,
  }));

/** @param {ReturnType<typeof conflicts>} counts */
function report({ displaced, overruled }) {
  const messages = [
    displaced &&
      ngettext(
        "Another device had filled %(count)s cell. The digit typed here is kept under it, as a note.",
        "Another device had filled %(count)s cells. The digits typed here are kept under them, as notes.",
        displaced,
      ),
    overruled &&
      ngettext(
        "Another device changed %(count)s cell meanwhile. Its change was kept.",
        "Another device changed %(count)s cells meanwhile. Its changes were kept.",
        overruled,
      ),
  ].filter(Boolean);
  if (messages.length) toast(messages.join(" "));
}
