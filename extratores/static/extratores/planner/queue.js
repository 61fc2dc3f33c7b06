// Runs steps one at a time, so that quick clicks keep their order. A failed one can be retried.

import { explain } from "../../tabuleiro/notices.js";

/** @typedef {() => Promise<void>} Step */

export class Queue {
  /** @type {Step[]} */
  #waiting = [];
  #running = Promise.resolve();
  #tell;

  /** @param {(event: "failure" | "change") => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /** @param {Step} step */
  add(step) {
    this.#waiting.push(step);
    this.#schedule();
  }

  /** @param {Step} step */
  addFirst(step) {
    this.#waiting.unshift(step);
    this.#schedule();
  }

  #schedule() {
    this.#running = this.#running.then(() => this.#runNext()).catch(reportError);
  }

  async #runNext() {
    const step = this.#waiting.shift();
    if (!step) return;
    try {
      await step();
    } catch (error) {
      this.#tell("failure");
      explain(error, () => this.add(step));
    }
    this.#tell("change");
  }
}
