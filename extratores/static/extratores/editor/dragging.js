// Moves a deposit or a start, or resizes a deposit. The draft changes once, when it is let go.

import { clamp, distance } from "../terrain.js";
import { heatColour } from "../viewer/heat.js";
import { outlineLayer, strokeOnAnyGround } from "../viewer/overlays.js";
import { layOutPins, PIN_RADIUS } from "../viewer/pins.js";
import { gapBetween } from "./draft.js";

/** @import { Deposit, Point } from "../terrain.js" */
/** @import { Layer, Viewer } from "../viewer/viewer.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {Point} Grip a corner, as -1 or 1 each way, or the whole deposit as 0 and 0 */

const WHOLE = { x: 0, y: 0 };
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));
const HANDLE_PIXELS = 10;
const DRAG_FROM_PIXELS = 4;
// A mouse takes an unselected deposit only when it is this large; further out, a drag pans.
const GRAB_FROM_PIXELS = 8;
export const REACH_PIXELS = { mouse: 8, touch: 22 };

export class Dragging {
  /** Whether the last press moved a deposit, and so was no click. */
  hasMoved = false;
  /** @type {{ grip: Grip, from: Point, deposit: Deposit } | null} */
  #held = null;
  /** @type {Deposit | null} */
  #preview = null;
  #draft;
  #viewer;

