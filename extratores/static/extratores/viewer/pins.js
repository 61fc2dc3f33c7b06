// The start positions. Each is a numbered head beside its cell, since metal usually lies close by.

import { distance } from "../terrain.js";
import { setFont } from "./labels.js";

/** @import { Point, Start, Terrain } from "../terrain.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Layer } from "./viewer.js" */

export const PIN_RADIUS = 10;
const MARKER_RADIUS = 12;
const INK = "#12131b";
// Where a head may go, from the best place on: above its cell, then round it in wider rings.
const OFFSETS = [1.7, 3.2, 5, 7].flatMap((radii) =>
  [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((hour) => ({
    x: radii * PIN_RADIUS * Math.sin((hour * Math.PI) / 6),
    y: -radii * PIN_RADIUS * Math.cos((hour * Math.PI) / 6),
  })),
);

/**
 * In pixels. No head covers another head, a start's cell or a marker, as long as there is room.
 * @param {Start[]} starts
 * @param {Camera} camera
 * @param {Point[]} markers where a page draws markers of its own, in cells
 */
export function layOutPins(starts, camera, markers = []) {
  const { width, height } = camera.view;
  /** @type {(point: Point, margin: number) => boolean} */
  const isInView = ({ x, y }, margin) => Math.min(x, y, width - x, height - y) >= margin;
  const tips = starts.map(({ x, y }) => camera.toScreen({ x: x + 0.5, y: y + 0.5 }));
  const marked = markers.map((marker) => camera.toScreen(marker));
  /** @type {(head: Point) => boolean} */
  const isUnmarked = (head) =>
    marked.every((marker) => distance(marker, head) >= PIN_RADIUS + MARKER_RADIUS);
  /** @type {{ start: Start, tip: Point, head: Point }[]} */
  const pins = [];
  for (const [index, tip] of tips.entries()) {
    const heads = OFFSETS.map(({ x, y }) => ({ x: tip.x + x, y: tip.y + y }));
    /** @type {(head: Point) => boolean} */
    const isFree = (head) =>
      (isInView(head, PIN_RADIUS) || !isInView(tip, 0)) &&
      pins.every((pin) => distance(pin.head, head) >= 2 * PIN_RADIUS + 2) &&
      tips.every((other) => distance(other, head) >= PIN_RADIUS + 3);
    const best = heads.find((head) => isFree(head) && isUnmarked(head));
    pins.push({ start: starts[index], tip, head: best ?? heads.find(isFree) ?? heads[0] });
  }
  return pins;
}

/** @type {(terrain: Terrain, markers?: () => Point[] | undefined) => Layer} */
export function startPositions({ starts }, markers) {
  return (pen, camera) => {
    const pins = layOutPins(starts, camera, markers?.());
    setFont(pen, 12);
    Object.assign(pen, { strokeStyle: INK, fillStyle: "#fff", lineWidth: 1.5, lineJoin: "round" });
    // All the needles first, so that none crosses a number.
    for (const { tip, head } of pins) {
      const spread = PIN_RADIUS / 2 / distance(tip, head);
      const side = { x: (head.y - tip.y) * spread, y: (tip.x - head.x) * spread };
      pen.beginPath();
      pen.moveTo(tip.x, tip.y);
      pen.lineTo(head.x + side.x, head.y + side.y);
      pen.lineTo(head.x - side.x, head.y - side.y);
      pen.closePath();
      pen.fill();
      pen.stroke();
    }
    for (const { start, head } of pins) {
      pen.beginPath();
      pen.arc(head.x, head.y, PIN_RADIUS, 0, 2 * Math.PI);
      pen.fillStyle = "#fff";
      pen.fill();
      pen.stroke();
      pen.fillStyle = INK;
      pen.fillText(String(start.number), head.x, head.y + 1);
    }
  };
}
