// Whether the ground allows a spot. Only the server knows the rule, so it is asked once the aim rests.

import { ApiError, get } from "../../tabuleiro/api.js";

/** @import { Spot } from "../viewer/plan.js" */
/** @typedef {{ allowed: boolean, detail: string, alternative: string | null }} Verdict */

const REST_MS = 150;
const MOST_REMEMBERED = 2000;

export class Sites {
  /** @type {Map<string, Verdict>} by route */
  #verdicts = new Map();
  #awaited = "";
  #timer = 0;
  #onAnswer;

  /** @param {() => void} onAnswer about the spot that was last asked for */
  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
  }

  /**
   * Undefined until the server has answered.
   * @param {string} mapId
   * @param {Spot} spot
   */
  verdict(mapId, { type, x, y }) {
    const route = `extratores/maps/${mapId}/site/?type=${type}&x=${x}&y=${y}`;
    if (route !== this.#awaited) {
      this.#awaited = route;
      clearTimeout(this.#timer);
      if (!this.#verdicts.has(route)) this.#timer = setTimeout(() => this.#ask(route), REST_MS);
    }
    return this.#verdicts.get(route);
  }

  /** @param {string} route */
  async #ask(route) {
    if (this.#verdicts.size > MOST_REMEMBERED) this.#verdicts.clear();
    try {
      this.#verdicts.set(route, await get(route));
    } catch (error) {
      // Placing is checked again, and explains its own failure.
      if (error instanceof ApiError) return;
      throw error;
    }
    if (route === this.#awaited) this.#onAnswer();
  }
}
