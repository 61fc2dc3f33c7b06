// A three-way merge of two versions of a map that grew from one base.

import { DEPOSIT_FIELDS } from "../terrain.js";

/** @import { Deposit } from "../terrain.js" */
/** @import { Version } from "./draft.js" */
/** @typedef {"mine" | "theirs"} Side */
/** @typedef {Version[keyof Version] | Deposit | undefined} Value */

export const PARTS = /** @type {const} */ (["name", "surface_metal", "deposits"]);

/** @type {(a: Value, b: Value) => boolean} */
export function isSame(a, b) {
  if (a === b) return true;
  if (Array.isArray(a) || Array.isArray(b)) {
    const areAlike = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    return areAlike && a.every((deposit, index) => isSame(deposit, b[index]));
  }
  if (typeof a !== "object" || typeof b !== "object") return false;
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

  const version = {
    name: pick(base.name, mine.name, theirs.name),
    surface_metal: pick(base.surface_metal, mine.surface_metal, theirs.surface_metal),
    deposits: mergeDeposits(),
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
