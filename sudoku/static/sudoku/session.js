// One game being played: what the server last said, and the moves on their way to it.

import { ApiError, get, post } from "../tabuleiro/api.js";
import { explain } from "../tabuleiro/notices.js";
import { isOver, withMoves } from "./game.js";
import { MAX_BATCH, SaveQueue } from "./save-queue.js";

/** @typedef {import("./game.js").Game} Game */

const RETRY_MS = 3000;
// Sending these again cannot help. Any other failure, a lost sign-in included, may pass.
const FINAL_STATUSES = [400, 409, 422];

export class Session {
  /** @type {ApiError | null} Why the queued moves are not saved yet. */
  saveError = null;
  #queue;
  #route;
  #onChange;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  #retryTimer = 0;

  /**
   * @param {Game} game
   * @param {(session: Session) => void} onChange
   */
  constructor(game, onChange) {
    this.confirmed = game;
    this.#queue = new SaveQueue(game.id);
    this.#route = `sudoku/games/${game.id}/`;
    this.#onChange = onChange;
  }

  /** What the player sees: input shows before it is saved. */
  get game() {
    return withMoves(this.confirmed, this.#queue.moves);
  }

  get isSaved() {
    return this.#queue.moves.length === 0;
  }

  /** @param {import("./game.js").Move} move */
  play(move) {
    this.#queue.add(move);
    this.#onChange(this);
    if (!this.saveError) this.save();
  }

  /** Never fails: it keeps trying, and `saveError` says why. */
  save() {
    return this.#inTurn(async () => {}).catch(ignoreApiError);
  }

  /** Catch up with what another tab or device did. */
  refresh() {
    return this.#inTurn(() => this.#reload()).catch(ignoreApiError);
  }

  /**
   * @param {"pause" | "resume" | "abandon" | "hints"} action
   * @param {object} [body]
   * @returns {Promise<any>} the answer, or null if the queued moves ended the game
   */
  send(action, body) {
    return this.#inTurn(async () => {
      if (isOver(this.confirmed)) return null;
      try {
        const answer = await post(`${this.#route}${action}/`, body, { keepalive: true });
        this.#accept(answer.game ?? answer);
        return answer;
      } catch (error) {
        if (error instanceof ApiError && error.status === 409) await this.#reload();
        throw error;
      }
    });
  }

  /** A closing page cannot wait for its turn, so the moves and the pause go as one request. */
  pauseWithUnsavedMoves() {
    const moves = this.#queue.moves.slice(0, MAX_BATCH);
    post(`${this.#route}pause/`, { moves }, { keepalive: true }).catch(ignoreApiError);
  }

  /**
   * One request at a time, each after the queued moves, so that answers arrive in order.
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const turn = this.#lastTurn.then(() => this.#drain()).then(task);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async #drain() {
    clearTimeout(this.#retryTimer);
    try {
      for (let batch = this.#queue.next(); batch; batch = this.#queue.next()) {
        const game = await this.#deliver(batch);
        this.#queue.settle();
        this.saveError = null;
        this.#accept(game);
      }
    } catch (error) {
      if (error instanceof ApiError) {
        this.saveError = error;
        this.#retryTimer = setTimeout(() => this.save(), RETRY_MS);
        this.#onChange(this);
      }
      throw error;
    }
  }

  /**
   * @param {import("./save-queue.js").Batch} batch
   * @returns {Promise<Game>}
   */
  async #deliver(batch) {
    const { key, moves } = batch;
    try {
      const game = await post(`${this.#route}moves/`, { moves }, { key, keepalive: true });
      // A repeated key gets its first answer again, which may be older than what we have.
      return this.saveError || game.seconds < this.confirmed.seconds ? get(this.#route) : game;
    } catch (error) {
      if (!(error instanceof ApiError && FINAL_STATUSES.includes(error.status))) throw error;
      if (error.code === "game_paused") {
        // Another tab paused it, or this page did as it reloaded; but the player is playing here.
        await post(`${this.#route}resume/`);
        return this.#deliver(batch);
      }
      if (error.code !== "game_over") explain(error);
      return get(this.#route);
    }
  }

  async #reload() {
    this.#accept(await get(this.#route));
  }

  /** @param {Game} game */
  #accept(game) {
    this.confirmed = game;
    this.#onChange(this);
  }
}

/** @param {unknown} error */
export function ignoreApiError(error) {
  if (!(error instanceof ApiError)) throw error;
}
