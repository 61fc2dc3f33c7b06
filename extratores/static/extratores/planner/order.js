// The order in which a proposal is listed, and so in which its extractors get their energy.

import { millionths } from "../amounts.js";

/** @import { Point } from "../terrain.js" */

/**
 * From a start, each next one is the nearest in a straight line. Without one the richest come
 * first, and the nearest among equals.
 * @template {Point & { income: string }} Placed
 * @param {Placed[]} placements
 * @param {Point} [start]
 */
export function inUsefulOrder(placements, start) {
  const left = placements.map((spot) => ({ spot, worth: start ? 0n : millionths(spot.income) }));
  /** @type {Placed[]} */
  const ordered = [];
  while (left.length) {
    const from = ordered.at(-1) ?? start ?? left[0].spot;
    const away = (/** @type {Point} */ { x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2;
    const next = left.reduce((best, other) => {
      if (other.worth !== best.worth) return other.worth > best.worth ? other : best;
      return away(other.spot) < away(best.spot) ? other : best;
    });
    left.splice(left.indexOf(next), 1);
    ordered.push(next.spot);
  }
  return ordered;
}
