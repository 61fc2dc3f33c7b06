// A win's moment, over the board.

import { element, find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { formatMultiplier, isGreater } from "./fractions.js";
import { formatPaid } from "./panel.js";

/** @import { Game } from "./game.js" */

const SPARKS = { small: 8, big: 20, huge: 44 };
/** Turning by it spreads any number of sparks evenly. */
const GOLDEN_ANGLE = 137.5;

const win = find("#win");
/** @type {string | null} the round whose win has been shown */
let celebrated = null;

/** @param {string} multiplier */
export function sizeOfWin(multiplier) {
  if (isGreater("2", multiplier)) return "small";
  return isGreater("10", multiplier) ? "big" : "huge";
}

/** @param {number} index */
function spark(index) {
  const coin = element("span", { class: "spark" });
  coin.style.setProperty("--angle", `${index * GOLDEN_ANGLE}deg`);
  coin.style.setProperty("--reach", `${42 + (index % 4) * 7}cqmin`);
  coin.style.setProperty("--delay", `${index * 18}ms`);
  return coin;
}

/**
 * @param {Game} game
 * @param {string | null} recordRound the round that last beat the player's best
 */
export function showWin({ round, credited }, recordRound) {
  if (round?.status !== "cashed_out") return hideWin();
  if (round.id === celebrated) return;
  celebrated = round.id;
  const size = sizeOfWin(round.odds.multiplier);
  const cheer = { small: gettext("Nice!"), big: gettext("Big win!"), huge: gettext("Huge win!") };
  const paid = gettext("%(coins)s coins", { coins: formatPaid(round, credited) });
  win.replaceChildren(
    ...Array.from({ length: SPARKS[size] }, (_, index) => spark(index)),
    element(
      "div",
      { class: "plaque" },
      element("span", { class: "cheer" }, cheer[size]),
      element("strong", {}, formatMultiplier(round.odds.multiplier)),
      element("span", { class: "paid" }, paid),
      round.id === recordRound ? element("span", { class: "record" }, gettext("New best")) : "",
    ),
  );
  win.dataset.size = size;
  win.hidden = false;
}

export function hideWin() {
  win.hidden = true;
}
