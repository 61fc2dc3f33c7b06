// What stands around the board: the figures, the terms, the buttons and the line of news.

import { find } from "../tabuleiro/dom.js";
import { formatNumber } from "../tabuleiro/format.js";
import { gettext, ngettext } from "../tabuleiro/i18n.js";
import { formatFraction } from "./fractions.js";
import { LOWEST_STAKE } from "./guest-wallet.js";

/** @import { Game } from "./game.js" */
/** @import { Odds, Round } from "./types.js" */

const ACTIONS = ["start", "cash-out", "restore", "abandon"];

export function chosenTerms() {
  /** @param {string} name */
  const chosen = (name) => Number(find(`[name=${name}]:checked`, HTMLInputElement).value);
  return { stake: chosen("stake"), mines: chosen("mines") };
}

/** @param {Game} game */
export function canAfford(game) {
  return game.isStartInDoubt || game.wallet.balance >= BigInt(chosenTerms().stake);
}

/**
 * Which of the four buttons that share one place is on offer.
 * @param {Game} game
 */
function mainAction(game) {
  if (game.isActive) return "cash-out";
  if (game.strayRound) return "abandon";
  return game.wallet.balance < LOWEST_STAKE && !game.isStartInDoubt ? "restore" : "start";
}

/**
 * @param {Round} round
 * @param {bigint | null} credited
 */
function roundNews({ status, revealed, hit, stake, odds, gross_return }, credited) {
  if (status === "lost") {
    return gettext("A mine on cell %(cell)s. You lost %(stake)s coins.", { cell: `${hit}`, stake });
  }
  if (status === "abandoned") {
    return gettext("Round abandoned. Its stake of %(stake)s coins is lost.", { stake });
  }
  if (status === "cashed_out") {
    const coins = credited === null ? formatFraction(gross_return) : formatNumber(credited);
    return odds.auto_cash_out
      ? gettext("No risk left to take: %(coins)s coins cashed out for you!", { coins })
      : gettext("You cashed out %(coins)s coins!", { coins });
  }
  if (!revealed.length) return gettext("Pick a cell. Each shows its chance of being safe.");
  return ngettext(
    "%(count)s gem. Cash out %(coins)s or go on?",
    "%(count)s gems. Cash out %(coins)s or go on?",
    revealed.length,
    { coins: formatFraction(gross_return) },
  );
}

/** @param {Game} game */
function news(game) {
  const action = mainAction(game);
  if (action === "abandon") {
    return gettext(
      "You have a round open elsewhere. Finish it there, or abandon it and its stake.",
    );
  }
  if (game.isStartInDoubt) return gettext("The round may have started. Press Play to pick it up.");
  const outcome = game.round ? roundNews(game.round, game.credited) : "";
  if (!game.isActive && !canAfford(game)) {
    const advice =
      action === "restore"
        ? gettext("Out of coins? Restoring is free.")
        : gettext("Choose a stake that your balance covers.");
    return `${outcome} ${advice}`;
  }
  return outcome || gettext("Choose your stake and mines, then press Play.");
}

/**
 * Only when it differs, or a screen reader would repeat it.
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const target = find(selector);
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Game} game
 * @param {Odds} odds
 * @param {boolean} isStarting
 */
export function showPanel(game, odds, isStarting) {
  const { round, wallet, isActive } = game;
  const hasFailed = round?.status === "lost" || round?.status === "abandoned";
  const worth = round ? formatFraction(round.gross_return) : "–";
  write("#balance", formatNumber(wallet.balance));
  write("#multiplier", round && !hasFailed ? `${formatFraction(odds.multiplier)}×` : "–");
  write("#return", worth);
  write("#cash-out-worth", round?.revealed.length ? worth : "");
  write("#remainder", formatFraction(wallet.remainder));
  write("#remaining", `${formatNumber(odds.remaining)} / ${formatNumber(odds.layouts)}`);
  write("#news", news(game).trim());
  find("#news").dataset.status = game.strayRound ? "" : (round?.status ?? "");

  const hadFocus = ACTIONS.includes(document.activeElement?.id ?? "");
  const action = mainAction(game);
  for (const name of ACTIONS) find(`#${name}`).hidden = name !== action;
  if (hadFocus) find(`#${action}`).focus({ preventScroll: true });

  const isLocked = isActive || isStarting || game.isStartInDoubt;
  for (const fieldset of document.querySelectorAll("fieldset[data-terms]")) {
    fieldset.toggleAttribute("disabled", isLocked);
  }
  // Not `disabled`, which would drop the keyboard's focus.
  find("#start").ariaDisabled = String(isStarting || !canAfford(game));
  find("#cash-out").ariaDisabled = String(!round?.revealed.length);
  find("#random").ariaDisabled = String(!isActive);
}

/** Draw the eye to the button that must come before a pick. */
export function pointAtMainAction() {
  const button = find(".actions .primary:not([hidden])");
  button.focus({ preventScroll: true });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  button.animate({ scale: [1, 1.05, 1] }, { duration: 240, iterations: 2 });
}
