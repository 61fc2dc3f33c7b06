// Follows one challenge, by asking for its table about once a second while that matters.

import { ApiError, commonHeaders, offlineError, post, readAnswer } from "../../tabuleiro/api.js";
import { sameAccount } from "../../tabuleiro/page-account.js";

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {number | null} rank
 * @property {string} name
 * @property {boolean} guest
 * @property {boolean} is_me
 * @property {"waiting" | "active" | "solved" | "abandoned"} status
 * @property {number} filled
 * @property {number | null} seconds
 * @property {number} hint_cost
 * @property {number | null} score
 * @property {string | null} replay
 */

/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {string} url
 * @property {string} title
 * @property {boolean} is_host
 * @property {boolean} is_removed
 * @property {"waiting" | "open" | "closed"} status
 * @property {boolean} live
 * @property {number} blanks
 * @property {number | null} starts_in
 * @property {string} closes_at
 * @property {string | null} rematch
 * @property {import("../game.js").Game | null} game
 * @property {Result[]} results
 */

const BUSY_MS = 1000;
const CALM_MS = 3000;
const IDLE_MS = 20_000;
const CALM_AFTER_MS = 2 * 60_000;
const IDLE_AFTER_MS = 15 * 60_000;
const TIMEOUT_MS = 8000;

export class Feed {
  /** @type {Challenge | null} */
  challenge = null;
  /** @type {ApiError | null} Why the table may be out of date. */
  error = null;
  #onChange;
  #etag = "";
  #changedAt = Date.now();
  #timer = 0;
  #turn = 0;
  #stopped = new AbortController();

  /**
   * @param {string} id
   * @param {() => void} onChange
   */
  constructor(id, onChange) {
    this.id = id;
    this.route = `sudoku/challenges/${id}/`;
    this.#onChange = onChange;
    const { signal } = this.#stopped;
    document.addEventListener("visibilitychange", () => this.refresh(), { signal });
    addEventListener("online", () => this.refresh(), { signal });
  }

  stop() {
    this.#stopped.abort();
    this.#turn++;
    clearTimeout(this.#timer);
  }

  /**
   * @param {"join" | "start" | "close"} action
   * @param {object} [body]
   */
  async send(action, body) {
    this.accept(await post(`${this.route}${action}/`, body));
  }

  /**
   * Take a table that came some other way. A poll that is under way may be older, and is dropped.
   * @param {Challenge} challenge
   */
  accept(challenge, etag = "") {
    this.#turn++;
    this.#etag = etag;
    this.#changedAt = Date.now();
    this.challenge = challenge;
    this.error = null;
    this.#schedule();
    this.#onChange();
  }

  async refresh() {
    clearTimeout(this.#timer);
    if (document.hidden || this.#stopped.signal.aborted) return;
    const turn = ++this.#turn;
    try {
      const { status, text, etag } = await this.#ask();
      if (turn !== this.#turn) return;
      if (status !== 304) return this.accept(readAnswer(status, text), etag);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "account_changed") await sameAccount();
      if (turn !== this.#turn) return;
      // The next answer then comes whole, and clears the error.
      this.#etag = "";
      this.error = error;
      this.#onChange();
      if (error.status === 404) return;
    }
    this.#schedule();
  }

  async #ask() {
    try {
      const answer = await fetch(`/api/v1/${this.route}`, {
        headers: { ...commonHeaders(), ...(this.#etag && { "If-None-Match": this.#etag }) },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const etag = answer.headers.get("ETag") ?? "";
      return { status: answer.status, text: await answer.text(), etag };
    } catch {
      throw offlineError();
    }
  }

  #schedule() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh(), this.#delay());
  }

  #delay() {
    // A lobby can start at any moment, and its count-down is short.
    if (this.challenge?.status === "waiting") return BUSY_MS;
    const quietFor = Date.now() - this.#changedAt;
    if (quietFor > IDLE_AFTER_MS) return IDLE_MS;
    return quietFor > CALM_AFTER_MS || this.challenge?.status === "closed" ? CALM_MS : BUSY_MS;
  }
}

/** @param {Challenge} challenge */
export const myResult = ({ results }) => results.find((result) => result.is_me);
