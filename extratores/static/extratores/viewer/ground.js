// The layers that change only with the map or the camera.

import { heatBitmap, inkOn } from "./heat.js";

/** @import { Terrain } from "../terrain.js" */
/** @import { Layer } from "./viewer.js" */

const GRID_FROM_SCALE = 7;
const MOST_LABELS = 300;
const LABEL_PIXELS = 12;
const LABEL_WIDTH = 26;

/** @type {(terrain: Terrain) => Layer[]} */
export const groundLayers = (terrain) => [heat(terrain), grid, depositLabels(terrain)];

/** @type {(terrain: Terrain) => Layer} */
function heat(terrain) {
  const bitmap = heatBitmap(terrain);
  return (pen, { visible, scale }, toScreen) => {
    const { x, y, width, height } = visible;
    const corner = toScreen(visible);
    pen.imageSmoothingEnabled = scale * devicePixelRatio < 1;
    pen.drawImage(bitmap, x, y, width, height, corner.x, corner.y, width * scale, height * scale);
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
  const labels = terrain.deposits
    .map(({ x, y, width, height, metal }) => {
      return { x: x + width / 2, y: y + height / 2, width, height, metal };
    })
    .filter((label) => terrain.metalAt(label) === label.metal);
  return (pen, { visible: { x, y, width, height }, scale }, toScreen) => {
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

/** @type {(pen: CanvasRenderingContext2D, pixels: number) => void} */
function setFont(pen, pixels) {
  pen.font = `700 ${pixels}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/**
 * On a dark plate, to be read on any ground.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
export function writeLabel(pen, text, x, y, pixels = 11) {
  setFont(pen, pixels);
  const [width, height] = [pen.measureText(text).width + pixels / 2, pixels + 3];
  pen.fillStyle = "#12131be6";
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, 4);
  pen.fill();
  pen.fillStyle = "#fff";
  pen.fillText(text, Math.round(x), Math.round(y) + 1);
}
