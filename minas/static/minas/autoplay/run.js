// One run of autoplay: the same moves that a player makes, one after another.

import { ApiError } from "../../tabuleiro/api.js";
import { canAfford, chosenTerms } from "../panel.js";
import { Tally } from "./tally.js";

/** @import { Game } from "../game.js" */
/** @import { Limits } from "./tally.js" */

const BETWEEN_MOVES_MS = 250;
const BETWEEN_ROUNDS_MS = 700;

/** @typedef {"rounds" | "profit" | "loss" | "coins" | "failure" | "player"} Ending */

/**
 * @typedef {object} Table what the page lends to autoplay
 * @property {Game} game
 * @property {(signal: AbortSignal) => Promise<void>} deal starts a round, unless stopped first
 * @property {(act: () => Promise<unknown>) => void} enqueue
 * @property {() => void} show
 * @property {() => void} sound
 */

export class Run {
  /** @type {Ending | null} */
  ending = null;
  /** How long the server has asked us to wait, while we do. */
  waitSeconds = 0;
  #stopper = new AbortController();
  #table;

  /**
   * @param {Table} table
   * @param {Limits} limits
   */
  constructor(table, limits) {
    this.#table = table;
    this.tally = new Tally(limits);
  }

  /**
   * No request is sent after this. One that is on its way is still answered and shown.
   * @param {Ending} ending
   */
  stop(ending) {
    this.ending ??= ending;
    this.#stopper.abort();
  }

  /** @param {number[]} cells */
  async play(cells) {
    const { game } = this.#table;
    this.#stopAtLimits();
    while (!this.ending) {
      await this.#playRound(cells);
      this.tally.update(game);
      this.#stopAtLimits();
      await this.#pause(BETWEEN_ROUNDS_MS);
    }
  }

  #stopAtLimits() {
    const ending = this.tally.limitBefore(chosenTerms().stake);
    if (ending) this.stop(ending);
    else if (!canAfford(this.#table.game)) this.stop("coins");
  }

  /** @param {number[]} cells */
  async #playRound(cells) {
    const { game, deal, sound } = this.#table;
    await this.#patiently(() => deal(this.#stopper.signal));
    if (!game.round || !game.isActive) return this.stop("failure");
    this.tally.openRound = game.round.id;
    for (const move of [...cells.map((cell) => () => game.reveal(cell)), () => game.cashOut()]) {
      await this.#pause(BETWEEN_MOVES_MS);
      if (await this.#patiently(move)) sound();
      if (!game.isActive) break;
    }
    // Only another tab abandons a round, and whoever did wants no more of them.
    if (game.round?.status === "abandoned") this.stop("failure");
  }

  /**
   * Send a request, waiting out the rate limit as often as it takes.
   * @param {() => Promise<void>} request
   * @returns {Promise<boolean>} false if the run was stopped first
   */
  async #patiently(request) {
    while (!this.ending) {
      try {
        await request();
        return true;
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 429) throw error;
        this.waitSeconds = error.retryAfter || 5;
        await this.#pause(this.waitSeconds * 1000);
        this.waitSeconds = 0;
      }
    }
    return false;
  }

  /**
   * Leave the board on show for a moment, or until the run is stopped.
   * @param {number} milliseconds
   */
  async #pause(milliseconds) {
    this.#table.show();
    if (this.ending) return;
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#stopper.signal.onabort = () => resolve(clearTimeout(timer));
    });
  }
}
