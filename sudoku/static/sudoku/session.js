// One game being played: what the server last said, and the moves on their way to it.

import { ApiError, get, ignoreApiError, offlineError, post } from "../tabuleiro/api.js";
import { asMoves, deliver } from "./delivery.js";
import { editOf, merge } from "./edits.js";
import { isOver, withMoves } from "./game.js";
import { copyOf, isTimedByServer, keepCopy, pauseCopy } from "./offline/copies.js";
import { Presence, viewer } from "./presence.js";
import { SaveQueue } from "./save-queue.js";
import { UndoHistory } from "./undo-history.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Move} Move */
/** @typedef {import("./edits.js").Edit} Edit */

const RETRY_MS = 3000;
// An edit older than this does not show that the player is still at this device.
const PLAYING_MS = 30_000;

export class Session {
  /** @type {ApiError | null} Why the queued moves are not saved yet. */
  saveError = null;
  #queue;
  #route;
  #onChange;
  /** @type {Promise<unknown>} */
  #lastTask = Promise.resolve();
  #retryTimer = 0;
  #presence;
  #editedAt = 0;
  #hasResumedHere = false;

  /**
   * @param {Game} game
   * @param {(session: Session) => void} onChange
   * @param {{ isCopy?: boolean }} [origin] a copy is the device's, and may be out of date
   */
  constructor(game, onChange, { isCopy = false } = {}) {
    this.confirmed = game;
    keepCopy(game);
    if (isCopy) this.saveError = offlineError();
    this.#hasResumedHere = isCopy && game.status === "active";
    this.#queue = new SaveQueue(game.id);
    this.history = new UndoHistory(game.id);
    this.#route = `sudoku/games/${game.id}/`;
    this.#presence = new Presence(this.#route);
    this.#onChange = onChange;
  }

