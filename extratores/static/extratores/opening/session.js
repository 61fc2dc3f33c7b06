// The best opening and the player's own order, kept in step with the server and the address.
// It fires "change" whenever there is something new to show, and "best" when a search ends.

import { ApiError, causeOf, post } from "../../tabuleiro/api.js";
import { retryDelayMs } from "../fairness/asking.js";
import { bare, fromText, isSolar, toText } from "./steps.js";
import { fillTerms, queryOf, readTerms, showTermErrors } from "./terms.js";

/** @import { Best, Opening, Step } from "./steps.js" */

export class Session extends EventTarget {
  terms = readTerms();
  /** @type {Best | null} */
  best = null;
  /** @type {Step[] | null} the player's order, if there is one */
  edited = null;
  /** @type {Opening | null} what it gives, once the server has answered */
  own = null;
  /** @type {Map<number, string>} what is wrong with its steps, by index; -1 is the whole list */
  faults = new Map();
  /** @type {{ text: string, state: "waiting" | "failed" | "invalid" } | null} */
  trouble = null;
  selected = -1;
  #route;
  #latest = { search: 0, play: 0 };

  /** @param {string} route of the API's openings on this map */
  constructor(route) {
    super();
    this.#route = route;
  }

  /** @returns {Step[]} */
  get steps() {
    return this.edited ?? this.best?.steps ?? [];
  }

  /** The server's result for `steps`, or null while it is awaited. */
  get shown() {
    return this.edited ? this.own : this.best;
  }

  get differs() {
    return Boolean(this.edited) && (!this.best || toText(this.steps) !== toText(this.best.steps));
  }

  get freeSpots() {
    const taken = new Set(this.steps.map(({ x, y }) => `${x} ${y}`));
    return this.best?.spots.filter(({ x, y }) => !taken.has(`${x} ${y}`)) ?? [];
  }

  /**
   * The page's query string.
   * @param {boolean} withSteps true for a link to share, since a new search may find another order
   */
  query(withSteps = Boolean(this.edited)) {
    const steps = encodeURIComponent(toText(this.steps));
    return `?${queryOf(this.terms)}${withSteps ? `&steps=${steps}` : ""}`;
  }

  followAddress() {
    const query = new URLSearchParams(location.search);
    fillTerms(query);
    this.terms = readTerms();
    this.edited = query.has("steps") ? fromText(query.get("steps") ?? "") : null;
    this.load();
  }

  /** Searches with the form's terms. The player's order is kept unless the start changed. */
  followForm() {
    const [before, terms] = [this.terms, readTerms()];
    if (terms.start !== before.start) this.edited = null;
    // A unit's code begins with its side: "arm" or "cor".
    const [from, to] = [before.side.slice(0, 3), terms.side.slice(0, 3)];
    this.edited &&= this.edited.map((step) =>
      isSolar(step) ? step : { ...step, type: step.type.replace(from, to) },
    );
    this.terms = terms;
    if (this.query() !== location.search) history.pushState(null, "", this.query());
    this.load();
  }

  load() {
    this.best = this.trouble = null;
    this.selected = -1;
    showTermErrors({});
    this.#play();
    this.#ask("search", this.terms, (best) => {
      this.best = best;
      this.dispatchEvent(new Event("best"));
    });
  }

  /** @param {number} index */
  select(index) {
    this.selected = index;
    this.#tell();
  }

  /** @param {Step} step goes after the selected one, or last */
  add(step) {
    const at = this.selected < 0 ? this.steps.length : this.selected + 1;
    this.#edit(at, (steps) => steps.splice(at, 0, bare(step)));
  }

  /** @param {number} by places; the selected step stays selected */
  move(by) {
    const [from, to] = [this.selected, this.selected + by];
    this.#edit(to, (steps) => steps.splice(to, 0, ...steps.splice(from, 1)));
  }

  /** Nothing is left selected, or a double tap would remove two. */
  remove() {
    const at = this.selected;
    this.#edit(-1, (steps) => steps.splice(at, 1));
  }

  reset() {
    this.edited = null;
    this.selected = -1;
    history.pushState(null, "", this.query());
    this.#play();
  }

  /**
   * @param {number} selected
   * @param {(steps: Step[]) => unknown} change
   */
  #edit(selected, change) {
    this.edited = this.steps.map(bare);
    change(this.edited);
    this.selected = selected;
    history.replaceState(null, "", this.query());
    this.#play();
  }

  #play() {
    this.own = null;
    this.faults.clear();
    if (this.best) this.trouble = null;
    this.#latest.play++;
    this.#tell();
    if (!this.edited) return;
    this.#ask("play", { ...this.terms, steps: this.edited }, (own) => {
      this.own = own;
    });
  }

  /**
   * Sends a request, and drops the answers to earlier ones of the same kind.
   * @param {"search" | "play"} kind
   * @param {object} body
   * @param {(answer: any) => void} take
   */
  async #ask(kind, body, take, waits = 0) {
    const turn = ++this.#latest[kind];
    const isLatest = () => turn === this.#latest[kind];
    try {
      const answer = await post(this.#route, body, { key: null });
      if (!isLatest()) return;
      if (this.trouble?.state === "waiting") this.trouble = null;
      take(answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!isLatest()) return;
      const delayMs = retryDelayMs(error, waits);
      if (delayMs !== null) {
        this.trouble = { text: "", state: "waiting" };
        setTimeout(() => isLatest() && this.#ask(kind, body, take, waits + 1), delayMs);
      } else this.#refused(error);
    }
    this.#tell();
  }

  /** @param {ApiError} error */
  #refused(error) {
    for (const message of error.errors.steps ?? []) {
      const [, index = -1, cause = message] = message.match(/^\[(\d+)\][.\w]*: (.*)/) ?? [];
      this.faults.set(Number(index), cause);
    }
    if (showTermErrors(error.errors)) this.trouble = { text: "", state: "invalid" };
    else if (!error.errors.steps) this.trouble = { text: causeOf(error), state: "failed" };
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}
