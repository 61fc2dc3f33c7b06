// The colours of metal. Lightness rises with the value, so the scale reads without hue.

/** @import { Terrain } from "../terrain.js" */

/** @type {[metal: number, rgb: number[]][]} */
const STOPS = [
  [0, [30, 33, 50]],
  [8, [50, 54, 84]],
  [48, [130, 62, 112]],
  [112, [228, 122, 60]],
  [255, [252, 226, 150]],
];

const PALETTE = new Uint32Array(
  Uint8ClampedArray.from(
    Array.from({ length: 256 }, (_, metal) => {
      const next = STOPS.findIndex(([stop], index) => index > 0 && stop >= metal);
      const [[low, from], [high, to]] = [STOPS[next - 1], STOPS[next]];
      const share = (metal - low) / (high - low);
      return [...from.map((channel, index) => channel + (to[index] - channel) * share), 255];
    }).flat(),
  ).buffer,
);

// Black and white contrast equally with this value's colour.
const LIGHT_FROM_METAL = 80;

/** @param {number} metal of the ground to be written on */
export const inkOn = (metal) => (metal < LIGHT_FROM_METAL ? "#fff" : "#000");

const stops = STOPS.map(([metal, rgb]) => `rgb(${rgb}) ${(metal / 255) * 100}%`);
export const RAMP = `linear-gradient(to right, ${stops})`;

/**
 * One pixel for each cell, painted once: a frame then costs the same on any map.
 * @param {Terrain} terrain
 */
export function heatBitmap({ width, height, metal }) {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < metal.length; cell++) pixels[cell] = PALETTE[metal[cell]];
  const bitmap = Object.assign(document.createElement("canvas"), { width, height });
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  return bitmap;
}
