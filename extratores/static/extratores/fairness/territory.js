// Each team's ground, in a colour and a pattern of its own, and the spots that are nobody's.

import { element } from "../../tabuleiro/dom.js";
import { SPOT_SIDE } from "../terrain.js";
import { writeLabel } from "../viewer/labels.js";

/** @import { Layer, Viewer } from "../viewer/viewer.js" */
/** @import { Fairness, OwnedSpot, Territory } from "./verdict.js" */

const [CONTESTED, UNREACHABLE] = [-1, -2];
const TILE = 12;
const MOST_MARKS = 400;
const COLOURS = [
  ...["#ff6b6b", "#57c7ff", "#ffe14d", "#d58cff", "#5cf2b0", "#ff9f43"],
  ...["#ff8fd0", "#b6f25c", "#8c9eff", "#ffffff", "#c9a27a"],
];
// SVG paths within a tile. The two lists differ in length, so that a colour and a pattern
// pair up again only after 110 teams.
const PATTERNS = [
  ...["M0 12 12 0", "M0 6h12", "M0 0 12 12", "M6 0v12", "M5 5h2v2h-2z"],
  ...["M0 6h12M6 0v12", "M0 12 12 0M0 0 12 12", "M0 8 6 4 12 8", "M3 6h6M6 3v6", "M3 3h6v6h-6z"],
];
/** @type {Record<string, string>} */
export const MARKS = { contested: "=", unreachable: "×" };

/** @param {number} team */
function tileOf(team) {
  const tile = element("canvas", { width: TILE, height: TILE });
  const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
  const colour = COLOURS[team % COLOURS.length];
  Object.assign(pen, { fillStyle: `${colour}38`, strokeStyle: `${colour}b0` });
  pen.fillRect(0, 0, TILE, TILE);
  pen.stroke(new Path2D(PATTERNS[team % PATTERNS.length]));
  return tile;
}

/**
 * A sample of a team's ground, for a legend.
 * @param {number} team
 */
export function swatch(team) {
  const side = 3 * TILE;
  const sample = element("canvas", { width: side, height: side, class: "swatch" });
  const pen = /** @type {CanvasRenderingContext2D} */ (sample.getContext("2d"));
  for (const fill of ["#2c3a30", pen.createPattern(tileOf(team), "repeat") ?? ""]) {
    pen.fillStyle = fill;
    pen.fillRect(0, 0, side, side);
  }
  sample.ariaHidden = "true";
  return sample;
}

/**
 * Turns the API's run-length grid into paths: each holder's area, and the borders between them.
 * @param {Territory} territory
 */
function trace({ width, height, runs }) {
  const holders = new Int8Array(width * height);
  /** @type {Map<number, Path2D>} */
  const areas = new Map();
  for (let index = 0, square = 0; index < runs.length; index += 2) {
    const [holder, end] = [runs[index], square + runs[index + 1]];
    const area = areas.get(holder) ?? new Path2D();
    areas.set(holder, area);
    holders.fill(holder, square, end);
    while (square < end) {
      const length = Math.min(end - square, width - (square % width));
      area.rect(square % width, Math.floor(square / width), length, 1);
      square += length;
    }
  }
  const borders = new Path2D();
  /** @type {(one: number, other: number) => boolean} */
  const meet = (one, other) => one !== other && one !== UNREACHABLE && other !== UNREACHABLE;
  holders.forEach((holder, square) => {
    const [x, y] = [square % width, Math.floor(square / width)];
    if (x && meet(holder, holders[square - 1])) borders.rect(x, y, 0, 1);
    if (y && meet(holder, holders[square - width])) borders.rect(x, y, 1, 0);
  });
  return { areas, borders };
}

/** @type {(territory: Territory) => Layer} */
function territoryLayer(territory) {
  const { areas, borders } = trace(territory);
  const tiles = new Map([...areas.keys()].map((team) => [team, team >= 0 && tileOf(team)]));
  return (pen, { scale, map }, toScreen) => {
    const { x, y } = toScreen({ x: 0, y: 0 });
    const placing = new DOMMatrix().translate(x, y).scale(scale * territory.scale);
    // The path is scaled and not the pen, so that patterns and lines keep their size.
    const placed = (/** @type {Path2D} */ path) => {
      const moved = new Path2D();
      moved.addPath(path, placing);
      return moved;
    };
    pen.save();
    pen.beginPath();
    pen.rect(x, y, map.width * scale, map.height * scale);
    pen.clip();
    for (const [holder, area] of areas) {
      const tile = tiles.get(holder);
      const nobodys = holder === CONTESTED ? "#ffffff40" : "#0d0e1573";
      pen.fillStyle = (tile && pen.createPattern(tile, "repeat")) || nobodys;
      pen.fill(placed(area));
    }
    Object.assign(pen, { strokeStyle: "#12131b", lineWidth: 1.5 });
    pen.stroke(placed(borders));
    pen.restore();
  };
}

/** @type {(spots: OwnedSpot[]) => Layer} */
function marksLayer(spots) {
  const marked = spots.filter(({ standing }) => standing in MARKS).slice(0, MOST_MARKS);
  return (pen, _camera, toScreen) => {
    for (const spot of marked) {
      const { x, y } = toScreen({ x: spot.x + SPOT_SIDE / 2, y: spot.y + SPOT_SIDE / 2 });
      writeLabel(pen, MARKS[spot.standing], x, y, 12);
    }
  };
}

/** @type {(viewer: Viewer, fairness: Fairness | null) => void} */
export function showTerritory(viewer, fairness) {
  if (!fairness?.shares.length) return viewer.addToGround({});
  viewer.addToGround({ tint: territoryLayer(fairness.ground), marks: marksLayer(fairness.spots) });
}
