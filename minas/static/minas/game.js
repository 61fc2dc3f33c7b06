// One tab's play: its round, and the requests that move it. It draws nothing.

import { ApiError, get, post, randomHex } from "../tabuleiro/api.js";
import { AccountWallet } from "./account-wallet.js";
import { notePlaying } from "./forfeit.js";
import { GuestWallet } from "./guest-wallet.js";
import { rememberStart } from "./verifier/witness.js";

/** @import { Round, Terms } from "./types.js" */

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.code);
}

export class Game {
  /** @type {Round | null} the round on the board, active or ended */
  round = null;
  /** @type {bigint | null} what its ending paid, when this tab knows */
  credited = null;
  /** @type {string | null} an active round that is not this tab's to play */
  strayRound = null;
  /** @type {string | null} a round that this tab walked away from, until its end is shown */
  leftRound = null;
  /** @type {number | null} today's, as last reported; null for a guest */
  rankedRoundsLeft = null;
  /** @type {string | null} a guest's round whose start was never answered, so no stake was taken */
  #unstakedRound = null;
  /** The commitment shown and the seed sent for the latest start, for the verifier. */
  #witnessed = { commitment: "", clientSeed: "" };
  /** @type {{ route: string, body?: object, key: string } | null} sent, with no answer */
  #unanswered = null;

  /**
   * @param {Round["wallet"]} wallet null for a guest
   * @param {string | null} strayRound
   */
  constructor(wallet, strayRound) {
    this.wallet = wallet ? new AccountWallet(wallet) : new GuestWallet();
    this.#noteStray(strayRound);
  }

  get isGuest() {
    return this.wallet instanceof GuestWallet;
  }

  get isActive() {
    return this.round?.status === "active";
  }

  /** A start went unanswered. The next one repeats it, so that the stake is not lost. */
  get isStartInDoubt() {
    return this.#unanswered?.route === "minas/rounds/";
  }

  /** @param {string} id of the stray round, or of the one just abandoned */
  costsNothing(id) {
    return id === this.#unstakedRound;
  }

  /**
   * @param {Terms} terms
   * @param {string} commitment the one that the player has been shown
   */
  async start(terms, commitment) {
    if (!this.isStartInDoubt) this.#witnessed = { commitment, clientSeed: terms.client_seed };
    try {
      const body = this.isStartInDoubt ? this.#unanswered?.body : terms;
      const round = await this.#send("minas/rounds/", body);
      rememberStart(round.id, this.#witnessed);
      this.rankedRoundsLeft = round.ranked_rounds_left ?? null;
      this.wallet.takeStake(round);
      this.#show(round);
    } catch (error) {
      if (!hasCode(error, "round_active", "insufficient_balance")) throw error;
      await this.refresh();
      if (!this.strayRound) throw error;
    }
  }

  /** @param {number | null} cell null lets the server pick */
  reveal(cell) {
    return this.#move("reveal", cell === null ? { random: true } : { cell });
  }

  cashOut() {
    return this.#move("cash-out");
  }

  /** Give up the round on the board. */
  forfeit() {
    return this.#move("abandon");
  }

  /** Give up the stray round. */
  async abandon() {
    // Another tab may have had its answer, and paid, since we last looked.
    if (this.wallet.hasStaked(this.strayRound ?? "")) this.#unstakedRound = null;
    await this.#giveUp(this.strayRound);
  }

  /** It may have ended already, as its page closed. */
  async endLeftRound() {
    if (!this.isActive) await this.#giveUp(this.leftRound);
    this.leftRound = null;
  }

  async restore() {
    await this.refresh();
    if (this.strayRound) return;
    await this.wallet.restore();
    this.clearBoard();
  }

  /** Between rounds, catch up with what other tabs and devices have done. */
  async refresh() {
    const { results } = await get("minas/rounds/?status=active");
    this.#noteStray(results[0]?.id ?? null);
    await this.wallet.refresh();
  }

  clearBoard() {
    if (!this.isActive) this.round = null;
  }

  /** @param {string | null} id of a round, whose layout is then shown as at any other end */
  async #giveUp(id) {
    const route = `minas/rounds/${id}/`;
    try {
      this.#show(await this.#send(`${route}abandon/`));
    } catch (error) {
      if (hasCode(error, "round_over")) this.#show(await get(route));
      else if (!hasCode(error, "not_found")) throw error;
    }
    if (this.strayRound === id) this.strayRound = null;
  }

  /** @param {string | null} id */
  #noteStray(id) {
    this.strayRound = id;
    if (id) this.#unstakedRound = this.wallet.hasStaked(id) ? null : id;
  }

  /**
   * @param {string} name
   * @param {object} [body]
   */
  async #move(name, body) {
    const route = `minas/rounds/${this.round?.id}/`;
    try {
      this.#show(await this.#send(`${route}${name}/`, body));
    } catch (error) {
      if (hasCode(error, "not_found")) {
        // A guest's round is lost with the browser's cookie.
        this.round = null;
        notePlaying(null);
      }
      if (!hasCode(error, "round_over", "cell_not_allowed")) throw error;
      // The board is behind the server: an answer was lost, or another tab ended the round.
      this.#show(await get(route));
    }
  }

  /**
   * Repeating a request that went unanswered repeats its key, so its work is done once.
   * @param {string} route
   * @param {object} [body]
   * @returns {Promise<Round>}
   */
  async #send(route, body) {
    const last = this.#unanswered;
    const isRepeat = last?.route === route && JSON.stringify(last.body) === JSON.stringify(body);
    const key = isRepeat ? last.key : randomHex();
    this.#unanswered = null;
    try {
      return await post(route, body, { key });
    } catch (error) {
      if (error instanceof ApiError && !error.isRefusal) this.#unanswered = { route, body, key };
      throw error;
    }
  }

  /** @param {Round} round */
  #show(round) {
    this.round = round;
    this.credited = this.wallet.settle(round);
    notePlaying(this.isActive ? round.id : null);
  }
}
