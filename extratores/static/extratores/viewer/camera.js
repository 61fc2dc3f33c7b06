// Which part of the map is in view. Points on the map are in cells; on screen, in CSS pixels.

import { clamp } from "../terrain.js";

/** @import { Footprint, Point } from "../terrain.js" */

const MOST_PIXELS_PER_CELL = 64;
const CLOSE_PIXELS_PER_CELL = 12;
const FRAMED = 0.85;
const MARGIN = 0.97;

export class Camera {
  centre = { x: 0, y: 0 };
  /** Pixels per cell. */
  scale = 1;
  view = { width: 1, height: 1 };
  map = { width: 1, height: 1 };

  get #fittingScale() {
    const { view, map } = this;
    const scale = MARGIN * Math.min(view.width / map.width, view.height / map.height);
    return Math.min(scale, MOST_PIXELS_PER_CELL);
  }

  /** The cells in view, cut to the map. */
  get visible() {
    const from = this.toMap({ x: 0, y: 0 });
    const to = this.toMap({ x: this.view.width, y: this.view.height });
    const [x, y] = [Math.max(0, Math.floor(from.x)), Math.max(0, Math.floor(from.y))];
    const width = Math.min(this.map.width, Math.ceil(to.x)) - x;
    return { x, y, width, height: Math.min(this.map.height, Math.ceil(to.y)) - y };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return {
      x: (x - this.centre.x) * this.scale + this.view.width / 2,
      y: (y - this.centre.y) * this.scale + this.view.height / 2,
    };
  }

  /** @param {Point} pixel */
  toMap({ x, y }) {
    return {
      x: (x - this.view.width / 2) / this.scale + this.centre.x,
      y: (y - this.view.height / 2) / this.scale + this.centre.y,
    };
  }

  /** @param {{ width: number, height: number }} view */
  resize(view) {
    const wasWhole = this.scale <= this.#fittingScale;
    this.view = view;
    if (wasWhole) this.fit();
    else this.zoom(1);
  }

  fit() {
    this.scale = this.#fittingScale;
    this.centre = { x: this.map.width / 2, y: this.map.height / 2 };
  }

  /**
   * Centres on a point, zoomed in enough to tell cells apart.
   * @param {Point} point
   */
  closeIn(point) {
    this.scale = Math.max(this.scale, CLOSE_PIXELS_PER_CELL);
    this.centre = point;
    this.zoom(1);
  }

  /**
   * Fits the view to the part of a circle that lies on the map.
   * @param {Point & { radius: number }} circle
   */
  frame({ x, y, radius }) {
    const { view, map } = this;
    const [left, right] = [Math.max(0, x - radius), Math.min(map.width, x + radius)];
    const [top, bottom] = [Math.max(0, y - radius), Math.min(map.height, y + radius)];
    this.scale = FRAMED * Math.min(view.width / (right - left), view.height / (bottom - top));
    this.centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.zoom(1);
  }

  /** @param {Point} pixels how far to drag the map */
  pan({ x, y }) {
    this.centre = {
      x: clamp(this.centre.x - x / this.scale, 0, this.map.width),
      y: clamp(this.centre.y - y / this.scale, 0, this.map.height),
    };
  }

  /**
   * @param {number} factor
   * @param {Point} pixel stays over the same ground
   */
  zoom(factor, pixel = { x: this.view.width / 2, y: this.view.height / 2 }) {
    const ground = this.toMap(pixel);
    this.scale = clamp(this.scale * factor, this.#fittingScale, MOST_PIXELS_PER_CELL);
    const moved = this.toScreen(ground);
    this.pan({ x: pixel.x - moved.x, y: pixel.y - moved.y });
  }

  /**
   * Pans just enough to bring a footprint into view.
   * @param {Footprint} footprint
   */
  reveal(footprint) {
    const { x, y } = this.toScreen(footprint);
    const side = footprint.size * this.scale;
    this.pan({
      x: clamp(x, 0, this.view.width - side) - x,
      y: clamp(y, 0, this.view.height - side) - y,
    });
  }
}
