// Land and water from the heights. Both stay cool and dim, so that metal is the brightest thing.

import { bitmapOf, blend } from "./heat.js";

/** @import { Relief } from "../terrain.js" */
/** @import { Stops } from "./heat.js" */

/** @type {Stops} from the lowest land to the highest */
const LAND = [
  [0, [52, 78, 66]],
  [90, [76, 98, 78]],
  [180, [108, 114, 98]],
  [255, [140, 140, 132]],
];
/** @type {Stops} by depth */
const WATER = [
  [0, [52, 112, 140]],
  [14, [32, 80, 122]],
  [70, [18, 44, 86]],
  [255, [12, 26, 58]],
];
// Nearly flat land is not stretched over every colour.
const LEAST_RANGE = 60;
// The rise across a cell that gets half of the full light, or shadow.
const HALF_SHADE_RISE = 22;
const [LAND_SHADE, WATER_SHADE] = [0.8, 0.3];

/** @type {WeakMap<Relief, HTMLCanvasElement>} the editor shows one relief under many terrains */
const painted = new WeakMap();

/** @param {Relief} relief */
export function reliefBitmap(relief) {
  const bitmap = painted.get(relief) ?? bitmapOf(shade(relief));
  painted.set(relief, bitmap);
  return bitmap;
}

/** @param {Relief} relief */
function colourOfEachHeight({ heights, seaLevel }) {
  let [lowest, highest] = [255, 0];
  for (let cell = 0; cell < heights.length; cell++) {
    if (heights[cell] < lowest) lowest = heights[cell];
    if (heights[cell] > highest) highest = heights[cell];
  }
  const shore = Math.max(lowest, seaLevel);
  const range = Math.max(LEAST_RANGE, highest - shore);
  return Uint8Array.from(
    Array.from({ length: 256 }, (_, level) =>
      level < seaLevel
        ? blend(WATER, seaLevel - level)
        : blend(LAND, ((level - shore) / range) * 255),
    ).flat(),
  );
}

/** @param {Relief} relief is lit from the north-west */
function shade(relief) {
  const { width, height, heights, seaLevel } = relief;
  const colours = colourOfEachHeight(relief);
  const image = new ImageData(width, height);
  const { data } = image;
  for (let y = 0, cell = 0; y < height; y++) {
    const down = y + 1 < height ? width : 0;
    for (let x = 0; x < width; x++, cell++) {
      const across = x + 1 < width ? 1 : 0;
      const northWest = heights[cell];
      const northEast = heights[cell + across];
      const southWest = heights[cell + down];
      const southEast = heights[cell + down + across];
      const level = (northWest + northEast + southWest + southEast) >> 2;
      const rise = southEast - northWest;
      // A cliff that runs towards the light gets neither light nor shadow from its rise.
      const sideways = Math.abs(northEast - southWest);
      const lit = (rise - sideways / 3) / (Math.abs(rise) + sideways / 3 + HALF_SHADE_RISE);
      const light = 1 + lit * (level < seaLevel ? WATER_SHADE : LAND_SHADE);
      data[cell * 4] = colours[level * 3] * light;
      data[cell * 4 + 1] = colours[level * 3 + 1] * light;
      data[cell * 4 + 2] = colours[level * 3 + 2] * light;
      data[cell * 4 + 3] = 255;
    }
  }
  return image;
}
