// The colours of metal. Lightness rises with the value, so the scale reads without hue.

import { element } from "../../tabuleiro/dom.js";

/** @import { Terrain } from "../terrain.js" */
/** @typedef {[value: number, rgb: number[]][]} Stops from 0 to 255 */

/** @type {Stops} */
const STOPS = [
  [0, [30, 33, 50]],
  [8, [50, 54, 84]],
  [48, [130, 62, 112]],
  [112, [228, 122, 60]],
  [255, [252, 226, 150]],
];

// How much of the relief the richest surface metal hides.
const SURFACE_COVER = 0.5;

/** @type {(stops: Stops, value: number) => number[]} */
export function blend(stops, value) {
  const within = Math.max(0, Math.min(255, value));
  const next = stops.findIndex(([stop], index) => index > 0 && stop >= within);
  const [[low, from], [high, to]] = [stops[next - 1], stops[next]];
  const share = (within - low) / (high - low);
  return from.map((channel, index) => Math.round(channel + (to[index] - channel) * share));
}

/** @param {number[][]} colours as red, green, blue and alpha */
const pixelsOf = (colours) => new Uint32Array(Uint8ClampedArray.from(colours.flat()).buffer);

const PALETTE = pixelsOf(Array.from({ length: 256 }, (_, metal) => [...blend(STOPS, metal), 255]));
// By obstacle: void, permanent, and what can be cleared.
const OBSTACLES = [
  [8, 8, 14, 190],
  [8, 8, 14, 190],
  [14, 34, 22, 110],
];

const COLOURS = Array.from({ length: 256 }, (_, metal) => `rgb(${blend(STOPS, metal)})`);

/** @param {number} metal */
export const heatColour = (metal) => COLOURS[metal];

// Black and white contrast equally with this value's colour.
const LIGHT_FROM_METAL = 80;

/** @param {number} metal of the ground to be written on */
export const inkOn = (metal) => (metal < LIGHT_FROM_METAL ? "#fff" : "#000");

const stops = STOPS.map(([metal, rgb]) => `rgb(${rgb}) ${(metal / 255) * 100}%`);
export const RAMP = `linear-gradient(to right, ${stops})`;

/**
 * One pixel for each cell, painted once: a frame then costs the same on any map.
 * Over a relief, plain ground is only tinted, and obstacles darken it.
 * @param {Terrain} terrain
 */
export function heatBitmap({ width, height, metal, surfaceMetal, relief }) {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < metal.length; cell++) pixels[cell] = PALETTE[metal[cell]];
  if (relief) {
    const tint = [...blend(STOPS, surfaceMetal), surfaceMetal * SURFACE_COVER];
    const ground = pixelsOf([tint, ...OBSTACLES]);
    for (let cell = 0; cell < metal.length; cell++) {
      if (metal[cell] === surfaceMetal) pixels[cell] = ground[relief.obstacles[cell]];
    }
  }
  return bitmapOf(image);
}

/** @param {ImageData} image */
export function bitmapOf(image) {
  const { width, height } = image;
  const bitmap = element("canvas", { width, height });
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  return bitmap;
}
