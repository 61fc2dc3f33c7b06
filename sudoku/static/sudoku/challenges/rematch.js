// The button that makes the next challenge, or follows whoever made it first.

import { ignoreApiError, post } from "../../tabuleiro/api.js";
import { icon } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { explain } from "../../tabuleiro/notices.js";
import { myResult } from "./feed.js";

/** @typedef {import("./feed.js").Challenge} Challenge */

/**
 * @param {HTMLElement} button
 * @param {Challenge} challenge
 */
export function drawRematch(button, challenge) {
  const status = myResult(challenge)?.status;
  const isDone = status === "solved" || status === "abandoned";
  const isOver = challenge.status === "closed" && Boolean(status);
  // A teacher may run races without entering them.
  const hasWatched =
    challenge.is_host && (challenge.status === "closed" || challenge.results[0]?.rank);
  const hasRivals = challenge.results.some((result) => !result.is_me);
  button.hidden = !challenge.rematch && !(hasRivals && (isDone || isOver || hasWatched));
  button.classList.toggle("primary", Boolean(challenge.rematch));
  const label = challenge.rematch ? gettext("Accept the rematch") : gettext("Rematch");
  if (button.textContent === label) return;
  button.replaceChildren(icon("restart"), label);
}

/** @param {Challenge} old */
export async function takeRematch(old) {
  try {
    /** @type {Challenge} */
    const next = await post(`sudoku/challenges/${old.id}/rematch/`);
    const mine = myResult(old);
    // Only into a lobby: elsewhere joining starts the clock. The next page explains a refusal.
    if (mine && next.status === "waiting") {
      await post(`sudoku/challenges/${next.id}/join/`, mine.guest ? { name: mine.name } : {}).catch(
        ignoreApiError,
      );
    }
    location.assign(new URL(next.url).pathname);
  } catch (error) {
    explain(error, () => takeRematch(old));
  }
}
