// The rule for valid layouts, worked out here so that nothing rests on a list from the server.

export const CELLS = Array.from({ length: 16 }, (_, index) => index + 1);

/**
 * @param {number} number
 * @returns {[prime: number, power: number][]} smallest prime first
 */
export function factorise(number) {
  /** @type {[number, number][]} */
  const factors = [];
  for (let prime = 2, rest = number; rest > 1; prime++) {
    let power = 0;
    for (; rest % prime === 0; power++) rest /= prime;
    if (power) factors.push([prime, power]);
  }
  return factors;
}

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/**
 * Every figure is a whole number up to 720,720, and so exact.
 * @param {number[]} layout
 */
export function analyse(layout) {
  const multiple = layout.reduce((soFar, cell) => (soFar / gcd(soFar, cell)) * cell, 1);
  const factors = factorise(multiple);
  const divisors = factors.reduce((count, [, power]) => count * (power + 1), 1);
  const [[smallestFactor]] = factorise(divisors + 1);
  return { multiple, factors, divisors, valid: smallestFactor === divisors + 1 };
}

/**
 * @param {number} size
 * @param {number} [after]
 * @returns {number[][]} in lexicographic order
 */
function combinations(size, after = 0) {
  if (!size) return [[]];
  return CELLS.slice(after).flatMap((cell) =>
    combinations(size - 1, cell).map((rest) => [cell, ...rest]),
  );
}

/** @type {Record<number, number[][]>} */
const known = {};

/** @param {number} mines */
export function validLayouts(mines) {
  known[mines] ??= combinations(mines).filter((layout) => analyse(layout).valid);
  return known[mines];
}
