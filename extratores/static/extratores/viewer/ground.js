// The layers that change only with the map or the camera.

import { heatBitmap, inkOn } from "./heat.js";
import { setFont, writeLabel } from "./labels.js";
import { distantDeposits, exposedDeposits } from "./markers.js";
import { startPositions } from "./pins.js";
import { reliefBitmap } from "./relief.js";

/** @import { Point, Terrain } from "../terrain.js" */
/** @import { Layer } from "./viewer.js" */
/**
 * @typedef {object} Additions what a page adds to the ground
 * @property {Layer} [tint] goes under the deposits' labels
 * @property {Layer} [marks] goes over them
 * @property {Point[]} [markers] the cells that the starts' pins keep clear of
 */

const GRID_FROM_SCALE = 7;
const LABELS_FROM_SCALE = 3;
const [VOID, PERMANENT] = [1, 2];
const MOST_LABELS = 300;
const LABEL_PIXELS = 12;
const LABEL_WIDTH = 26;

/** @type {(terrain: Terrain, added?: () => Additions) => Layer[]} */
export const groundLayers = (terrain, added = () => ({})) => [
  ...(terrain.relief ? [picture(reliefBitmap(terrain.relief), true)] : []),
  picture(heatBitmap(terrain), false),
  grid,
  hatching(terrain),
  (...drawing) => added().tint?.(...drawing),
  distantDeposits(terrain),
  depositLabels(terrain),
  (...drawing) => added().marks?.(...drawing),
  startPositions(terrain, () => added().markers),
];

/** @type {(bitmap: HTMLCanvasElement, isSmooth: boolean) => Layer} */
function picture(bitmap, isSmooth) {
  return (pen, { visible, scale }, toScreen) => {
    const { x, y, width, height } = visible;
    const corner = toScreen(visible);
    pen.imageSmoothingEnabled = isSmooth || scale * devicePixelRatio < 1;
    pen.drawImage(bitmap, x, y, width, height, corner.x, corner.y, width * scale, height * scale);
  };
}

/** @type {(terrain: Terrain) => Layer} so that blocked ground is not told by colour alone */
function hatching({ relief }) {
  return (pen, { visible, scale }, toScreen) => {
    if (!relief || scale < GRID_FROM_SCALE) return;
    pen.beginPath();
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; x++) {
        const obstacle = relief.obstacles[y * relief.width + x];
        if (obstacle !== VOID && obstacle !== PERMANENT) continue;
        const corner = toScreen({ x, y });
        pen.moveTo(corner.x, corner.y + scale);
        pen.lineTo(corner.x + scale, corner.y);
      }
    }
    pen.strokeStyle = "#7d839e";
    pen.lineWidth = 1;
    pen.stroke();
  };
}

/** @type {Layer} */
function grid(pen, { visible, scale }, toScreen) {
  if (scale < GRID_FROM_SCALE) return;
  const { x, y } = toScreen(visible);
  pen.fillStyle = "#8888a024";
  for (let column = 0; column <= visible.width; column++) {
    pen.fillRect(Math.round(x + column * scale), y, 1, visible.height * scale);
  }
  for (let row = 0; row <= visible.height; row++) {
    pen.fillRect(x, Math.round(y + row * scale), visible.width * scale, 1);
  }
}

/** @type {(terrain: Terrain) => Layer} */
function depositLabels(terrain) {
  const labels = exposedDeposits(terrain);
  return (pen, { visible: { x, y, width, height }, scale }, toScreen) => {
    if (scale < LABELS_FROM_SCALE) return;
    const inView = labels.filter(
      (label) => label.x >= x && label.y >= y && label.x <= x + width && label.y <= y + height,
    );
    if (inView.length > MOST_LABELS) return;
    for (const label of inView) {
      const centre = toScreen(label);
      const [text, tall] = [String(label.metal), label.height * scale];
      if (label.width * scale >= LABEL_WIDTH && tall >= LABEL_PIXELS) {
        setFont(pen, LABEL_PIXELS);
        pen.fillStyle = inkOn(label.metal);
        pen.fillText(text, Math.round(centre.x), Math.round(centre.y) + 1);
      } else writeLabel(pen, text, centre.x, centre.y - tall / 2 - 8);
    }
  };
}
