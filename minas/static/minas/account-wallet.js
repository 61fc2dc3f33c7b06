// A player's coins, as the server last reported them. It has the same methods as GuestWallet.

import { get, post } from "../tabuleiro/api.js";

/** @import { Round } from "./types.js" */

export class AccountWallet {
  balance = 0n;
  remainder = "0";

  /** @param {Round["wallet"]} reported */
  constructor(reported) {
    this.#keep(reported);
  }

  /** The server takes the stake as it opens a round. */
  hasStaked() {
    return true;
  }

  /** @param {Round} round */
  takeStake(round) {
    this.#keep(round.wallet);
  }

  /** @param {Round} round */
  settle(round) {
    this.#keep(round.wallet);
    return round.status === "active" ? null : BigInt(round.credited ?? 0);
  }

  async refresh() {
    this.#keep(await get("minas/wallet/"));
  }

  async restore() {
    this.#keep(await post("minas/wallet/restore/"));
  }

  /** @param {Round["wallet"]} reported */
  #keep(reported) {
    if (!reported) return;
    this.balance = BigInt(reported.balance);
    this.remainder = reported.remainder;
  }
}
