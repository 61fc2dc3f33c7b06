// Land and water from the heights. Both stay greyer than metal, so that deposits stand out.

import { clamp } from "../terrain.js";
import { bitmapOf, blend } from "./heat.js";

/** @import { Relief } from "../terrain.js" */
/** @import { Stops } from "./heat.js" */

/** @type {Stops} from the lowest land to the highest */
const LAND = [
  [0, [74, 116, 78]],
  [85, [116, 142, 92]],
  [170, [158, 156, 122]],
  [255, [200, 196, 184]],
];
/** @type {Stops} by depth */
const WATER = [
  [0, [78, 150, 186]],
  [14, [44, 106, 160]],
  [70, [22, 56, 112]],
  [255, [12, 26, 58]],
];
const BEACH = [206, 196, 150];
const CLIFF = [52, 40, 38];
// A commander cannot cross a cell whose corners differ by more.
const CLIFF_SLOPE = 32;
// Nearly flat land is not stretched over every colour.
const LEAST_RANGE = 24;
// The rise across a cell that gets half of the full light or shadow is the map's usual rise, within
// these bounds, so that gentle hills show as well as mountains do.
const HALF_SHADE_RISE = { least: 4, most: 16 };
const [LAND_SHADE, WATER_SHADE] = [0.7, 0.25];

/** @type {WeakMap<Relief, HTMLCanvasElement>} the editor shows one relief under many terrains */
const painted = new WeakMap();

/** @param {Relief} relief */
export function reliefBitmap(relief) {
  const bitmap = painted.get(relief) ?? bitmapOf(shade(relief));
  painted.set(relief, bitmap);
  return bitmap;
}

/**
 * Half by height and half by the share of the land that lies lower, or else one peak would leave
 * all the plains in one colour.
 * @param {Relief} relief
 */
function colourOfEachHeight({ heights, seaLevel }) {
  const cells = new Array(256).fill(0);
  for (let cell = 0; cell < heights.length; cell++) cells[heights[cell]]++;
  cells.fill(0, 0, seaLevel);
  const land = cells.reduce((sum, count) => sum + count) || 1;
  const levels = cells.flatMap((count, level) => (count ? [level] : []));
  const [lowest = 0] = levels;
  const range = (levels.at(-1) ?? 0) - lowest;
  const stretch = Math.min(1, range / LEAST_RANGE);
  let lower = 0;
  return cells.map((count, level) => {
    if (level < seaLevel) return blend(WATER, seaLevel - level);
    const share = ((level - lowest) / (range || 1) + lower / land) / 2;
    lower += count;
    return blend(LAND, 255 * share * stretch);
  });
}

/** @param {Relief} relief */
function halfShadeRise({ width, heights }) {
  let total = 0;
  for (let cell = width + 1; cell < heights.length; cell++) {
    total += Math.abs(heights[cell] - heights[cell - width - 1]);
  }
  return clamp((2 * total) / heights.length, HALF_SHADE_RISE.least, HALF_SHADE_RISE.most);
}

/** @param {Relief} relief is lit from the north-west */
function shade(relief) {
  const { width, height, heights, seaLevel } = relief;
  const [colours, halfShade] = [colourOfEachHeight(relief), halfShadeRise(relief)];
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
      const low = Math.min(northWest, northEast, southWest, southEast);
      const high = Math.max(northWest, northEast, southWest, southEast);
      const rise = southEast - northWest;
      // A slope that runs towards the light gets neither light nor shadow from its rise.
      const sideways = Math.abs(northEast - southWest);
      const lit = (rise - sideways / 3) / (Math.abs(rise) + sideways / 3 + halfShade);
      const light = 1 + lit * (level < seaLevel ? WATER_SHADE : LAND_SHADE);
      let colour = colours[level];
      if (high >= seaLevel && high - low > CLIFF_SLOPE) colour = CLIFF;
      else if (high >= seaLevel && low < seaLevel) colour = BEACH;
      data[cell * 4] = colour[0] * light;
      data[cell * 4 + 1] = colour[1] * light;
      data[cell * 4 + 2] = colour[2] * light;
      data[cell * 4 + 3] = 255;
    }
  }
  return image;
}
