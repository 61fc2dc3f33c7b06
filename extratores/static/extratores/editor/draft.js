// The map being edited. No version is ever changed in place, so undoing is going back to one.

import { clamp, USUAL_DEPOSIT } from "../terrain.js";
import { isSame } from "./merge.js";

/** @import { Deposit, MapData, Point } from "../terrain.js" */
/** @typedef {{ name: string, surface_metal: number, deposits: Deposit[] }} Version */
/** @typedef {{ version: Version, index: number }} Step */

const MOST_STEPS = 200;
const MERGE_WITHIN_MS = 1000;

/** Fires "change" after an edit, and when another deposit is selected. */
export class Draft extends EventTarget {
  /** Of the selected deposit, or -1. */
  index = -1;
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  #lastEdit = { kind: "", time: 0 };
  #model = USUAL_DEPOSIT;

  /** @param {MapData & Version} map */
  constructor({ name, surface_metal, deposits, width, height }) {
    super();
    this.size = { width, height };
    /** @type {Version} */
    this.version = { name, surface_metal, deposits };
  }

  /** @returns {Deposit | undefined} */
  get selected() {
    return this.version.deposits[this.index];
  }

  /**
   * @param {Partial<Version>} changes
   * @param {{ index?: number, kind?: string }} [how] quick edits of one kind are undone together
   */
  edit(changes, { index = this.index, kind = "" } = {}) {
    const [last, time] = [this.#lastEdit, performance.now()];
    if (!kind || kind !== last.kind || time - last.time > MERGE_WITHIN_MS) {
      this.past = [...this.past.slice(1 - MOST_STEPS), this.#step];
    }
    this.future = [];
    this.#show({ version: { ...this.version, ...changes }, index });
    this.#lastEdit = { kind, time };
  }

  /** @returns {() => void} takes back every edit made from now on, and leaves no step to redo */
  checkpoint() {
    const [step, past, future] = [this.#step, [...this.past], [...this.future]];
    return () => {
      Object.assign(this, { past: [...past], future: [...future] });
      this.#show(step);
    };
  }

  /**
   * Takes in work from elsewhere. The history takes it in too, so that undo cannot erase it.
   * @param {Version} version
   * @param {(old: Version) => Version} update
   */
  rebase(version, update) {
    /** @type {(step: Step, next: Version) => Step} */
    const moved = ({ version: old, index }, next) => {
      const selected = old.deposits[index];
      return { version: next, index: next.deposits.findIndex((one) => isSame(one, selected)) };
    };
    this.past = this.past.map((step) => moved(step, update(step.version)));
    this.future = this.future.map((step) => moved(step, update(step.version)));
    this.#show(moved(this.#step, version));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {number} index */
  select(index) {
    this.#show({ version: this.version, index });
  }

  /** @param {Point} centre of a new deposit, like the one last selected */
  add(centre) {
    const width = Math.min(this.#model.width, this.size.width);
    const height = Math.min(this.#model.height, this.size.height);
    const [x, y] = [Math.round(centre.x - width / 2), Math.round(centre.y - height / 2)];
    const deposit = this.keptOnMap({ x, y, width, height, metal: this.#model.metal });
    const { deposits } = this.version;
    this.edit({ deposits: [...deposits, deposit] }, { index: deposits.length });
  }

  /**
   * @param {Deposit} deposit takes the place of the selected one
   * @param {string} [kind]
   */
  replace(deposit, kind) {
    const { selected, index } = this;
    if (!selected || isSame(deposit, selected)) return;
    const deposits = [...this.version.deposits];
    deposits[index] = deposit;
    this.edit({ deposits }, { kind });
  }

  remove() {
    if (!this.selected) return;
    const deposits = this.version.deposits.filter((_, index) => index !== this.index);
    this.edit({ deposits }, { index: -1 });
  }

  /** @param {Deposit} deposit */
  keptOnMap(deposit) {
    const x = clamp(deposit.x, 0, this.size.width - deposit.width);
    return { ...deposit, x, y: clamp(deposit.y, 0, this.size.height - deposit.height) };
  }

  /**
   * The index of the top deposit at a point or, failing that, of the nearest within reach; or -1.
   * @param {Point} point
   * @param {number} reach in cells
   */
  indexAt(point, reach) {
    let [found, nearest] = [-1, reach];
    this.version.deposits.forEach((deposit, index) => {
      const gap = gapBetween(point, deposit);
      if (gap <= nearest) [found, nearest] = [index, gap];
    });
    return found;
  }

  get #step() {
    return { version: this.version, index: this.index };
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   */
  #travel(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push(this.#step);
    this.#show(step);
  }

  /** @param {Step} step */
  #show({ version, index }) {
    this.version = version;
    this.index = index;
    this.#model = this.selected ?? this.#model;
    this.#lastEdit = { kind: "", time: 0 };
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {(point: Point, deposit: Deposit) => number} in cells; 0 inside */
export const gapBetween = (point, { x, y, width, height }) =>
  Math.max(0, x - point.x, point.x - x - width, y - point.y, point.y - y - height);
