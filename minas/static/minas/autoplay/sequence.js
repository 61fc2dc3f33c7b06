// The cells that autoplay picks, in order. Only what a round could really play is kept.

import { get } from "../../tabuleiro/api.js";

/** @import { Odds } from "../types.js" */

export class Sequence {
  /** @type {number[]} */
  cells = [];
  /** @type {Odds | null} the odds once all of them are found safe; null when there are none */
  odds = null;
  /** @type {Map<string, Odds>} */
  #known = new Map();
  #openingOdds;

  /** @param {Record<number, Odds>} openingOdds by the number of mines */
  constructor(openingOdds) {
    this.#openingOdds = openingOdds;
  }

  /**
   * @param {number} mines
   * @param {number[]} wanted
   * @returns {Promise<boolean>} whether every cell could be kept
   */
  async set(mines, wanted) {
    const cells = [];
    let odds = this.#openingOdds[mines];
    for (const cell of wanted) {
      if (odds.auto_cash_out || !odds.cells[cell - 1]?.allowed) continue;
      cells.push(cell);
      const route = `minas/odds/?mines=${mines}&revealed=${cells.join(",")}`;
      odds = this.#known.get(route) ?? (await get(route));
      this.#known.set(route, odds);
    }
    this.cells = cells;
    this.odds = cells.length ? odds : null;
    return cells.length === wanted.length;
  }
}
