// The player's latest results and best multiplier. The page brings them, and this tab adds its own.

import { get, ignoreApiError } from "../tabuleiro/api.js";
import { element, find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { formatMultiplier, isGreater } from "./fractions.js";
import { sizeOfWin } from "./win.js";

/** @import { Round } from "./types.js" */

/** @typedef {Pick<Round, "id" | "status"> & { multiplier: string }} Result */

/** @param {Result} result */
function chip({ status, multiplier }) {
  if (status === "cashed_out") {
    return element("li", { "data-size": sizeOfWin(multiplier) }, formatMultiplier(multiplier));
  }
  return element("li", {}, status === "lost" ? gettext("mine") : gettext("abandoned"));
}

export class Results {
  /** @type {string | null} the round that last beat an earlier best */
  recordRound = null;
  #best = "0";
  #latest;
  #most;

  /** @param {{ latest: Result[], most: number, best: string }} opening the newest first */
  constructor({ latest, most, best }) {
    this.#latest = latest;
    this.#most = most;
    this.#raiseBest(best);
    this.#show();
  }

  /** @param {Round} round counted once, when it has ended */
  add({ id, status, odds: { multiplier } }) {
    if (status === "active" || this.#latest.some((result) => result.id === id)) return;
    this.#latest = [{ id, status, multiplier }, ...this.#latest].slice(0, this.#most);
    this.#show();
    const hadBest = this.#best !== "0";
    if (status === "cashed_out" && this.#raiseBest(multiplier) && hadBest) this.recordRound = id;
  }

  /** Another tab or device may have done better. A failure is silent. */
  refreshBest() {
    get("minas/statistics/").then(
      (totals) => this.#raiseBest(totals.best_multiplier),
      ignoreApiError,
    );
  }

  /** @param {string} multiplier */
  #raiseBest(multiplier) {
    if (!isGreater(multiplier, this.#best)) return false;
    this.#best = multiplier;
    find("#best").textContent = formatMultiplier(multiplier);
    return true;
  }

  #show() {
    find("#recent").replaceChildren(...this.#latest.map(chip));
  }
}
