// The map being edited. No version is ever changed in place, so undoing is going back to one.

import { clamp, USUAL_DEPOSIT } from "../terrain.js";
import { freeNumber, isSame } from "./merge.js";
import { withTwins } from "./symmetry.js";

/** @import { Deposit, MapData, Point, Start } from "../terrain.js" */
/** @typedef {{ name: string, surface_metal: number, deposits: Deposit[], starts: Start[] }} Version */
/** @typedef {{ version: Version, index: number, number: number }} Step */

const MOST_STEPS = 200;
const MERGE_WITHIN_MS = 1000;

/** Fires "change" after an edit, and when another deposit or start is selected. */
export class Draft extends EventTarget {
  /** The selected deposit's index, or -1. */
  index = -1;
  /** The selected start's number, or -1. */
  number = -1;
  /** How each edit is repeated: a name from symmetry.js, or "". */
  symmetry = "";
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  #lastEdit = { kind: "", time: 0 };
  #model = USUAL_DEPOSIT;

  /** @param {MapData & Version} map */
  constructor({ name, surface_metal, deposits, starts, width, height }) {
    super();
    this.size = { width, height };
    /** @type {Version} */
    this.version = { name, surface_metal, deposits, starts };
  }

  /** @returns {Deposit | undefined} */
  get selected() {
    return this.version.deposits[this.index];
  }

  get start() {
    return this.version.starts.find(({ number }) => number === this.number);
  }

  /** What is selected, as the cells that it covers. */
  get box() {
    return this.start ? boxOf(this.start) : this.selected;
  }

  /**
   * @param {Partial<Version>} changes
   * @param {{ index?: number, number?: number, kind?: string }} [how] quick edits of one kind are undone together
   */
  edit(changes, { index = this.index, number = this.number, kind = "" } = {}) {
    const [last, time] = [this.#lastEdit, performance.now()];
    if (!kind || kind !== last.kind || time - last.time > MERGE_WITHIN_MS) {
      this.past = [...this.past.slice(1 - MOST_STEPS), this.#step];
    }
    this.future = [];
    this.#show({ version: { ...this.version, ...changes }, index, number });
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
   * Applies edits saved elsewhere, to every undo step too, so that undo cannot erase them.
   * @param {Version} version
   * @param {(old: Version) => Version} update
   */
  rebase(version, update) {
    /** @type {(step: Step, next: Version) => Step} */
    const moved = ({ version: old, index, number }, next) => {
      const selected = old.deposits[index];
      const start = old.starts.find((one) => one.number === number);
      return {
        version: next,
        index: next.deposits.findIndex((one) => isSame(one, selected)),
        // A merge may have given it another number.
        number: next.starts.find(({ x, y }) => x === start?.x && y === start.y)?.number ?? -1,
      };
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
    this.#show({ version: this.version, index, number: -1 });
  }

  /** @param {number} number */
  selectStart(number) {
    this.#show({ version: this.version, index: -1, number });
  }

  /**
   * Adds a deposit with the size and metal of the one last selected.
   * @param {Point} centre
   */
  add(centre) {
    const width = Math.min(this.#model.width, this.size.width);
    const height = Math.min(this.#model.height, this.size.height);
    const [x, y] = [Math.round(centre.x - width / 2), Math.round(centre.y - height / 2)];
    const deposit = this.keptOnMap({ x, y, width, height, metal: this.#model.metal });
    this.#putDeposit(-1, deposit);
  }

  /** @param {Point} point */
  addStart({ x, y }) {
    const box = this.keptOnMap(boxOf({ x: Math.floor(x), y: Math.floor(y) }));
    const there = this.version.starts.find((start) => start.x === box.x && start.y === box.y);
    if (there) this.selectStart(there.number);
    else this.#putStart(-1, box);
  }

  /**
   * @param {Deposit} box takes the place of what is selected
   * @param {string} [kind]
   */
  replace(box, kind) {
    if (!isSame(box, this.box)) this.#putSelected(box, kind);
  }

  remove() {
    this.#putSelected(null);
  }

  /**
   * Renumbers the selected start. If another has that number, the two swap.
   * @param {number} number
   */
  renumber(number) {
    const swapped = { [this.number]: number, [number]: this.number };
    const starts = this.version.starts.map((start) => {
      return { ...start, number: swapped[start.number] ?? start.number };
    });
    if (this.start && number !== this.number) this.edit({ starts }, { number });
  }

  /**
   * @param {Deposit | null} box
   * @param {string} [kind]
   */
  #putSelected(box, kind) {
    if (this.start) this.#putStart(this.version.starts.indexOf(this.start), box, kind);
    else if (this.selected) this.#putDeposit(this.index, box, kind);
  }

  /**
   * @param {number} at
   * @param {Deposit | null} deposit
   * @param {string} [kind]
   */
  #putDeposit(at, deposit, kind) {
    const entries = withTwins(this.version.deposits, at, deposit, this.#repetition);
    const deposits = entries.map(({ item }) => item);
    this.edit({ deposits }, { index: deposit ? deposits.indexOf(deposit) : -1, number: -1, kind });
  }

  /**
   * @param {number} at
   * @param {Deposit | null} box
   * @param {string} [kind]
   */
  #putStart(at, box, kind) {
    const numbers = new Map(this.version.starts.map((start) => [boxOf(start), start.number]));
    /** @type {Start[]} */
    const starts = [];
    let selected = -1;
    // New ones come last, so they take no number that a later one holds.
    for (const { item, was } of withTwins([...numbers.keys()], at, box, this.#repetition)) {
      const number = (was && numbers.get(was)) ?? freeNumber(starts);
      if (number === undefined) continue;
      starts.push({ number, x: item.x, y: item.y });
      if (item === box) selected = number;
    }
    this.edit({ starts }, { index: -1, number: selected, kind });
  }

  get #repetition() {
    return { symmetry: this.symmetry, map: this.size };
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
    return { version: this.version, index: this.index, number: this.number };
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
  #show({ version, index, number }) {
    this.version = version;
    this.index = index;
    this.number = number;
    this.#model = this.selected ?? this.#model;
    this.#lastEdit = { kind: "", time: 0 };
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {(point: Point, deposit: Deposit) => number} in cells; 0 inside */
export const gapBetween = (point, { x, y, width, height }) =>
  Math.max(0, x - point.x, point.x - x - width, y - point.y, point.y - y - height);

/** @type {(start: Point) => Deposit} a start is moved like a deposit of one cell */
const boxOf = ({ x, y }) => ({ x, y, width: 1, height: 1, metal: 0 });