  /** What the player sees: input shows before it is saved. */
  get game() {
    const moves = merge(this.confirmed, this.#queue.edits, { notesDisplaced: true });
    return withMoves(this.confirmed, moves);
  }

  get canPause() {
    return this.confirmed.status === "active" && this.confirmed.can_pause;
  }

  get isSaved() {
    return this.#queue.edits.length === 0;
  }

  /** @param {Move[]} moves one act of the player, which one undo takes back */
  play(moves) {
    if (!moves.length) return;
    const { game } = this;
    const edits = moves.map((move) => editOf(game, move));
    this.history.record(edits);
    this.enqueue(edits);
  }

  /** @param {import("./undo-history.js").Direction} direction */
  travel(direction) {
    const { game } = this;
    const moves = merge(game, this.history.take(direction));
    this.enqueue(moves.map((move) => editOf(game, move)));
    return moves;
  }

  /**
   * @protected
   * @param {Edit[]} edits
   */
  enqueue(edits) {
    this.#queue.add(edits, this.confirmed.revision);
    this.#editedAt = Date.now();
    this.#presence.renew();
    this.#onChange(this);
    if (!this.saveError) this.save();
  }

  /** Never fails: it keeps trying, and `saveError` says why. */
  save() {
    return this.#afterSaving(async () => {}).catch(ignoreApiError);
  }

  /** Catch up with what another tab or device did. */
  refresh() {
    return this.#afterSaving(() => this.#reload()).catch(ignoreApiError);
  }

  /** The player has this game in view. */
  arrive() {
    if (!isOver(this.confirmed)) this.#presence.tell(true);
  }

  /**
   * The player has turned to something else, so no error is shown.
   * @param {{ pause: boolean }} options
   */
  stepAway({ pause }) {
    this.#editedAt = 0;
    this.#hasResumedHere = false;
    if (pause && this.canPause) this.send("pause", { viewer }).catch(ignoreApiError);
    else if (!isOver(this.confirmed)) this.#presence.tell(false);
  }

  /**
   * @param {"pause" | "resume" | "abandon" | "hints"} action
   * @param {object} [body]
   * @returns {Promise<any>} the answer, or null if the queued moves ended the game
   */
  async send(action, body) {
    if (action === "resume" && !navigator.onLine && this.#resumeFromCopy()) return null;
    try {
      return await this.#post(action, body);
    } catch (error) {
      const isCutOff = error instanceof ApiError && !error.isRefusal;
      if (action === "resume" && isCutOff && this.#resumeFromCopy()) return null;
      throw error;
    }
  }

  /** Resumes without a connection. The server is told when it returns. */
  #resumeFromCopy() {
    if (this.confirmed.status === "active") return true;
    const copy = copyOf(this.confirmed.id);
    if (!copy?.board || isTimedByServer(copy)) return false;
    this.saveError ??= offlineError();
    this.#hasResumedHere = true;
    this.accept(copy);
    this.save();
    return true;
  }

  /** @type {Session["send"]} */
  #post(action, body) {
    return this.#afterSaving(async () => {
      if (isOver(this.confirmed)) return null;
      try {
        const answer = await post(`${this.#route}${action}/`, body, { keepalive: true });
        this.accept(answer.game ?? answer);
        return answer;
      } catch (error) {
        if (error instanceof ApiError && error.status === 409) await this.#reload();
        throw error;
      }
    });
  }

  /**
   * A closing page cannot wait for an answer, so the moves and the pause go as one request.
   * They stay queued, and the server skips them when the next visit sends them again.
   * @param {{ pause: boolean }} options
   */
  leave({ pause }) {
    const moves = asMoves(this.#queue.batch);
    const options = { key: null, keepalive: true };
    if (pause) {
      if (navigator.onLine && !this.saveError) pauseCopy(this.confirmed.id);
      post(`${this.#route}pause/`, { moves, viewer }, options).catch(ignoreApiError);
      return;
    }
    if (moves.length) post(`${this.#route}moves/`, { moves }, options).catch(ignoreApiError);
    this.stepAway({ pause });
  }

  /**
   * One request at a time, each after the queued moves, so that answers arrive in order.
   * @template T
   * @param {() => Promise<T>} task
   */
  #afterSaving(task) {
    const turn = this.#lastTask.then(() => this.#saveQueued()).then(task);
    this.#lastTask = turn.catch(() => {});
    return turn;
  }

  async #saveQueued() {
    clearTimeout(this.#retryTimer);
    const isPlayingHere = () => Date.now() - this.#editedAt < PLAYING_MS;
    try {
      for (let edits = this.#queue.batch; edits.length; edits = this.#queue.batch) {
        const game = await this.#withStep(await deliver(this.#route, edits, isPlayingHere));
        this.#queue.remove(edits);
        this.saveError = null;
        this.accept(game);
      }
      if (this.saveError) {
        // Another tab saved the queued moves, or the game on screen is the device's copy.
        await this.#reload();
        this.saveError = null;
        this.#onChange(this);
      }
      if (this.#hasResumedHere && this.confirmed.status === "paused") {
        this.accept(await post(`${this.#route}resume/`));
      }
      this.#hasResumedHere = false;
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
   * Puts back the explained hint of this board, which a move's answer leaves out.
   * @param {Game} game
   * @returns {Promise<Game>}
   */
  async #withStep(game) {
    const { hints } = game;
    if (!hints || hints.step_is_stale || !hints.free.includes("step")) return game;
    const before = this.confirmed;
    const step = before.board === game.board && !before.hints?.step_is_stale && before.hints?.step;
    return step ? { ...game, hints: { ...hints, step } } : get(this.#route);
  }

  async #reload() {
    this.accept(await get(this.#route));
  }

  /**
   * @protected
   * @param {Game} game
   */
  accept(game) {
    // A pause makes the server forget who was watching.
    const hasResumed = this.confirmed.status === "paused" && game.status === "active";
    this.confirmed = game;
    keepCopy(game);
    if (hasResumed && !document.hidden) this.arrive();
    this.#onChange(this);
  }
}
