// What one run of autoplay has won and lost, in whole coins.

import { pay } from "../fractions.js";

/** @import { Game } from "../game.js" */

/** @typedef {{ rounds: number, profit: bigint | null, loss: bigint | null }} Limits */

export class Tally {
  played = 0;
  won = 0;
  profit = 0n;
  /** @type {string | null} the run's round that is not yet counted */
  openRound = null;

  /** @param {Limits} limits */
  constructor(limits) {
    this.limits = limits;
  }

  /**
   * Count the open round once it has ended, even if the player finished it by hand.
   * @param {Game} game
   */
  update({ round, isActive, credited }) {
    if (!round || round.id !== this.openRound || isActive) return;
    this.openRound = null;
    this.played += 1;
    if (round.status === "cashed_out") this.won += 1;
    this.profit += (credited ?? pay(round.gross_return, "0").credited) - BigInt(round.stake);
  }

  /** @param {number} stake of the next round, which must not be able to pass the loss limit */
  limitBefore(stake) {
    const { rounds, profit, loss } = this.limits;
    if (profit !== null && this.profit >= profit) return "profit";
    if (this.played >= rounds) return "rounds";
    return loss !== null && BigInt(stake) - this.profit > loss ? "loss" : null;
  }
}
