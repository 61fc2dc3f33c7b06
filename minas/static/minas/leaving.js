// Leaving in mid-round. iOS has no `beforeunload`, so the page asks about its own links.

import { ignoreApiError, post } from "../tabuleiro/api.js";
import { gettext } from "../tabuleiro/i18n.js";
import { confirmAct } from "../tabuleiro/notices.js";
import { stopWarning } from "./forfeit.js";
import { chosenTerms } from "./panel.js";

/** @import { Game } from "./game.js" */

// With no network, or another account signed in, the link must still work.
const LONGEST_WAIT_MS = 3000;

/**
 * @param {MouseEvent} event
 * @returns {string | null} the address, if the click takes this tab to another page
 */
function destination(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.target || event.defaultPrevented) return null;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return null;
  const isWithinPage = link.hash && link.href.split("#")[0] === location.href.split("#")[0];
  return isWithinPage ? null : link.href;
}

/**
 * @param {Game} game
 * @param {(act: () => Promise<unknown>) => void} enqueue
 * @param {{ isIdle: () => boolean, isStarting: () => boolean }} page idle when no move is waiting
 */
export function guardLeaving(game, enqueue, { isIdle, isStarting }) {
  addEventListener("click", async (event) => {
    const address = destination(event);
    if (!address || !(game.isActive || isStarting())) return;
    event.preventDefault();
    const question = gettext("Leaving ends this round, and its stake of %(stake)s coins is lost.", {
      stake: (game.isActive && game.round ? game.round : chosenTerms()).stake,
    });
    if (!(await confirmAct(question, gettext("Leave and lose the stake")))) return;
    // Ended first, so that the next page counts it.
    await new Promise((resolve) => {
      setTimeout(resolve, LONGEST_WAIT_MS);
      enqueue(async () => resolve(game.isActive && (await game.forfeit())));
    });
    stopWarning();
    location.assign(address);
  });

  addEventListener("pagehide", ({ persisted }) => {
    // A page that the browser keeps may come back, and a cash-out on its way must not be overtaken.
    if (persisted || !game.isActive || !isIdle()) return;
    const route = `minas/rounds/${game.round?.id}/abandon/`;
    post(route, undefined, { keepalive: true, retry: false }).catch(ignoreApiError);
  });
}
