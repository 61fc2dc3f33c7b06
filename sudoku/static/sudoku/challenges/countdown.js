// The seconds before a race. They run from the server's answer, since a phone's clock may be wrong.
import { setText } from "../../tabuleiro/dom.js";

export class Countdown {
  #node;
  #onZero;
  #timer = 0;

  /**
   * @param {HTMLElement} node
   * @param {() => void} onZero
   */
  constructor(node, onZero) {
    this.#node = node;
    this.#onZero = onZero;
  }

  /** @param {number} seconds what is left as of now */
  set(seconds) {
    clearTimeout(this.#timer);
    this.#node.hidden = seconds <= 0;
    if (seconds > 0) this.#tick(performance.now() + 1000 * seconds);
  }

  /** @param {number} endsAt */
  #tick(endsAt) {
    const left = endsAt - performance.now();
    if (left <= 0) return this.#onZero();
    setText(this.#node, String(Math.ceil(left / 1000)));
    this.#timer = setTimeout(() => this.#tick(endsAt), left % 1000 || 1000);
  }
}
