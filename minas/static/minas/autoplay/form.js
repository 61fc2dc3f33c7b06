// Autoplay's settings, as typed or as a link gives them, and its tally and news.

import { find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { formatChance, formatFraction, times } from "../fractions.js";

/** @import { Run } from "./run.js" */
/** @import { Sequence } from "./sequence.js" */
/** @import { Limits, Tally } from "./tally.js" */

/** @returns {Limits | null} null after pointing out a field that is wrong */
export function chosenLimits() {
  if (!find("#limits", HTMLFormElement).reportValidity()) return null;
  /** @param {string} name */
  const typed = (name) => find(`#limit-${name}`, HTMLInputElement).valueAsNumber;
  /** @param {string} name */
  const coins = (name) => (typed(name) ? BigInt(typed(name)) : null);
  return { rounds: typed("rounds"), profit: coins("profit"), loss: coins("loss") };
}

/**
 * Choose the stake and mines of a link such as `?mines=3&stake=20&cells=4,7,9`.
 * @returns {{ cells: number[], hasKnownTerms: boolean } | null} null if it names no cells
 */
export function followLink() {
  const query = new URLSearchParams(location.search);
  const cells = query.get("cells");
  if (!cells) return null;
  // A link is followed once: a reload goes back to the usual stake and mines.
  history.replaceState(null, "", location.pathname);
  let hasKnownTerms = true;
  for (const name of ["mines", "stake"].filter((name) => query.has(name))) {
    const choice = document.querySelector(
      `[name=${name}][value="${CSS.escape(query.get(name) ?? "")}"]`,
    );
    if (choice instanceof HTMLInputElement) choice.checked = true;
    else hasKnownTerms = false;
  }
  return { cells: cells.split(",").map(Number), hasKnownTerms };
}

/** @param {Tally} tally */
export function showTally({ played, won, profit, limits }) {
  find("#tally-rounds").textContent = `${played} / ${limits.rounds}`;
  find("#tally-won").textContent = `${won}`;
  find("#tally-profit").textContent = `${profit > 0n ? "+" : ""}${formatNumber(profit)}`;
}

/**
 * @param {Sequence} sequence
 * @param {number} stake
 */
export function sequenceNews({ cells, odds }, stake) {
  if (!odds) return gettext("Autoplay: choose the cells to repeat, in order.");
  return ngettext(
    "%(count)s cell: a %(chance)s chance of cashing out %(coins)s each round.",
    "%(count)s cells: a %(chance)s chance of cashing out %(coins)s each round.",
    cells.length,
    {
      chance: formatChance(`${odds.remaining}/${odds.layouts}`),
      coins: formatFraction(times(odds.multiplier, stake)),
    },
  );
}

/** @param {Run} run */
export function runNews({ ending, waitSeconds }) {
  if (ending) {
    return {
      rounds: gettext("Autoplay played all its rounds."),
      profit: gettext("Autoplay reached your profit target."),
      loss: gettext("Autoplay stopped: the next stake could pass your loss limit."),
      coins: gettext("Autoplay ran out of coins."),
      failure: gettext("Autoplay could not go on."),
      player: gettext("Autoplay stopped."),
    }[ending];
  }
  return waitSeconds
    ? gettext("The server asked for a pause of %(seconds)s s. Any key or click stops autoplay.", {
        seconds: waitSeconds,
      })
    : gettext("Autoplay is running. Any key or click stops it.");
}
