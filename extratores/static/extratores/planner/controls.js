// What the mouse, a finger and the keys do on the planner's map.

import { find } from "../../tabuleiro/dom.js";
import { ARROWS, followPointer, LONG_STEP } from "../viewer/pointer.js";

/** @import { Point, Terrain } from "../terrain.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Planner } from "./planner.js" */

const FINGER_PIXELS = 12;
const MOST_SNAP_CELLS = 12;

/** @type {(planner: Planner, viewer: Viewer, aim: Aim) => void} */
export function bindPointer(planner, viewer, aim) {
  /** @type {(act?: () => void) => (point: Point) => void} */
  const aimThen = (act) => (point) => {
    if (!planner.terrain?.contains(point)) return;
    aim.moveTo(point);
    act?.();
  };
  followPointer(viewer, {
    hover: aimThen(),
    click: aimThen(() => aim.place()),
    rightClick: aimThen(() => aim.remove()),
    tap(point) {
      const { terrain } = planner;
      if (!terrain?.contains(point)) return;
      const reach = Math.min(MOST_SNAP_CELLS, Math.floor(FINGER_PIXELS / viewer.camera.scale));
      aim.moveTo(point);
      if (!aim.target?.own) aim.moveTo(richestNear(terrain, point, aim.type.size, reach));
    },
  });
}

/**
 * A finger covers several cells of a distant map, so it gets the best of them, the nearest on a tie.
 * @type {(terrain: Terrain, point: Point, size: number, reach: number) => Point}
 */
function richestNear(terrain, point, size, reach) {
  let best = { point, sum: 0, distance: 0 };
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const near = { x: point.x + across, y: point.y + down };
      const [sum, distance] = [terrain.sum(terrain.around(near, size)), Math.hypot(across, down)];
      if (sum > best.sum || (sum === best.sum && distance < best.distance)) {
        best = { point: near, sum, distance };
      }
    }
  }
  return best.point;
}

/** @type {(planner: Planner, viewer: Viewer, aim: Aim) => void} */
export function bindKeys(planner, viewer, aim) {
  let depositsVisited = 0;

  viewer.surface.addEventListener("keydown", (event) => {
    const { terrain } = planner;
    if (!terrain || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { size } = aim.type;
      const step = event.shiftKey ? LONG_STEP : 1;
      const from = aim.point ?? viewer.camera.centre;
      const to = terrain.around({ x: from.x + arrow.x * step, y: from.y + arrow.y * step }, size);
      aim.goTo({ x: to.x + size / 2, y: to.y + size / 2 });
    } else if (event.key.toLowerCase() === "n" && terrain.deposits.length) {
      const { x, y, width, height } = terrain.deposits[depositsVisited++ % terrain.deposits.length];
      aim.goTo({ x: x + width / 2, y: y + height / 2 });
    } else if (event.key === "Enter" || event.key === " ") aim.place();
    else if (event.key === "Delete" || event.key === "Backspace") aim.remove();
    else return;
    event.preventDefault();
  });

  document.addEventListener("keydown", (event) => {
    if (event.target instanceof Element && event.target.closest("input, dialog")) return;
    if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z") {
      event.preventDefault();
      planner.undo();
    } else if (event.key === "?") {
      find("#keys", HTMLDetailsElement).open = true;
      find("#keys summary").focus();
    }
  });
}
