// What clicks, taps, keys and the tool buttons do to the draft.

import { find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce, toast } from "../../tabuleiro/notices.js";
import { ARROWS, followPointer, LONG_STEP } from "../viewer/pointer.js";
import { gapBetween } from "./draft.js";
import { Dragging, moved, REACH_PIXELS, resized } from "./dragging.js";
import { freeNumber } from "./merge.js";

/** @import { Point } from "../terrain.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Draft } from "./draft.js" */

const BOTTOM_RIGHT = { x: 1, y: 1 };

export class Controls {
  #addButtons = { deposit: find("#add"), start: find("#add-start") };
  #dragging;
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
    this.#dragging = dragging;
    followPointer(viewer, {
      click: (point) => dragging.hasMoved || this.#pick(point, REACH_PIXELS.mouse),
      tap: (point) => dragging.hasMoved || this.#pick(point, REACH_PIXELS.touch),
      rightClick: (point) => {
        this.#selectAt(point, REACH_PIXELS.mouse);
        this.#remove();
      },
    });
    for (const [kind, button] of Object.entries(this.#addButtons)) {
      button.addEventListener("click", () => {
        this.#setAdding(this.#adding === kind ? "" : kind);
        if (!this.#adding) return;
        viewer.surface.focus({ preventScroll: true });
        viewer.surface.scrollIntoView({ block: "nearest" });
      });
    }
    const symmetry = find("#symmetry", HTMLSelectElement);
    symmetry.addEventListener("change", () => {
      draft.symmetry = symmetry.value;
    });
    find("#undo").addEventListener("click", () => this.#travel("undo"));
    find("#redo").addEventListener("click", () => this.#travel("redo"));
    find("#previous").addEventListener("click", () => this.#visit(-1));
    find("#next").addEventListener("click", () => this.#visit(1));
    find("#remove").addEventListener("click", () => this.#remove());
    viewer.surface.addEventListener("keydown", (event) => this.#onMapKey(event));
    document.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      // In the sign-in dialog these keys belong to the password field.
      if (document.querySelector("dialog[open]")) return;
      const key = event.key.toLowerCase();
      if (key === "s") save();
      else if (key === "y" || (key === "z" && event.shiftKey)) this.#travel("redo");
      else if (key === "z") this.#travel("undo");
      else return;
      event.preventDefault();
    });
  }

  /** What a click on the map adds, if anything. */
  get #adding() {
    return Object.entries(this.#addButtons).find(
      ([, button]) => button.ariaPressed === "true",
    )?.[0];
  }

  /** @param {string} wanted */
  #setAdding(wanted) {
    for (const [kind, button] of Object.entries(this.#addButtons)) {
      button.ariaPressed = String(kind === wanted);
    }
    this.#draft.select(-1);
  }

  /**
   * @param {Point} point
   * @param {number} reachPixels
   */
  #pick(point, reachPixels) {
    if (!this.#adding) return this.#selectAt(point, reachPixels);
    // A double tap must not leave two starts side by side.
    const number = this.#dragging.startAt(point, 0);
    if (this.#adding === "start" && number >= 0) return this.#draft.selectStart(number);
    if (gapBetween(point, { x: 0, y: 0, metal: 0, ...this.#draft.size }) > 0) return;
    if (this.#adding === "start") this.#addStart(point);
    else this.#add(point);
  }

  /**
   * @param {Point} point
   * @param {number} reachPixels
   */
  #selectAt(point, reachPixels) {
    const draft = this.#draft;
    const number = this.#dragging.startAt(point, reachPixels);
    if (number >= 0) draft.selectStart(number);
    else draft.select(draft.indexAt(point, reachPixels / this.#viewer.camera.scale));
  }

  /** @param {Point} point */
  #addStart(point) {
    if (freeNumber(this.#draft.version.starts) === undefined) {
      return void toast(gettext("This map has all the starts that it can hold."), {
        isError: true,
      });
    }
    this.#draft.addStart(point);
    this.#announceSelected();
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
    const { box, start } = this.#draft;
    if (!box) return;
    this.#draft.remove();
    announce(start ? gettext("Start removed.") : gettext("Deposit removed."));
  }

  /**
   * Selects the next or previous item: the deposits, then the starts, and round again.
   * @param {number} direction 1 or -1
   */
  #visit(direction) {
    const draft = this.#draft;
    const { deposits, starts } = draft.version;
    const count = deposits.length + starts.length;
    const at = draft.start ? deposits.length + starts.indexOf(draft.start) : draft.index;
    const to = ((draft.box || direction > 0 ? at : 0) + direction + count) % count;
    if (to < deposits.length) draft.select(to);
    else if (count) draft.selectStart(starts[to - deposits.length].number);
    if (!draft.box) return;
    const { x, y, width, height } = draft.box;
    this.#viewer.move((camera) => camera.closeIn({ x: x + width / 2, y: y + height / 2 }));
    this.#announceSelected();
  }

  /** @param {KeyboardEvent} event */
  #onMapKey(event) {
    if (event.ctrlKey || event.metaKey) return;
    const [arrow, { centre }] = [ARROWS[event.key], this.#viewer.camera];
    if (arrow) this.#onArrow(arrow, event);
    else if (event.key === "Enter" && this.#adding === "start") this.#addStart(centre);
    else if (event.key === "Enter") this.#add(centre);
    else if (event.key.toLowerCase() === "s") this.#addStart(centre);
    else if (event.key === "Delete" || event.key === "Backspace") this.#remove();
    else if (event.key === "Escape") this.#setAdding("");
    else if (event.key.toLowerCase() === "n") this.#visit(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }

  /**
   * @param {Point} arrow
   * @param {KeyboardEvent} event
   */
  #onArrow(arrow, { shiftKey, altKey }) {
    const draft = this.#draft;
    const selected = draft.box;
    const cells = shiftKey || !selected ? LONG_STEP : 1;
    const by = { x: arrow.x * cells, y: arrow.y * cells };
    if (!selected) {
      const { scale } = this.#viewer.camera;
      return this.#viewer.move((camera) => camera.pan({ x: -by.x * scale, y: -by.y * scale }));
    }
    const resizes = altKey && !draft.start;
    const next = resizes ? resized(draft, selected, by, BOTTOM_RIGHT) : moved(draft, selected, by);
    draft.replace(next, resizes ? "resize" : "move");
    this.#viewer.move((camera) => camera.reveal({ ...next, size: 1 }));
    this.#announceSelected();
  }

  #announceSelected() {
    const { selected, start } = this.#draft;
    if (start) announce(gettext("Start %(number)s, at %(x)s, %(y)s", start));
    if (!selected) return;
    announce(gettext("At %(x)s, %(y)s: %(width)s by %(height)s cells, metal %(metal)s", selected));
  }
}
