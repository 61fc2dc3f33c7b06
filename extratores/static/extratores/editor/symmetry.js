// Repeats an edit in a map's mirrors or turns.

/** @import { Point } from "../terrain.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Point & Size} Box */
/** @typedef {(box: Box, map: Size) => Box} Move */

/** @type {Move} */
const across = (box, map) => ({ ...box, x: map.width - box.x - box.width });
/** @type {Move} */
const down = (box, map) => ({ ...box, y: map.height - box.y - box.height });
/** @type {Move} */
const half = (box, map) => across(down(box, map), map);
/** @type {Move} clockwise, on a square map */
const quarter = ({ x, y, width, height }, map) =>
  across({ x: y, y: x, width: height, height: width }, map);

/** @type {Record<string, Move[] | undefined>} */
const MOVES = {
  across: [across],
  down: [down],
  both: [half, across, down],
  half: [half],
  quarters: [half, quarter, (box, map) => half(quarter(box, map), map)],
};

/** @type {(a: Box, b: Box) => boolean} */
const coincide = (a, b) =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/**
 * Changes one item of a list, and its twins alike. A twin that is missing is added, and one that
 * would fall on another is dropped, so the edited item always ends up symmetric.
 * @template {Box} Item
 * @param {Item[]} items
 * @param {number} index of the item to change, or -1 to add one
 * @param {Item | null} edited null to remove it
 * @param {{ symmetry: string, map: Size }} how
 * @returns {{ item: Item, was: Item | undefined }[]} the new list, with what each item replaces
 */
export function withTwins(items, index, edited, { symmetry, map }) {
  const moves = (symmetry === "quarters" && map.width !== map.height ? [] : MOVES[symmetry]) ?? [];
  const old = items[index];
  const places = [index];
  for (const move of moves) {
    const image = old && move(old, map);
    const isTwin = (/** @type {Item} */ item, /** @type {number} */ at) =>
      !places.includes(at) && !coincide(item, old) && coincide(item, image);
    places.push(old ? items.findLastIndex(isTwin) : -1);
  }
  const others = items.filter((_, at) => !places.includes(at));
  /** @type {({ item: Item, was: Item | undefined } | null)[]} */
  const result = items.map((item, at) => (places.includes(at) ? null : { item, was: item }));
  if (edited) {
    const images = [edited, ...moves.map((move) => ({ ...edited, ...move(edited, map) }))];
    images.forEach((item, turn) => {
      const standing = turn ? [...images.slice(0, turn), ...others] : [];
      if (standing.some((other) => coincide(other, item))) return;
      const at = places[turn];
      result[at < 0 ? result.length : at] = { item, was: items[at] };
    });
  }
  return result.filter((entry) => entry !== null);
}
