// Each deposit with an extractor and with a Moho, and why terrain refuses some.

import { element, find } from "../../tabuleiro/dom.js";
import { formatDuration } from "../../tabuleiro/format.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { formatMetal } from "../amounts.js";
import { note, pagedTable, placeLink, TYPE_NAMES } from "./tables.js";

/**
 * @typedef {{ type: string, x: number, y: number, income: string, payback_seconds: number, refusal: string | null }} Option
 * @typedef {{ payback_seconds: number, solar_collectors: number }} Upgrade
 * @typedef {{ rank: number, small: Option, large: Option | null, upgrade: Upgrade | null }} Spot
 */

const showRows = pagedTable(find("#upgrades"));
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

/** @param {{ spots: Spot[], surface: Spot }} report */
export function showUpgrades({ spots, surface }) {
  const usualType = surface.small.type;
  find("#small-name").textContent = TYPE_NAMES[usualType];
  find("#large-name").textContent = TYPE_NAMES[surface.large?.type ?? usualType];
  find("#upgrades tfoot").replaceChildren(row([gettext("Bare ground")], surface, usualType));
  showRows(spots, (spot) => row([placeLink(spot.rank, spot.small)], spot, usualType));
}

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
