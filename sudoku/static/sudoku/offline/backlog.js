// Saves what was played without a connection in games that are no longer on screen.

import { ignoreApiError } from "../../tabuleiro/api.js";
import { deliver } from "../delivery.js";
import { SaveQueue } from "../save-queue.js";
import { keepCopy, keptGames } from "./copies.js";

/** @param {string | undefined} openId the game whose own session saves it */
export async function saveBacklog(openId) {
  for (const { id } of keptGames().filter((game) => game.id !== openId)) {
    const queue = new SaveQueue(id);
    try {
      for (let edits = queue.batch; edits.length; edits = queue.batch) {
        keepCopy(await deliver(`sudoku/games/${id}/`, edits, () => false));
        queue.remove(edits);
      }
    } catch (error) {
      // They stay queued for the next visit.
      ignoreApiError(error);
    }
  }
}
