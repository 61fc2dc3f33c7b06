// The table of spots, a page at a time.

import { element, find, pageData } from "../../tabuleiro/dom.js";
import { formatDuration } from "../../tabuleiro/format.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { formatMetal } from "../amounts.js";
import { clamp } from "../terrain.js";

/**
 * @typedef {{ type: string, x: number, y: number, income: string, payback_seconds: number, refusal: string | null }} Option
 * @typedef {{ payback_seconds: number, solar_collectors: number }} Upgrade
 * @typedef {{ rank: number, small: Option, large: Option | null, upgrade: Upgrade | null, start: number | null }} Spot
 */

const PAGE_ROWS = 20;
/** @type {Record<string, string>} */
const TYPE_NAMES = pageData("type-names");
/** @type {Record<string, string>} */
const REFUSALS = {
  edge: gettext("on the edge"),
  too_deep: gettext("too deep"),
  too_shallow: gettext("too shallow"),
  slope: gettext("too steep"),
  void: gettext("no ground"),
  blocked: gettext("obstructed"),
  uncleared: gettext("to be cleared"),
};

/**
 * @param {{ spots: Spot[], surface: Spot }} report
 * @param {string} mapId
 */
export function showSpots({ spots, surface }, mapId) {
  const usualType = surface.small.type;
  let page = 0;

  /** @param {Spot} spot */
  function placeOf({ rank, small: { x, y, type }, start }) {
    const href = `/extratores/?map=${mapId}&x=${x}&y=${y}&type=${encodeURIComponent(type)}`;
    const link = element("a", { href }, gettext("%(rank)s. (%(x)s, %(y)s)", { rank, x, y }));
    return [link, note(start === null ? "" : gettext("Start %(number)s", { number: start }))];
  }

  /** @param {number} step */
  function turn(step) {
    page = clamp(page + step, 0, Math.ceil(spots.length / PAGE_ROWS) - 1);
    const shown = spots.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
    find("#spots tbody").replaceChildren(
      ...shown.map((spot) => row(placeOf(spot), spot, usualType)),
      row([gettext("Bare ground")], surface, usualType),
    );
    const [first, total] = [page * PAGE_ROWS + 1, spots.length];
    const range = { first, last: first + shown.length - 1, total };
    find("#spot-range").textContent = gettext("%(first)s to %(last)s of %(total)s", range);
    find("#spots-back").ariaDisabled = String(page === 0);
    find("#spots-forward").ariaDisabled = String(range.last >= total);
    if (step) find("#spots").scrollIntoView({ block: "nearest" });
  }

  find("#small-name").textContent = TYPE_NAMES[usualType];
  find("#large-name").textContent = TYPE_NAMES[surface.large?.type ?? usualType];
  find("#spots-back").addEventListener("click", () => turn(-1));
  find("#spots-forward").addEventListener("click", () => turn(1));
  find("#spot-pages").hidden = spots.length <= PAGE_ROWS;
  find("#no-spots").hidden = spots.length > 0;
  find("#spots").hidden = false;
  turn(0);
}

const note = (/** @type {string} */ text) => element("small", {}, text);

/** @type {(place: (Node | string)[], spot: Spot, usualType: string) => HTMLElement} */
function row(place, { small, large, upgrade }, usualType) {
  const otherType = small.type === usualType ? [] : [note(TYPE_NAMES[small.type])];
  const cells = [[...earnings(small), ...otherType], earnings(large), payback(upgrade)];
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, ...place),
    ...cells.map((parts) => element("td", { class: "number" }, ...parts)),
  );
}

/** @param {Option | null} option */
function earnings(option) {
  if (!option) return ["–", note(gettext("no room"))];
  if (option.refusal) return ["–", note(REFUSALS[option.refusal])];
  const time = formatDuration(option.payback_seconds);
  return [formatMetal(option.income), note(gettext("pays in %(time)s", { time }))];
}

/** @param {Upgrade | null} upgrade */
function payback(upgrade) {
  if (!upgrade) return ["–"];
  const count = upgrade.solar_collectors;
  const collectors = ngettext("%(count)s solar collector", "%(count)s solar collectors", count);
  return [formatDuration(upgrade.payback_seconds), note(collectors)];
}
