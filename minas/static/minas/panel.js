// What stands around the board: the figures, the terms, the buttons and the line of news.

import { find, setText } from "../tabuleiro/dom.js";
import { formatNumber } from "../tabuleiro/format.js";
import { gettext, ngettext } from "../tabuleiro/i18n.js";
import { formatFraction, formatMultiplier } from "./fractions.js";
import { LOWEST_STAKE } from "./guest-wallet.js";

/** @import { Autoplay } from "./autoplay/autoplay.js" */
/** @import { Game } from "./game.js" */
/** @import { Odds, Round } from "./types.js" */

const ACTIONS = ["start", "cash-out", "restore", "abandon", "run", "stop"];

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
 * Which of the buttons that share one place is on offer.
 * @param {Game} game
 * @param {Autoplay} autoplay
 */
function mainAction(game, autoplay) {
  if (autoplay.isRunning) return "stop";
  if (game.isActive) return "cash-out";
  if (game.strayRound) return "abandon";
  if (game.isStartInDoubt) return "start";
  if (game.wallet.balance < LOWEST_STAKE) return "restore";
  return autoplay.isOn ? "run" : "start";
}

/**
 * @param {Round} round
 * @param {bigint | null} credited null when another tab was paid
 */
export const formatPaid = ({ gross_return }, credited) =>
  credited === null ? formatFraction(gross_return) : formatNumber(credited);

/**
 * @param {Round} round
 * @param {Game} game
 */
function roundNews(round, game) {
  const { id, status, revealed, hit, stake, odds, gross_return } = round;
  if (status === "lost") {
    return gettext("A mine on cell %(cell)s. You lost %(stake)s coins.", { cell: `${hit}`, stake });
  }
  if (status === "abandoned") {
    if (game.costsNothing(id)) return gettext("Round abandoned. It cost you nothing.");
    return gettext("Round abandoned. Its stake of %(stake)s coins is lost.", { stake });
  }
  if (status === "cashed_out") {
    const coins = formatPaid(round, game.credited);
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

/**
 * The result in words. After autoplay it is the whole run's, or a last mine would make a winning
 * run read as a loss.
 * @param {Game} game
 * @param {bigint | null} profit autoplay's
 * @returns {[text: string, tone: string]}
 */
function outcomeOf(game, profit) {
  const { round } = game;
  if (!round) return ["", ""];
  if (profit === null || round.status === "abandoned") {
    const tone = { active: "", cashed_out: "good", lost: "bad", abandoned: "bad" }[round.status];
    return [roundNews(round, game), tone];
  }
  const count = Math.abs(Number(profit));
  if (profit === 0n) return ["", ""];
  return profit > 0n
    ? [ngettext("You are %(count)s coin up.", "You are %(count)s coins up.", count), "good"]
    : [ngettext("You are %(count)s coin down.", "You are %(count)s coins down.", count), "bad"];
}

/**
 * @param {Game} game
 * @param {string} action
 * @param {string} outcome
 */
function news(game, action, outcome) {
  if (action === "stop") return "";
  if (game.strayRound && action === "abandon") {
    if (game.strayRound === game.leftRound) {
      return gettext("You left a round unfinished, so its stake is lost.");
    }
    if (game.costsNothing(game.strayRound)) {
      return gettext("A round was opened, but its stake was never taken. Abandon it at no cost.");
    }
    return gettext(
      "You have a round open elsewhere. Finish it there, or abandon it and its stake.",
    );
  }
  if (game.isStartInDoubt) return gettext("The round may have started. Press Play to pick it up.");
  if (!game.isActive && !canAfford(game)) {
    const advice =
      action === "restore"
        ? gettext("Out of coins? Restoring is free.")
        : gettext("Choose a stake that your balance covers.");
    return `${outcome} ${advice}`;
  }
  if (outcome || action === "run") return outcome;
  return gettext("Choose your stake and mines, then press Play.");
}

/**
 * @param {Game} game
 * @param {Odds} odds
 * @param {boolean} isStarting
 * @param {Autoplay} autoplay
 */
export function showPanel(game, odds, isStarting, autoplay) {
  const action = mainAction(game, autoplay);
  const { round, wallet, isActive } = game;
  const hasFailed = round?.status === "lost" || round?.status === "abandoned";
  const [outcome, tone] = outcomeOf(game, autoplay.profit);
  setText(find("#balance"), formatNumber(wallet.balance));
  setText(find("#multiplier"), round && !hasFailed ? formatMultiplier(odds.multiplier) : "–");
  setText(
    find("#cash-out-worth"),
    round?.revealed.length ? formatFraction(round.gross_return) : "",
  );
  setText(find("#remainder"), formatFraction(wallet.remainder));
  setText(find("#remaining"), `${formatNumber(odds.remaining)} / ${formatNumber(odds.layouts)}`);
  setText(find("#news"), `${autoplay.news} ${news(game, action, outcome).trim()}`.trim());
  setText(find("#ranked-left"), formatNumber(game.rankedRoundsLeft ?? 0));
  find("#ranked").hidden = game.rankedRoundsLeft === null;
  find("#news").dataset.tone = game.strayRound || autoplay.isRunning ? "" : tone;

  const hadFocus = ACTIONS.includes(document.activeElement?.id ?? "");
  for (const name of ACTIONS) find(`#${name}`).hidden = name !== action;
  if (hadFocus) find(`#${action}`).focus({ preventScroll: true });

  const isLocked = isActive || isStarting || autoplay.isRunning || game.isStartInDoubt;
  for (const fieldset of document.querySelectorAll(".settings fieldset")) {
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
