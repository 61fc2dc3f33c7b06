// What is drawn over the ground: extractors, proposals, an area, and an aim or a selection.

import { clamp } from "../terrain.js";
import { writeLabel } from "./labels.js";

/** @import { Footprint, Point } from "../terrain.js" */
/** @import { Layer } from "./viewer.js" */
/** @typedef {Footprint & { turnsPerSecond: number, isFlagged: boolean }} Extractor */
/** @typedef {Point & { width: number, height: number, label?: string, isBlocked?: boolean }} Outline */

const TURN = 2 * Math.PI;
const LEAST_PIXELS = 7;
const DISH_FROM_PIXELS = 9;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Where a footprint is drawn: however far away, it stays large enough to see.
 * @type {(footprint: Footprint, scale: number, toScreen: (point: Point) => Point) => Point & { side: number }}
 */
function squareOf({ x, y, size }, scale, toScreen) {
  const side = Math.max(LEAST_PIXELS, size * scale);
  const centre = toScreen({ x: x + size / 2, y: y + size / 2 });
  return { x: centre.x - side / 2, y: centre.y - side / 2, side };
}

/** @type {(extractors: () => Extractor[]) => Layer} */
export function extractorLayer(extractors) {
  return (pen, { scale, view }, toScreen) => {
    const seconds = stillness.matches ? 0 : performance.now() / 1000;
    let spins = false;
    for (const extractor of extractors()) {
      const { x, y, side } = squareOf(extractor, scale, toScreen);
      if (x > view.width || y > view.height || x < -side || y < -side) continue;
      if (side < DISH_FROM_PIXELS) drawDistantBody(pen, { x, y }, side);
      else {
        drawBody(pen, { x, y }, side);
        const angle = ((seconds * extractor.turnsPerSecond) % 1) * TURN;
        drawDish(pen, { x: x + side / 2, y: y + side / 2 }, side * 0.28, angle);
        spins = !stillness.matches;
      }
      if (extractor.isFlagged) writeLabel(pen, "!", x + side, y, 18);
    }
    return spins;
  };
}

/** @type {(pen: CanvasRenderingContext2D, corner: Point, side: number) => void} */
function drawBody(pen, { x, y }, side) {
  pen.fillStyle = "#0d3b46e6";
  pen.strokeStyle = "#7ee8f5";
  pen.lineWidth = 1.5;
  pen.beginPath();
  pen.roundRect(x + 0.75, y + 0.75, side - 1.5, side - 1.5, side / 8);
  pen.fill();
  pen.stroke();
}

/** @type {typeof drawBody} a whole plan may be in view, and rectangles cost far less than curves */
function drawDistantBody(pen, { x, y }, side) {
  pen.fillStyle = "#7ee8f5";
  pen.fillRect(x, y, side, side);
  pen.fillStyle = "#0d3b46";
  pen.fillRect(x + 1.5, y + 1.5, side - 3, side - 3);
}

/** @type {(footprints: Set<Footprint>) => Layer} a veil, until the server places or removes */
export function awaitedLayer(footprints) {
  return (pen, { scale }, toScreen) => {
    pen.fillStyle = "#7ee8f599";
    for (const footprint of footprints) {
      const { x, y, side } = squareOf(footprint, scale, toScreen);
      pen.fillRect(x, y, side, side);
    }
  };
}

/** @type {(pen: CanvasRenderingContext2D, centre: Point, radius: number, angle: number) => void} */
function drawDish(pen, { x, y }, radius, angle) {
  pen.strokeStyle = "#d9fbff";
  pen.lineWidth = radius / 3;
  // A rim with one gap and an arm towards it: a shape with symmetry would hide a fast spin.
  pen.beginPath();
  pen.arc(x, y, radius, angle + TURN / 8, angle - TURN / 8);
  pen.moveTo(x - (Math.cos(angle) * radius) / 4, y - (Math.sin(angle) * radius) / 4);
  pen.lineTo(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius);
  pen.stroke();
}

/** @type {(outline: () => Outline | null) => Layer} */
export function outlineLayer(outline) {
  return (pen, { scale, view }, toScreen) => {
    const shown = outline();
    if (!shown) return;
    const { x, y } = toScreen(shown);
    const [width, height] = [shown.width * scale, shown.height * scale];
    pen.beginPath();
    pen.rect(x, y, width, height);
    if (shown.isBlocked) {
      pen.lineTo(x + width, y + height);
      pen.moveTo(x + width, y);
      pen.lineTo(x, y + height);
    }
    strokeOnAnyGround(pen, shown.isBlocked ? "#ff9494" : "#fff");
    if (shown.label && x > -width && x < view.width) {
      const below = y + height + 14;
      const middle = clamp(x + width / 2, 32, view.width - 32);
      writeLabel(pen, shown.label, middle, below < view.height - 10 ? below : y - 14, 14);
    }
  };
}

/** @type {(footprints: () => Footprint[]) => Layer} rings, which leave the metal in sight */
export function proposalLayer(footprints) {
  return (pen, { scale }, toScreen) => {
    pen.beginPath();
    for (const footprint of footprints()) {
      const { x, y, side } = squareOf(footprint, scale, toScreen);
      const margin = side < DISH_FROM_PIXELS ? 2 : -1;
      pen.roundRect(x - margin, y - margin, side + 2 * margin, side + 2 * margin, side / 4);
    }
    strokeOnAnyGround(pen, "#7ee8f5");
  };
}

/** @type {(area: () => (Point & { radius: number }) | null) => Layer} */
export function areaLayer(area) {
  return (pen, { scale, view }, toScreen) => {
    const circle = area();
    if (!circle) return;
    const { x, y } = toScreen(circle);
    pen.beginPath();
    pen.arc(x, y, circle.radius * scale, 0, TURN);
    strokeOnAnyGround(pen, "#fff");
    pen.rect(0, 0, view.width, view.height);
    pen.fillStyle = "#0d0e1566";
    pen.fill("evenodd");
  };
}

/** @type {(pen: CanvasRenderingContext2D, colour: string) => void} */
export function strokeOnAnyGround(pen, colour) {
  pen.lineJoin = "round";
  pen.strokeStyle = "#12131b";
  pen.lineWidth = 5;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = 2;
  pen.stroke();
}
