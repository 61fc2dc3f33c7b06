// The footprint under the pointer or the keys, and the bar that says what it would earn.

import { find } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce, toast } from "../../tabuleiro/notices.js";
import { formatMetal, millionths, paybackSeconds } from "../amounts.js";
import { CELL_UNITS } from "../terrain.js";
import { outlineLayer } from "../viewer/overlays.js";

/** @import { Point } from "../terrain.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Planner } from "./planner.js" */

export class Aim {
  /** @type {Point | null} in cells */
  point = null;
  #typeChoice = find("#type-choice", HTMLSelectElement);
  #button = find("#aim-act", HTMLButtonElement);
  #planner;
  #viewer;

  /**
   * @param {Planner} planner
   * @param {Viewer} viewer
   */
  constructor(planner, viewer) {
    this.#planner = planner;
    this.#viewer = viewer;
    viewer.overlays.push(outlineLayer(() => this.#outline));
    planner.addEventListener("change", () => this.#show());
    this.#typeChoice.addEventListener("change", () => this.#show());
    this.#button.addEventListener("click", () => (this.target?.own ? this.remove() : this.place()));
  }

  get type() {
    return this.#planner.types[this.#typeChoice.value];
  }

  /** The extractor that is pointed at (`own`), or else the one that would be placed. */
  get target() {
    const { point, type } = this;
    const { terrain } = this.#planner;
    if (!point || !terrain) return null;
    const own = this.#planner.placementOn({
      x: Math.floor(point.x),
      y: Math.floor(point.y),
      size: 1,
    });
    if (own) return { ...own, own, income: millionths(own.income), isBlocked: false };
    const footprint = terrain.around(point, type.size);
    if (!terrain.fits(footprint)) return null;
    const sum = terrain.sum(footprint);
    const income = millionths(type.rate) * BigInt(sum);
    const isBlocked = Boolean(this.#planner.placementOn(footprint));
    const payback_seconds = paybackSeconds(type.metal_cost, income);
    return { ...footprint, own, sum, income, payback_seconds, isBlocked };
  }

  get #outline() {
    const { target } = this;
    if (!target) return null;
    return {
      ...target,
      width: target.size,
      height: target.size,
      label: formatMetal(target.income),
    };
  }

  /** @param {Point | null} point */
  moveTo(point) {
    this.point = point;
    this.#show();
  }

  /** @param {Point} point is aimed at, brought into view and read out */
  goTo(point) {
    this.moveTo(point);
    const { target } = this;
    if (!target) return;
    this.#viewer.move((camera) => camera.reveal(target));
    const income = gettext("%(income)s metal per second", { income: formatMetal(target.income) });
    announce(`${income}. ${this.#describe()}`);
  }

  place() {
    const { target } = this;
    if (!target || target.own) return;
    if (target.isBlocked) toast(gettext("Another extractor is in the way."), { isError: true });
    else this.#planner.place({ type: this.type.slug, x: target.x, y: target.y });
  }

  remove() {
    const own = this.target?.own;
    if (own) this.#planner.remove(own);
  }

  #describe() {
    const { target } = this;
    const { terrain } = this.#planner;
    if (!terrain) return gettext("The map could not be loaded.");
    if (!terrain.fits({ x: 0, y: 0, size: this.type.size })) {
      return gettext("This extractor is larger than the map.");
    }
    if (!target) return gettext("Point at the map, or tap it.");
    if (target.isBlocked) return gettext("Another extractor is in the way.");
    const { x, y } = target;
    const values = { x, y, left: x * CELL_UNITS, top: y * CELL_UNITS };
    const place = gettext("Cell %(x)s, %(y)s · game units %(left)s, %(top)s", values);
    return target.own ? `${this.#planner.types[target.own.type].name} · ${place}` : place;
  }

  #show() {
    const { target } = this;
    find("#aim-income").textContent = target ? formatMetal(target.income) : "–";
    find("#aim-sum").textContent = target ? formatNumber(target.sum) : "–";
    find("#aim-payback").textContent = target ? formatDuration(target.payback_seconds) : "–";
    find("#aim-place").textContent = this.#describe();
    this.#button.textContent = target?.own ? gettext("Remove") : gettext("Place");
    this.#button.disabled = !target || target.isBlocked;
    this.#button.classList.toggle("primary", !target?.own);
    this.#viewer.redraw();
  }
}
