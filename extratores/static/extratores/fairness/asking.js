// Questions that start a job on the server: one at a time, and only the latest is answered.

import { ApiError, causeOf } from "../../tabuleiro/api.js";

const LONGEST_WAIT_SECONDS = 30;
const MOST_WAITS = 5;

/**
 * @param {ApiError} error
 * @param {number} waits how often the question has waited already
 * @returns {number | null} how long to wait before asking a busy site again; null gives up
 */
export function retryDelayMs({ status, retryAfter }, waits) {
  if (status !== 429 || retryAfter > LONGEST_WAIT_SECONDS || waits >= MOST_WAITS) return null;
  return Math.max(1, retryAfter) * 1000;
}

/**
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {{ answer: (answer: Answer) => void, busy: () => void, failure: (cause: string, error: ApiError) => void }} on
 *   `busy` is called on a 429, before the request is retried
 * @returns {(delayMs?: number) => void} asks anew, and drops the answer to any earlier question
 */
export function latestOnly(ask, on) {
  let [asked, timer, waits] = [0, 0, 0];
  let running = Promise.resolve();

  /** @param {number} turn */
  async function run(turn) {
    if (turn !== asked) return;
    try {
      const answer = await ask();
      if (turn === asked) on.answer(answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (turn !== asked) return;
      const delayMs = retryDelayMs(error, waits++);
      if (delayMs === null) return on.failure(causeOf(error), error);
      on.busy();
      schedule(delayMs);
    }
  }

  /** @param {number} delayMs */
  function schedule(delayMs) {
    const turn = ++asked;
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(() => run(turn));
    }, delayMs);
  }

  return (delayMs = 0) => {
    waits = 0;
    schedule(delayMs);
  };
}
