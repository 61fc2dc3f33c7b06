// Distant deposits, which keep their size on screen at any zoom.

import { element } from "../../tabuleiro/dom.js";
import { heatColour } from "./heat.js";

/** @import { Deposit, Terrain } from "../terrain.js" */
/** @import { Layer } from "./viewer.js" */

const DEPOSIT_PIXELS = 5;
// So many deposits of the full size would hide the ground, and slow each frame.
const CROWD = 1500;
const CROWD_DOTS = 400;

/**
 * The deposits that no other covers, with `x` and `y` at their centres.
 * @param {Terrain} terrain
 */
export function exposedDeposits(terrain) {
  return terrain.deposits
    .map(({ x, y, width, height, metal }) => {
      return { x: x + width / 2, y: y + height / 2, width, height, metal };
    })
    .filter((deposit) => terrain.metalAt(deposit) === deposit.metal);
}

/** @type {(terrain: Terrain) => Layer} */
export function distantDeposits(terrain) {
  const deposits = exposedDeposits(terrain).sort((a, b) => a.metal - b.metal);
  if (deposits.length > CROWD) return crowd(terrain, deposits);
  return (pen, { scale, view }, toScreen) => {
    pen.strokeStyle = "#12131b";
    pen.lineWidth = 2;
    for (const deposit of deposits) {
      if (Math.min(deposit.width, deposit.height) * scale >= DEPOSIT_PIXELS) continue;
      const width = Math.max(DEPOSIT_PIXELS, deposit.width * scale);
      const height = Math.max(DEPOSIT_PIXELS, deposit.height * scale);
      const centre = toScreen(deposit);
      const [x, y] = [Math.round(centre.x - width / 2), Math.round(centre.y - height / 2)];
      if (x > view.width || y > view.height || x < -width || y < -height) continue;
      pen.fillStyle = heatColour(deposit.metal);
      pen.strokeRect(x, y, width, height);
      pen.fillRect(x, y, width, height);
    }
  };
}

/** @type {(terrain: Terrain, centres: Deposit[]) => Layer} a dot for each, painted once */
function crowd({ width, height }, centres) {
  const dotsPerCell = CROWD_DOTS / Math.max(width, height);
  const bitmap = element("canvas", {
    width: Math.ceil(width * dotsPerCell),
    height: Math.ceil(height * dotsPerCell),
  });
  const dots = /** @type {CanvasRenderingContext2D} */ (bitmap.getContext("2d"));
  for (const { x, y, metal } of centres) {
    dots.fillStyle = heatColour(metal);
    dots.fillRect(Math.floor(x * dotsPerCell), Math.floor(y * dotsPerCell), 1, 1);
  }
  return (pen, { scale }, toScreen) => {
    if (scale >= 1) return;
    const { x, y } = toScreen({ x: 0, y: 0 });
    const dot = scale / dotsPerCell;
    pen.imageSmoothingEnabled = dot * devicePixelRatio < 1;
    pen.drawImage(bitmap, x, y, bitmap.width * dot, bitmap.height * dot);
  };
}
