// The order in which a proposal is listed, and so in which its extractors get their energy.

import { millionths } from "../amounts.js";

/** @import { Point } from "../terrain.js" */
/** @import { Spot, Type } from "../viewer/plan.js" */

/**
 * From a start, each next one is the nearest in a straight line. Without one the richest come
 * first, and the nearest among equals.
 * @template {Spot & { income: string }} Placed
 * @param {Placed[]} placements
 * @param {Record<string, Type>} types
 * @param {Point} [start]
 */
export function inUsefulOrder(placements, types, start) {
  const left = placements.map((spot) => {
    const half = (types[spot.type].size - 1) / 2;
    return {
      spot,
      x: spot.x + half,
      y: spot.y + half,
      worth: start ? 0n : millionths(spot.income),
    };
  });
  /** @type {typeof left} */
  const ordered = [];
  while (left.length) {
    const from = ordered.at(-1) ?? start ?? left[0];
    const away = (/** @type {Point} */ { x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2;
    const next = left.reduce((best, other) => {
      if (other.worth !== best.worth) return other.worth > best.worth ? other : best;
      return away(other) < away(best) ? other : best;
    });
    ordered.push(...left.splice(left.indexOf(next), 1));
  }
  return ordered.map(({ spot }) => spot);
}
