// A map's metal, cell by cell. The sum is a copy of the server's rule, and is tested against it.

export const CELL_UNITS = 16;

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { size: number }} Footprint
 * @typedef {Point & { width: number, height: number, metal: number }} Deposit
 * @typedef {Point & { number: number }} Start
 * @typedef {{ width: number, height: number, surface_metal: number, deposits: Deposit[], starts?: Start[] }} MapData
 * @typedef {{ width: number, height: number, seaLevel: number, heights: Uint8Array, obstacles: Uint8Array }} Relief
 */

export const DEPOSIT_FIELDS = /** @type {const} */ (["x", "y", "width", "height", "metal"]);
/** What a first new deposit is like. */
export const USUAL_DEPOSIT = { width: 3, height: 3, metal: 112 };

/** The side of an ordinary extractor, in cells. */
export const SPOT_SIDE = 3;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(a: Footprint, b: Footprint) => boolean} */
export const overlaps = (a, b) =>
  a.x < b.x + b.size && b.x < a.x + a.size && a.y < b.y + b.size && b.y < a.y + a.size;

export class Terrain {
  /**
   * @param {MapData} map
   * @param {Relief | null} relief
   */
  constructor({ width, height, surface_metal, deposits, starts = [] }, relief = null) {
    this.width = width;
    this.height = height;
    this.surfaceMetal = surface_metal;
    this.deposits = deposits;
    this.starts = starts;
    this.relief = relief?.width === width && relief.height === height ? relief : null;
    this.metal = new Uint8Array(width * height).fill(surface_metal);
    for (const deposit of deposits) {
      // A deposit that is still being edited may reach past the edge.
      const end = Math.min(width, deposit.x + deposit.width);
      for (let y = deposit.y; y < Math.min(height, deposit.y + deposit.height); y++) {
        this.metal.fill(deposit.metal, y * width + deposit.x, y * width + end);
      }
    }
  }

  /** @param {Point} point in cells, whole or not */
  contains({ x, y }) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {Point} point */
  metalAt({ x, y }) {
    return this.metal[Math.floor(y) * this.width + Math.floor(x)];
  }

  /** @param {Footprint} footprint */
  fits({ x, y, size }) {
    return x >= 0 && y >= 0 && x + size <= this.width && y + size <= this.height;
  }

  /** @param {Footprint} footprint */
  sum({ x, y, size }) {
    let total = size * size;
    for (let row = y; row < y + size; row++) {
      for (let column = x; column < x + size; column++) {
        total += this.metal[row * this.width + column];
      }
    }
    return total;
  }

  /**
   * The footprint on the map whose centre is nearest to a point.
   * @param {Point} point
   * @param {number} size
   * @returns {Footprint}
   */
  around({ x, y }, size) {
    return {
      x: clamp(Math.round(x - size / 2), 0, this.width - size),
      y: clamp(Math.round(y - size / 2), 0, this.height - size),
      size,
    };
  }
}
