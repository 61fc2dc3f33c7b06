// Draws layers through a camera. It knows nothing of plans: each page brings its own overlays.

import { find } from "../../tabuleiro/dom.js";
import { Camera } from "./camera.js";
import { groundLayers } from "./ground.js";
import { RAMP } from "./heat.js";

/** @import { Point, Terrain } from "../terrain.js" */
/** @import { Additions } from "./ground.js" */
/**
 * A layer returns true while it is animated.
 * @typedef {(pen: CanvasRenderingContext2D, camera: Camera, toScreen: (point: Point) => Point) => unknown} Layer
 */

const ZOOM_STEP = 1.6;
/** @type {Record<string, string>} */
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", 0: "fit" };

export class Viewer {
  camera = new Camera();
  /** @type {Layer[]} */
  ground = [];
  /** @type {Layer[]} on a canvas of their own, so that a spinning dish repaints no ground */
  overlays = [];
  /** @type {Additions} */
  #added = {};
  #canvases;
  #groundIsStale = true;
  #frame = 0;
  #reliefKeys;

  /** @param {HTMLElement} frame the markup of viewer.html */
  constructor(frame) {
    this.surface = find(".map-surface", HTMLElement, frame);
    this.#canvases = [...frame.querySelectorAll("canvas")];
    this.#reliefKeys = find(".map-keys", HTMLElement, frame);
    find(".map-ramp", HTMLElement, frame).style.setProperty("background", RAMP);
    new ResizeObserver(() => this.resize()).observe(this.surface);
    for (const button of frame.querySelectorAll("button")) {
      button.addEventListener("click", () => this.#zoom(button.dataset.zoom));
    }
    this.surface.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key in ZOOM_KEYS && !ctrlKey && !metaKey) this.#zoom(ZOOM_KEYS[key]);
    });
    this.resize();
  }

  /** @param {Terrain} terrain the view stays where it is, unless the size differs */
  show(terrain) {
    this.ground = groundLayers(terrain, () => this.#added);
    this.#reliefKeys.hidden = !terrain.relief;
    this.move((camera) => {
      if (camera.map.width === terrain.width && camera.map.height === terrain.height) return;
      camera.map = { width: terrain.width, height: terrain.height };
      camera.fit();
    });
  }

  /** @param {Additions} additions replace the earlier ones */
  addToGround(additions) {
    this.#added = additions;
    this.#groundIsStale = true;
    this.redraw();
  }

  /** @param {MouseEvent} event */
  pixelOf({ clientX, clientY }) {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {(camera: Camera) => void} change */
  move(change) {
    change(this.camera);
    this.#groundIsStale = true;
    this.redraw();
  }

  /** Paint the overlays in the next frame, once however often it is asked. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#groundIsStale) this.#paint(this.#canvases[0], this.ground);
      this.#groundIsStale = false;
      if (this.#paint(this.#canvases[1], this.overlays)) this.redraw();
    });
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Layer[]} layers
   */
  #paint(canvas, layers) {
    const pen = canvas.getContext("2d");
    if (!pen) return false;
    const { camera } = this;
    const [width, height] = [camera.view.width, camera.view.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, camera.view.width, camera.view.height);
    return layers.map((layer) => layer(pen, camera, camera.toScreen.bind(camera))).includes(true);
  }

  resize() {
    const { clientWidth, clientHeight } = this.surface;
    this.move((camera) => camera.resize({ width: clientWidth || 1, height: clientHeight || 1 }));
  }

  /** @param {string} [how] */
  #zoom(how) {
    this.move((camera) => {
      if (how === "fit") camera.fit();
      else camera.zoom(how === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
    });
  }
}
