// A guest's coins, kept in this browser. docs/minas.md describes the stored format.

import { get } from "../tabuleiro/api.js";
import { local } from "../tabuleiro/storage.js";
import { isRemainder, pay } from "./fractions.js";

/** @import { Round } from "./types.js" */

export const WALLET_KEY = "tabuleiro.minas.wallet.v1";
export const LOWEST_STAKE = 10n;
const OPENING_BALANCE = 1000n;

/** @typedef {{ balance: bigint, remainder: string, unsettled: string[] }} Stored */

/**
 * Read afresh for every change, since another tab may have written.
 * @returns {Stored}
 */
function read() {
  const { balance, remainder, unsettled } = local.getJson(WALLET_KEY) ?? {};
  const isBalance = typeof balance === "string" && /^\d{1,30}$/.test(balance);
  return {
    balance: isBalance ? BigInt(balance) : OPENING_BALANCE,
    remainder: isRemainder(remainder) ? remainder : "0",
    unsettled: Array.isArray(unsettled) ? unsettled.filter((id) => /^[\da-f-]{36}$/.test(id)) : [],
  };
}

/**
 * One key, so that a payout and the mark that it was paid are stored together or not at all.
 * @param {Stored} wallet
 */
function write(wallet) {
  local.set(WALLET_KEY, JSON.stringify({ ...wallet, balance: String(wallet.balance) }));
}

/** @param {string} id */
function forget(id) {
  const wallet = read();
  write({ ...wallet, unsettled: wallet.unsettled.filter((other) => other !== id) });
}

export class GuestWallet {
  get balance() {
    return read().balance;
  }

  get remainder() {
    return read().remainder;
  }

  /** @param {string} id of a round that has not been settled */
  hasStaked(id) {
    return read().unsettled.includes(id);
  }

  /** @param {Round} round that has just started */
  takeStake({ id, stake }) {
    const { balance, remainder, unsettled } = read();
    const left = balance - BigInt(stake);
    write({ balance: left > 0n ? left : 0n, remainder, unsettled: [...unsettled, id] });
  }

  /**
   * Take in a round's news. However many tabs bring the same ending, it is paid once.
   * @param {Round} round
   * @returns {bigint | null} the coins credited; null if it is active, or was settled before
   */
  settle({ id, status, gross_return }) {
    const wallet = read();
    if (status === "active" || !wallet.unsettled.includes(id)) return null;
    const { credited, remainder } = pay(gross_return, wallet.remainder);
    const unsettled = wallet.unsettled.filter((other) => other !== id);
    write({ balance: wallet.balance + credited, remainder, unsettled });
    return credited;
  }

  /** Collect the payouts whose answers never reached this browser. */
  async refresh() {
    for (const id of read().unsettled) {
      try {
        this.settle(await get(`minas/rounds/${id}/`));
      } catch (error) {
        if (/** @type {{ code?: string }} */ (error).code !== "not_found") throw error;
        forget(id);
      }
    }
  }

  async restore() {
    const wallet = read();
    if (wallet.balance < LOWEST_STAKE) write({ ...wallet, balance: OPENING_BALANCE });
  }
}
