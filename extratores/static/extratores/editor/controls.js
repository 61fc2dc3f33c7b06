// What clicks, taps, keys and the tool buttons do to the draft.

import { find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce, toast } from "../../tabuleiro/notices.js";
import { ARROWS, followPointer, LONG_STEP } from "../viewer/pointer.js";
import { gapBetween } from "./draft.js";
import { Dragging, moved, REACH_PIXELS, resized } from "./dragging.js";

/** @import { Point } from "../terrain.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Draft } from "./draft.js" */

const BOTTOM_RIGHT = { x: 1, y: 1 };

export class Controls {
  #addButton = find("#add");
  #draft;
  #viewer;

  /**
   * @param {Draft} draft
   * @param {Viewer} viewer
   * @param {() => void} save
   */
  constructor(draft, viewer, save) {
    this.#draft = draft;
    this.#viewer = viewer;
    const dragging = new Dragging(draft, viewer);
    followPointer(viewer, {
      click: (point) => dragging.hasMoved || this.#pick(point, REACH_PIXELS.mouse),
      tap: (point) => dragging.hasMoved || this.#pick(point, REACH_PIXELS.touch),
      rightClick: (point) => {
        draft.select(draft.indexAt(point, REACH_PIXELS.mouse / viewer.camera.scale));
        this.#remove();
      },
    });
    this.#addButton.addEventListener("click", () => {
      this.#setAdding(!this.#isAdding);
      if (this.#isAdding) viewer.surface.focus({ preventScroll: true });
    });
    find("#undo").addEventListener("click", () => this.#travel("undo"));
    find("#redo").addEventListener("click", () => this.#travel("redo"));
    find("#previous").addEventListener("click", () => this.#visit(-1));
    find("#next").addEventListener("click", () => this.#visit(1));
    find("#remove").addEventListener("click", () => this.#remove());
    viewer.surface.addEventListener("keydown", (event) => this.#onMapKey(event));
    document.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const key = event.key.toLowerCase();
      if (key === "s") save();
      else if (key === "y" || (key === "z" && event.shiftKey)) this.#travel("redo");
      else if (key === "z") this.#travel("undo");
      else return;
      event.preventDefault();
    });
  }

  get #isAdding() {
    return this.#addButton.ariaPressed === "true";
  }

  /** @param {boolean} isAdding */
  #setAdding(isAdding) {
    this.#addButton.ariaPressed = String(isAdding);
    this.#draft.select(-1);
  }

  /**
   * @param {Point} point
   * @param {number} reachPixels
   */
  #pick(point, reachPixels) {
    const draft = this.#draft;
    if (!this.#isAdding) {
      draft.select(draft.indexAt(point, reachPixels / this.#viewer.camera.scale));
    } else if (gapBetween(point, { x: 0, y: 0, metal: 0, ...draft.size }) === 0) this.#add(point);
  }

  /** @param {Point} point */
  #add(point) {
    const most = Number(find("#editor").dataset.mostDeposits);
    if (this.#draft.version.deposits.length >= most) {
      const text = gettext("This map is full: it has %(most)s deposits.", {
        most: formatNumber(most),
      });
      return void toast(text, { isError: true });
    }
    this.#draft.add(point);
    this.#announceSelected();
  }

  /** @param {"undo" | "redo"} direction */
  #travel(direction) {
    const before = this.#draft.version;
    this.#draft[direction]();
    if (this.#draft.version === before) return;
    announce(direction === "undo" ? gettext("Undone.") : gettext("Redone."));
  }

  #remove() {
    if (!this.#draft.selected) return;
    this.#draft.remove();
    announce(gettext("Deposit removed."));
  }

  /** @param {number} direction through the list, and round again */
  #visit(direction) {
    const draft = this.#draft;
    const count = draft.version.deposits.length;
    if (!count) return;
    const from = draft.selected || direction > 0 ? draft.index : 0;
    draft.select((from + direction + count) % count);
    const { x, y, width, height } = draft.version.deposits[draft.index];
    this.#viewer.move((camera) => camera.closeIn({ x: x + width / 2, y: y + height / 2 }));
    this.#announceSelected();
  }

  /** @param {KeyboardEvent} event */
  #onMapKey(event) {
    if (event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) this.#onArrow(arrow, event);
    else if (event.key === "Enter") this.#add(this.#viewer.camera.centre);
    else if (event.key === "Delete" || event.key === "Backspace") this.#remove();
    else if (event.key === "Escape") this.#setAdding(false);
    else if (event.key.toLowerCase() === "n") this.#visit(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }

  /**
   * @param {Point} arrow
   * @param {KeyboardEvent} event
   */
  #onArrow(arrow, { shiftKey, altKey }) {
    const [draft, { selected }] = [this.#draft, this.#draft];
    const cells = shiftKey || !selected ? LONG_STEP : 1;
    const by = { x: arrow.x * cells, y: arrow.y * cells };
    if (!selected) {
      const { scale } = this.#viewer.camera;
      return this.#viewer.move((camera) => camera.pan({ x: -by.x * scale, y: -by.y * scale }));
    }
    const next = altKey ? resized(draft, selected, by, BOTTOM_RIGHT) : moved(draft, selected, by);
    draft.replace(next, altKey ? "resize" : "move");
    this.#viewer.move((camera) => camera.reveal({ ...next, size: 1 }));
    this.#announceSelected();
  }

  #announceSelected() {
    const { selected } = this.#draft;
    if (!selected) return;
    announce(gettext("At %(x)s, %(y)s: %(width)s by %(height)s cells, metal %(metal)s", selected));
  }
}
