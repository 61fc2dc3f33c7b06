// Shows one of the server's clocks, counting on between its answers.

import { setText } from "../tabuleiro/dom.js";
import { formatDuration } from "../tabuleiro/format.js";

// The server reports whole seconds, a moment late: following it within this would stutter.
const TOLERANCE_SECONDS = 2;

export class Clock {
  #node;
  #seconds = 0;
  /** @type {number | null} */
  #runningSince = null;

  /** @param {HTMLElement} node */
  constructor(node) {
    this.#node = node;
    setInterval(() => this.#draw(), 250);
  }

  /**
   * @param {number} seconds
   * @param {boolean} isRunning
   */
  set(seconds, isRunning) {
    const isInStep = Math.abs(this.#now() - seconds) < TOLERANCE_SECONDS;
    if (isRunning && this.#runningSince !== null && isInStep) return;
    this.#seconds = seconds;
    this.#runningSince = isRunning ? Date.now() : null;
    this.#draw();
  }

  #now() {
    const elapsed = this.#runningSince === null ? 0 : Date.now() - this.#runningSince;
    return this.#seconds + Math.max(0, elapsed) / 1000;
  }

  #draw() {
    setText(this.#node, formatDuration(this.#now()));
  }
}