  /**
   * @param {Draft} draft
   * @param {Viewer} viewer
   */
  constructor(draft, viewer) {
    this.#draft = draft;
    this.#viewer = viewer;
    const outline = outlineLayer(() => this.#preview ?? draft.box ?? null);
    viewer.overlays.push(this.#fill, outline, this.#handles, this.#ring);
    // In the capture phase, so that the viewer does not pan as well.
    const [frame, capture] = [viewer.surface.parentElement, true];
    frame?.addEventListener("pointerdown", (event) => this.#press(event), capture);
    frame?.addEventListener("pointermove", (event) => this.#move(event), capture);
    frame?.addEventListener("pointerup", () => this.#release(), capture);
    frame?.addEventListener("pointercancel", () => this.#drop(), capture);
    draft.addEventListener("change", () => this.#drop());
  }

  /** @type {Layer} */
  #fill = (pen, { scale }, toScreen) => {
    if (!this.#preview || this.#draft.start) return;
    const { x, y } = toScreen(this.#preview);
    pen.fillStyle = heatColour(this.#preview.metal);
    pen.fillRect(x, y, this.#preview.width * scale, this.#preview.height * scale);
  };

  /** @type {Layer} */
  #handles = (pen, _camera, toScreen) => {
    const deposit = this.#preview ?? this.#draft.selected;
    if (!deposit || this.#draft.start) return;
    pen.beginPath();
    for (const corner of CORNERS) {
      const { x, y } = toScreen(this.#handleAt(deposit, corner));
      pen.rect(x - HANDLE_PIXELS / 2, y - HANDLE_PIXELS / 2, HANDLE_PIXELS, HANDLE_PIXELS);
    }
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#12131b", lineWidth: 2 });
    pen.fill();
    pen.stroke();
  };

  /** @type {Layer} a ring round the selected start's pin, which follows a drag */
  #ring = (pen, camera) => {
    const { start, version } = this.#draft;
    const starts = version.starts.map((one) =>
      one === start ? { ...one, ...this.#preview } : one,
    );
    const pin = start && layOutPins(starts, camera)[version.starts.indexOf(start)];
    if (!pin) return;
    pen.beginPath();
    pen.arc(pin.head.x, pin.head.y, PIN_RADIUS + 4, 0, 2 * Math.PI);
    strokeOnAnyGround(pen, "#7ee8f5");
  };

  /**
   * The start whose head or cell is at a point. Heads are drawn over deposits, so they come first.
   * @param {Point} point
   * @param {number} reach in pixels
   */
  startAt(point, reach) {
    const { camera } = this.#viewer;
    const { x, y } = camera.toScreen(point);
    const isOnDeposit = this.#draft.indexAt(point, 0) >= 0;
    let [found, nearest] = [-1, Math.max(PIN_RADIUS, isOnDeposit ? 0 : reach)];
    for (const { start, head } of layOutPins(this.#draft.version.starts, camera)) {
      const isOnCell = Math.floor(point.x) === start.x && Math.floor(point.y) === start.y;
      const away = isOnCell ? 0 : distance(head, { x, y });
      if (away <= nearest) [found, nearest] = [start.number, away];
    }
    return found;
  }

  /**
   * Outside the corner, so that a small deposit can still be taken by its middle.
   * @param {Deposit} deposit
   * @param {Grip} corner
   */
  #handleAt({ x, y, width, height }, corner) {
    const outside = HANDLE_PIXELS / 2 / this.#viewer.camera.scale;
    return {
      x: x + width / 2 + corner.x * (width / 2 + outside),
      y: y + height / 2 + corner.y * (height / 2 + outside),
    };
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    return this.#viewer.camera.toMap(this.#viewer.pixelOf(event));
  }

  /** @param {PointerEvent} event */
  #gripUnder(event) {
    const [deposit, point] = [this.#draft.selected, this.#pointOf(event)];
    const pixels = REACH_PIXELS[event.pointerType === "touch" ? "touch" : "mouse"];
    if (this.#draft.start && this.startAt(point, pixels) === this.#draft.number) return WHOLE;
    if (!deposit) return;
    const reach = pixels / this.#viewer.camera.scale;
    const gap = gapBetween(point, deposit);
    if (gap === 0) return WHOLE;
    const away = (/** @type {Grip} */ grip) => distance(this.#handleAt(deposit, grip), point);
    const [nearest] = [WHOLE, ...CORNERS].sort((a, b) => away(a) - away(b));
    return away(nearest) <= reach ? nearest : undefined;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#drop();
    this.hasMoved = false;
    const { surface, camera } = this.#viewer;
    const isOnMap = event.target instanceof Node && surface.contains(event.target);
    if (!isOnMap || !event.isPrimary || event.button !== 0) return;
    const from = this.#pointOf(event);
    const number = event.pointerType === "touch" ? -1 : this.startAt(from, 0);
    if (number >= 0) this.#draft.selectStart(number);
    else if (event.pointerType !== "touch" && !this.#gripUnder(event)) {
      const index = this.#draft.indexAt(from, 0);
      const width = this.#draft.version.deposits[index]?.width ?? 0;
      if (width * camera.scale >= GRAB_FROM_PIXELS) this.#draft.select(index);
    }
    const [grip, deposit] = [this.#gripUnder(event), this.#draft.box];
    if (grip && deposit) this.#held = { grip, from, deposit };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#held) return this.#showCursor(this.#gripUnder(event));
    event.stopPropagation();
    const { grip, from, deposit } = this.#held;
    const to = this.#pointOf(event);
    const pixels = distance(from, to) * this.#viewer.camera.scale;
    this.hasMoved ||= pixels > DRAG_FROM_PIXELS;
    if (!this.hasMoved) return;
    const by = { x: Math.round(to.x - from.x), y: Math.round(to.y - from.y) };
    this.#preview =
      grip === WHOLE ? moved(this.#draft, deposit, by) : resized(this.#draft, deposit, by, grip);
    this.#viewer.redraw();
  }

  /** @param {Grip} [grip] */
  #showCursor(grip) {
    const cursor = grip ? ["nesw-resize", "move", "nwse-resize"][grip.x * grip.y + 1] : "";
    this.#viewer.surface.style.setProperty("cursor", cursor);
  }

  #release() {
    if (this.#preview) this.#draft.replace(this.#preview);
    this.#drop();
  }

  #drop() {
    this.#held = null;
    this.#preview = null;
    this.#viewer.redraw();
  }
}

/** @type {(draft: Draft, deposit: Deposit, by: Point) => Deposit} */
export const moved = (draft, deposit, by) =>
  draft.keptOnMap({ ...deposit, x: deposit.x + by.x, y: deposit.y + by.y });

/** @type {(draft: Draft, deposit: Deposit, by: Point, corner: Grip) => Deposit} */
export function resized({ size }, deposit, by, corner) {
  const [x, width] = stretched([deposit.x, deposit.width], corner.x, by.x, size.width);
  const [y, height] = stretched([deposit.y, deposit.height], corner.y, by.y, size.height);
  return { x, y, width, height, metal: deposit.metal };
}

/** @type {(span: number[], end: number, by: number, limit: number) => number[]} */
function stretched([start, length], end, by, limit) {
  if (end > 0) return [start, clamp(length + by, 1, limit - start)];
  const newStart = clamp(start + by, 0, start + length - 1);
  return [newStart, start + length - newStart];
}
