// Where a chain's links and their letters go, in the drawing's units.

/** @typedef {{ x: number, y: number }} Point */

// A short link bows this far, so that its letter clears the candidates at its ends.
const LEAST_BOW = 20;
const CLEARANCE = 21;
const PLACES_ALONG = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/**
 * @param {[Point, Point][]} links
 * @param {Point[]} marks that the letters should not hide
 */
export function layOutChain(links, marks) {
  const taken = [...marks];
  const room = (/** @type {Point} */ point) =>
    Math.min(CLEARANCE, ...taken.map((other) => distance(point, other)));
  return links.map(([a, b], index) => {
    const bow = distance(a, b) < 3 * LEAST_BOW ? LEAST_BOW / distance(a, b) : 0.05;
    const pull = {
      x: (a.x + b.x) / 2 + 2 * bow * (b.y - a.y),
      y: (a.y + b.y) / 2 + 2 * bow * (a.x - b.x),
    };
    const places = PLACES_ALONG.map((t) => ({
      x: (1 - t) ** 2 * a.x + 2 * t * (1 - t) * pull.x + t ** 2 * b.x,
      y: (1 - t) ** 2 * a.y + 2 * t * (1 - t) * pull.y + t ** 2 * b.y,
    }));
    const [tag] = places.sort((one, other) => room(other) - room(one));
    taken.push(tag);
    return { d: `M${a.x} ${a.y}Q${pull.x} ${pull.y} ${b.x} ${b.y}`, tag, letter: letterOf(index) };
  });
}

/**
 * As a lettered list counts: A to Z, then AA.
 * @param {number} index
 * @returns {string}
 */
function letterOf(index) {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}
