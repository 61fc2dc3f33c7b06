// A three-way merge of two versions of a map that grew from one base.

import { DEPOSIT_FIELDS } from "../terrain.js";

/** @import { Deposit, Start } from "../terrain.js" */
/** @import { Version } from "./draft.js" */
/** @typedef {"mine" | "theirs"} Side */
/** @typedef {Version[keyof Version] | Deposit | Start | undefined} Value */

export const PARTS = /** @type {const} */ (["name", "surface_metal", "deposits", "starts"]);
const LAST_START_NUMBER = 99;

/** @param {Start[]} starts */
export function freeNumber(starts) {
  const taken = new Set(starts.map(({ number }) => number));
  for (let number = 1; number <= LAST_START_NUMBER; number++) {
    if (!taken.has(number)) return number;
  }
}

/** @type {(a: Start, b: Start) => boolean} */
const isSameCell = (a, b) => a.x === b.x && a.y === b.y;

/** @type {(a: Value, b: Value) => boolean} */
export function isSame(a, b) {
  if (a === b) return true;
  if (Array.isArray(a) || Array.isArray(b)) {
    const areAlike = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    return areAlike && a.every((deposit, index) => isSame(deposit, b[index]));
  }
  if (typeof a !== "object" || typeof b !== "object") return false;
  if ("number" in a || "number" in b) {
    return "number" in a && "number" in b && a.number === b.number && isSameCell(a, b);
  }
  return DEPOSIT_FIELDS.every((field) => a[field] === b[field]);
}

/**
 * Where both changed the same thing in different ways there is a clash, which `prefer` settles.
 * @param {Version} base
 * @param {Version} mine
 * @param {Version} theirs
 * @param {{ prefer?: Side, mayHoldMine?: boolean }} [how] `mayHoldMine` after a save whose answer
 *   was lost: a deposit that both have added is then one deposit
 */
export function merge(base, mine, theirs, { prefer = "mine", mayHoldMine = false } = {}) {
  let hasClash = false;

  /** @type {<T extends Value>(was: T, my: T, their: T) => T} */
  const pick = (was, my, their) => {
    if (isSame(my, was) || isSame(my, their)) return their;
    if (isSame(their, was)) return my;
    hasClash = true;
    return prefer === "mine" ? my : their;
  };

  function mergeDeposits() {
    const [was, my, their] = [base.deposits, mine.deposits, theirs.deposits];
    if (isSame(my, was) || isSame(their, was) || isSame(my, their)) return pick(was, my, their);
    const [myEdits, theirEdits] = [align(was, my), align(was, their)];
    const stored = new Set(mayHoldMine ? theirEdits.added.flat().map(keyOf) : []);
    return [...was, undefined].flatMap((deposit, index) => [
      ...(theirEdits.added[index] ?? []),
      ...(myEdits.added[index] ?? []).filter((added) => !stored.has(keyOf(added))),
      ...[pick(deposit, myEdits.became[index], theirEdits.became[index]) ?? []].flat(),
    ]);
  }

  /** By number. Where both have added a start under one number, mine takes a free one. */
  function mergeStarts() {
    const lists = [base.starts, mine.starts, theirs.starts];
    const [was, my, their] = lists;
    if (isSame(my, was) || isSame(their, was) || isSame(my, their)) return pick(was, my, their);
    /** @type {Start[][]} */
    const [merged, displaced] = [[], []];
    for (const number of new Set([...their, ...my, ...was].map((start) => start.number))) {
      const [old, own, other] = lists.map((list) => list.find((one) => one.number === number));
      const isNew = own && !old;
      const isThere = isNew && their.some((start) => isSameCell(start, own));
      if (isNew && other && !isThere) displaced.push(own);
      const start = isNew && (other || isThere) ? other : pick(old, own, other);
      if (start) merged.push(start);
    }
    for (const start of displaced) {
      const number = freeNumber(merged);
      if (number !== undefined) merged.push({ ...start, number });
    }
    return merged;
  }

  const version = {
    name: pick(base.name, mine.name, theirs.name),
    surface_metal: pick(base.surface_metal, mine.surface_metal, theirs.surface_metal),
    deposits: mergeDeposits(),
    starts: mergeStarts(),
  };
  return { version, hasClash };
}

/** @param {Deposit} deposit */
const keyOf = ({ x, y, width, height, metal }) => `${x} ${y} ${width} ${height} ${metal}`;

/**
 * Deposits have no ids, so an unknown one in the place of a missing one counts as its edit.
 * By index in the base, gives what each deposit `became`, and those `added` just before it.
 * @param {Deposit[]} base
 * @param {Deposit[]} edited
 */
function align(base, edited) {
  /** @type {Map<string, number[]>} each from last to first */
  const places = new Map();
  for (let index = base.length - 1; index >= 0; index--) {
    const key = keyOf(base[index]);
    if (!places.get(key)?.push(index)) places.set(key, [index]);
  }
  /** @type {(Deposit | undefined)[]} */
  const became = [];
  /** @type {Deposit[][]} */
  const added = [];
  /** @type {Deposit[]} */
  let unknown = [];
  let next = 0;

  /** @param {number} end of the missing ones, which begin at `next` */
  function fillGap(end) {
    for (const [offset, deposit] of unknown.slice(0, end - next).entries()) {
      became[next + offset] = deposit;
    }
    if (unknown.length > end - next) added[end] = unknown.slice(end - next);
    unknown = [];
    next = end + 1;
  }

  for (const deposit of edited) {
    const candidates = places.get(keyOf(deposit));
    let index = candidates?.pop();
    while (index !== undefined && index < next) index = candidates?.pop();
    if (index === undefined) unknown.push(deposit);
    else {
      fillGap(index);
      became[index] = deposit;
    }
  }
  fillGap(base.length);
  return { became, added };
}
