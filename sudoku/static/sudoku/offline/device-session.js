// A game on a puzzle from the device's stock. It is played to its end here, with no request.

import { isOver, withMoves } from "../game.js";
import { Session } from "../session.js";
import { copyOf } from "./copies.js";

/** @typedef {import("../game.js").Game} Game */
/** @typedef {Game & { answer?: string }} DeviceGame `answer` becomes `solution` at the end */

/** @type {Record<string, Game["status"]>} */
const STATUS_AFTER = { pause: "paused", resume: "active", abandon: "abandoned" };

export class DeviceSession extends Session {
  /** @param {import("../edits.js").Edit[]} edits */
  enqueue(edits) {
    const moves = edits.map(({ move }) => move);
    const game = withMoves(this.#latest, moves);
    this.#change(game, game.board === this.#latest.answer ? "solved" : "active");
  }

  /** @type {Session["send"]} */
  async send(action) {
    if (action in STATUS_AFTER) this.#change(this.#latest, STATUS_AFTER[action]);
    return null;
  }

  /** @param {{ pause: boolean }} options */
  stepAway({ pause }) {
    if (pause && this.canPause) this.send("pause");
  }

  /** @param {{ pause: boolean }} options */
  leave(options) {
    this.stepAway(options);
  }

  async refresh() {
    this.#change(this.#latest, this.#latest.status);
  }

  arrive() {}

  /** @returns {DeviceGame} another tab may have played on */
  get #latest() {
    return copyOf(this.confirmed.id) ?? this.confirmed;
  }

  /**
   * @param {DeviceGame} game
   * @param {Game["status"]} status
   */
  #change(game, status) {
    if (isOver(this.confirmed)) return;
    const changed = { ...game, status };
    this.accept(isOver(changed) ? { ...changed, solution: game.answer ?? null } : changed);
  }
}
