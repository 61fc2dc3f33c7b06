// Mouse, pen and fingers: a drag pans, a wheel or a pinch zooms, and the rest goes to the page.

import { preventFling } from "../../tabuleiro/dom.js";
import { distance } from "../terrain.js";

/** @import { Point } from "../terrain.js" */
/** @import { Viewer } from "./viewer.js" */

const DRAG_FROM_PIXELS = 6;
const PAN_PIXELS = 60;
const WHEEL_LINE_PIXELS = 30;

/**
 * @param {Viewer} viewer
 * @param {Partial<Record<"hover" | "click" | "rightClick" | "tap", (point: Point) => void>>} on
 *   each gets a point on the map, in cells
 */
export function followPointer(viewer, on) {
  const { surface, camera } = viewer;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let isGesture = false;

  preventFling(surface);
  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, viewer.pixelOf(event));
    isGesture = pressed.size > 1;
  });

  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), viewer.pixelOf(event)];
    if (!from) return on.hover?.(camera.toMap(to));
    isGesture ||= distance(from, to) > DRAG_FROM_PIXELS;
    if (!isGesture) return;
    const other = [...pressed.values()].find((pixel) => pixel !== from);
    pressed.set(event.pointerId, to);
    viewer.move(() => {
      camera.pan({ x: (to.x - from.x) / pressed.size, y: (to.y - from.y) / pressed.size });
      if (!other) return;
      const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      camera.zoom(distance(to, other) / (distance(from, other) || 1), between);
    });
  });

  surface.addEventListener("pointerup", (event) => {
    if (!pressed.delete(event.pointerId) || isGesture) return;
    const point = camera.toMap(viewer.pixelOf(event));
    if (event.pointerType === "touch") on.tap?.(point);
    else if (event.button === 0) on.click?.(point);
    else if (event.button === 2) on.rightClick?.(point);
  });

  surface.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PIXELS : 1);
      // A touchpad's pinch comes as a wheel with Ctrl, in much smaller steps.
      const factor = Math.exp(-pixels / (event.ctrlKey ? 100 : 400));
      viewer.move(() => camera.zoom(factor, viewer.pixelOf(event)));
    },
    { passive: false },
  );
}

/** How many cells an arrow moves with Shift. */
export const LONG_STEP = 10;
/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Viewer} viewer of a page where the arrows have nothing to aim */
export function panWithArrows(viewer) {
  viewer.surface.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    // With Alt or Command, an arrow is the browser's Back or Forward.
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    viewer.move((camera) => camera.pan({ x: -arrow.x * PAN_PIXELS, y: -arrow.y * PAN_PIXELS }));
  });
}
