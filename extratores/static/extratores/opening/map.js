// The order on the map: the commander's route, the numbered extractors, and the free spots.

import { find } from "../../tabuleiro/dom.js";
import { clamp, distance, SPOT_SIDE } from "../terrain.js";
import { setFont } from "../viewer/labels.js";
import { proposalLayer } from "../viewer/overlays.js";
import { followPointer, panWithArrows } from "../viewer/pointer.js";
import { numbersOf } from "./steps.js";

/** @import { Point, Terrain } from "../terrain.js" */
/** @import { Layer, Viewer } from "../viewer/viewer.js" */
/** @import { Session } from "./session.js" */
/** @import { Step } from "./steps.js" */

const RADIUS = 9;
const TAP_PIXELS = 22;
const MARGIN_PIXELS = 14;
const CLOSEST_SCALE = 12;
// The map is dark in both themes.
const [DARK, ROUTE, BUILT, CHOSEN, LATE] = ["#12131b", "#ffffff", "#7ee8f5", "#ffae66", "#aeb0c4"];

/** @type {(step: Step) => Point | null} */
const centreOf = ({ x, y }) =>
  x === null || y === null ? null : { x: x + SPOT_SIDE / 2, y: y + SPOT_SIDE / 2 };

/** @type {(session: Session, viewer: Viewer, terrain: Terrain) => void} */
export function bindMap(session, viewer, terrain) {
  // Until the player moves the map, it keeps the whole order in view.
  let isFollowing = true;

  function frame() {
    const start = terrain.starts.find(({ number }) => number === session.terms.start);
    if (!isFollowing || !start) return;
    const turns = session.shown?.steps.flatMap(({ route }) => route.map(([x, y]) => ({ x, y })));
    if (!turns && session.steps.length && !session.faults.size) return;
    const places = turns ?? session.steps.flatMap((step) => centreOf(step) ?? []);
    const points = [start, ...places.filter((point) => terrain.contains(point))];
    const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right] = [Math.min(...across), Math.max(...across) + 1];
    const [top, bottom] = [Math.min(...down), Math.max(...down) + 1];
    viewer.move((camera) => {
      if (points.length === 1) return camera.fit();
      // The zoom buttons stand in a column on the right, where they would hide a step.
      const covered = camera.view.width - find(".map-zoom").offsetLeft;
      const [width, height] = [camera.view.width - covered, camera.view.height];
      camera.scale = Math.min(
        CLOSEST_SCALE,
        (width - 2 * MARGIN_PIXELS) / (right - left),
        (height - 2 * MARGIN_PIXELS) / (bottom - top),
      );
      /**
       * Keeps the view within the map's edges.
       * @type {(middle: number, pixels: number, cells: number) => number}
       */
      const onMap = (middle, pixels, cells) => {
        const half = Math.min((pixels / 2 - MARGIN_PIXELS) / camera.scale, cells / 2);
        return clamp(middle, half, cells - half);
      };
      camera.centre = {
        x: onMap((left + right) / 2, width, terrain.width) + covered / 2 / camera.scale,
        y: onMap((top + bottom) / 2, height, terrain.height),
      };
      camera.zoom(1);
    });
  }

  /**
   * Selects the step at a point, or adds the free spot there.
   * @param {Point} point
   */
  function choose(point) {
    const { steps, freeSpots } = session;
    const pixels = [...steps, ...freeSpots].map(centreOf).map((centre) => {
      if (!centre) return Infinity;
      return distance(centre, point) * viewer.camera.scale;
    });
    const least = Math.min(...pixels);
    const index = pixels.indexOf(least);
    if (least > Math.max(TAP_PIXELS, 2 * viewer.camera.scale)) session.select(-1);
    else if (index < steps.length) session.select(index);
    else session.add(freeSpots[index - steps.length]);
  }

  function showRoute() {
    const markers = [...session.steps, ...session.freeSpots].flatMap(
      (step) => centreOf(step) ?? [],
    );
    // Under the deposits' labels, or it would cross out a digit of "112" and leave "12".
    viewer.addToGround({ tint: routeLayer(session), markers });
  }

  viewer.show(terrain);
  showRoute();
  viewer.overlays.push(
    proposalLayer(() => session.freeSpots.map(({ x, y }) => ({ x, y, size: SPOT_SIDE }))),
    numberLayer(session),
  );
  followPointer(viewer, { click: choose, tap: choose });
  panWithArrows(viewer);
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    const stopFollowing = () => (isFollowing = false);
    viewer.surface.parentElement?.addEventListener(type, stopFollowing, { passive: true });
  }
  new ResizeObserver(frame).observe(viewer.surface);
  session.addEventListener("best", () => (isFollowing = true));
  session.addEventListener("change", () => {
    frame();
    showRoute();
  });
}

/** @type {(session: Session) => Layer} dashed where time has run out */
function routeLayer(session) {
  return (pen, _camera, toScreen) => {
    pen.lineJoin = "round";
    for (const [index, { route, finished_at }] of session.shown?.steps.entries() ?? []) {
      pen.beginPath();
      for (const [x, y] of route) {
        const pixel = toScreen({ x: x + 0.5, y: y + 0.5 });
        pen.lineTo(pixel.x, pixel.y);
      }
      pen.setLineDash(finished_at === null ? [4, 5] : []);
      Object.assign(pen, { strokeStyle: DARK, lineWidth: 4.5 }).stroke();
      const strokeStyle = index === session.selected ? CHOSEN : ROUTE;
      Object.assign(pen, { strokeStyle, lineWidth: 2 }).stroke();
    }
    pen.setLineDash([]);
  };
}

/** @type {(session: Session) => Layer} earlier steps lie over later ones, and the chosen over all */
function numberLayer(session) {
  return (pen, _camera, toScreen) => {
    const { steps, selected, shown } = session;
    const numbers = numbersOf(steps);
    setFont(pen, 11);
    for (const index of [...[...steps.keys()].reverse(), selected]) {
      const centre = steps[index] && centreOf(steps[index]);
      if (!centre) continue;
      const { x, y } = toScreen(centre);
      const usual = shown?.steps[index].finished_at === null ? LATE : BUILT;
      pen.beginPath();
      pen.arc(x, y, RADIUS + (index === selected ? 3 : 0), 0, 2 * Math.PI);
      Object.assign(pen, { fillStyle: index === selected ? CHOSEN : usual }).fill();
      Object.assign(pen, { strokeStyle: DARK, lineWidth: 1.5 }).stroke();
      Object.assign(pen, { fillStyle: DARK }).fillText(String(numbers[index]), x, y + 1);
    }
  };
}
