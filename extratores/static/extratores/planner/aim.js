// The footprint under the pointer or the keys, and the bar that says what it would earn.

import { find } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce, toast } from "../../tabuleiro/notices.js";
import { formatMetal, millionths, paybackSeconds } from "../amounts.js";
import { CELL_UNITS } from "../terrain.js";
import { outlineLayer } from "../viewer/overlays.js";
import { onSingleClick } from "./clicks.js";
import { Sites } from "./sites.js";

/** @import { Point } from "../terrain.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Planner } from "./planner.js" */

export class Aim {
  /** @type {Point | null} in cells */
  point = null;
  isPaused = false;
  #sites = new Sites(() => {
    this.#show();
    this.#announceRefusal();
  });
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
    onSingleClick(this.#button, () => {
      if (this.target?.own) this.remove();
      else if (this.#alternative) this.#placeAlternative();
      else this.place();
    });
  }

  get type() {
    return this.#planner.types[this.#typeChoice.value];
  }

  /** The extractor that is pointed at (`own`), or else the one that would be placed. */
  get target() {
    const { point, type } = this;
    const { terrain } = this.#planner;
    if (!point || !terrain || this.isPaused) return null;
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
    const payback_seconds = paybackSeconds(type.metal_cost, income, this.#planner.factor);
    return { ...footprint, own, sum, income, payback_seconds, isBlocked };
  }

  /** Why the ground refuses the target, once the server has said so. */
  get #refusal() {
    const { target } = this;
    const { terrain, mapId } = this.#planner;
    if (!target || target.own || target.isBlocked || !terrain?.relief) return null;
    const verdict = this.#sites.verdict(mapId, { type: this.type.slug, x: target.x, y: target.y });
    return verdict?.allowed === false ? verdict : null;
  }

  get #alternative() {
    return this.#planner.types[this.#refusal?.alternative ?? ""];
  }

  get #outline() {
    const { target } = this;
    if (!target) return null;
    return {
      ...target,
      width: target.size,
      height: target.size,
      isBlocked: target.isBlocked || Boolean(this.#refusal),
      label: this.#refusal ? undefined : formatMetal(target.income, this.#planner.factor),
    };
  }

  /** @param {string} slug of the type to aim with, if the page has it */
  choose(slug) {
    for (const option of this.#typeChoice.options) option.selected ||= option.value === slug;
    this.#show();
  }

  /** @param {Point | null} point */
  moveTo(point) {
    this.point = point;
    this.#show();
  }

  /**
   * Aims at a point, brings it into view and announces its income.
   * @param {Point} point
   */
  goTo(point) {
    this.moveTo(point);
    const { target } = this;
    if (!target) return;
    this.#viewer.move((camera) => camera.reveal(target));
    const income = gettext("%(income)s metal per second", {
      income: formatMetal(target.income, this.#planner.factor),
    });
    announce(`${income}. ${this.#describe()}`);
    this.#announceRefusal();
  }

  #announceRefusal() {
    if (this.#refusal) announce(this.#refusal.detail);
  }

  place() {
    const { target } = this;
    if (!target || target.own) return;
    if (target.isBlocked) toast(gettext("Another extractor is in the way."), { isError: true });
    else if (this.#refusal) this.#explain(this.#refusal.detail, target);
    else this.#planner.place({ type: this.type.slug, x: target.x, y: target.y });
  }

  /**
   * Says why a spot is refused, and offers a type that fits. The spot is passed in because the
   * aim moves as the pointer goes to the offer's button.
   * @param {string} reason
   * @param {Point} spot
   */
  #explain(reason, { x, y }) {
    const other = this.#alternative;
    const { mapId } = this.#planner;
    const run = () => {
      if (mapId === this.#planner.mapId) this.#planner.place({ type: other.slug, x, y });
    };
    toast(reason, { isError: true, action: other && { label: gettext("Place that"), run } });
  }

  #placeAlternative() {
    const { target } = this;
    if (target) this.#planner.place({ type: this.#alternative.slug, x: target.x, y: target.y });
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
    find("#aim-income").textContent = target
      ? formatMetal(target.income, this.#planner.factor)
      : "–";
    find("#aim-sum").textContent = target ? formatNumber(target.sum) : "–";
    find("#aim-payback").textContent = target ? formatDuration(target.payback_seconds) : "–";
    find("#aim-place").textContent = this.#describe();
    const [refusal, alternative] = [this.#refusal, this.#alternative];
    find("#aim-refusal").textContent = refusal?.detail ?? "";
    find("#aim-refusal").hidden = !refusal;
    const placing = alternative ? gettext("Place that") : gettext("Place");
    this.#button.textContent = target?.own ? gettext("Remove") : placing;
    this.#button.disabled = !target || target.isBlocked || Boolean(refusal && !alternative);
    this.#button.classList.toggle("primary", !target?.own);
    this.#viewer.redraw();
  }
}
