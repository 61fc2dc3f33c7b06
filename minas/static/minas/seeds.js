// The fair draw's card: the next round's commitment and client seed, and the last round's proof.

import { ApiError, get, randomHex } from "../tabuleiro/api.js";
import { find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";

/** @import { Round } from "./types.js" */

const PRINTABLE = /^(?:[^\p{C}\p{Z}]| )+$/u;

export class Seeds {
  #input = find("#client-seed", HTMLInputElement);
  #suggested = "";

  constructor() {
    this.#suggest();
    this.fetchCommitment();
    find("#new-seed").addEventListener("click", () => this.#suggest());
  }

  /**
   * Fetch and show the commitment. A start asks afresh, since another device may have used up the
   * one on show, and before its seed is sent, since only then does a commitment prove anything.
   * @returns {Promise<string>}
   */
  async commitment() {
    const { commitment } = await get("minas/commitment/");
    this.show(commitment);
    return commitment;
  }

  /** @param {string} commitment */
  show(commitment) {
    find("#commitment").textContent = commitment;
  }

  /** @returns {string | null} null after pointing out a seed that the server would refuse */
  clientSeed() {
    if (!this.#input.value) this.#suggest();
    if (PRINTABLE.test(this.#input.value)) return this.#input.value;
    this.#input.setCustomValidity(gettext("The seed may hold only printable characters."));
    this.#input.reportValidity();
    this.#input.addEventListener("input", () => this.#input.setCustomValidity(""), { once: true });
    return null;
  }

  /**
   * Replaces the suggested seed after a start, even a refused one: a server that has seen it could
   * choose its next commitment to suit it. A typed seed is kept.
   */
  retireSuggestion() {
    if (this.#input.value === this.#suggested) this.#suggest();
  }

  /** Shows the commitment between rounds, or the error in its place. */
  fetchCommitment() {
    this.commitment().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      this.show(error.message);
    });
  }

  /** @param {Round} round */
  showProof({ commitment, client_seed, server_seed, layout }) {
    const secret = gettext("Secret until the round ends.");
    find("#proof").hidden = false;
    find("#proof-commitment").textContent = commitment;
    find("#proof-client-seed").textContent = client_seed;
    find("#proof-server-seed").textContent = server_seed ?? secret;
    find("#proof-layout").textContent = layout?.join(", ") ?? secret;
  }

  #suggest() {
    this.#suggested = randomHex(8);
    this.#input.value = this.#suggested;
    this.#input.setCustomValidity("");
  }
}
