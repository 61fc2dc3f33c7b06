// The spots that are worth an extractor, and whose each one is.

import { element, find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { formatMetal, millionths } from "../amounts.js";
import { MARKS } from "../fairness/territory.js";
import { note, pagedTable, placeLink, TYPE_NAMES } from "./tables.js";

/** @import { Fairness, OwnedSpot } from "../fairness/verdict.js" */

const showRows = pagedTable(find("#spots"));

/** @param {Fairness} fairness */
export function showSpots({ spots, shares, by_ground }) {
  const total = spots.reduce((sum, { income }) => sum + millionths(income), 0n);
  find("#total-spots").textContent = formatNumber(spots.length);
  find("#total-income").textContent = formatMetal(total);
  find("#totals").hidden = find("#spots table").hidden = spots.length === 0;
  find("#no-spots").hidden = spots.length > 0;
  find("#spots").hidden = by_ground;
  const ranked = [...spots].sort(
    (a, b) => Number(millionths(b.income) - millionths(a.income)) || walkTo(a) - walkTo(b) || 0,
  );
  showRows(ranked, (spot, index) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, placeLink(index + 1, spot), note(TYPE_NAMES[spot.type])),
      element("td", { class: "number" }, formatMetal(spot.income)),
      element("td", { class: "number" }, ...(shares.length ? holderOf(spot) : ["–"])),
    ),
  );
}

/** @param {OwnedSpot} spot */
const walkTo = ({ distance }) => Number(distance ?? Infinity);

/** @param {OwnedSpot} spot */
function holderOf({ standing, start, distance }) {
  if (distance === null) return [`${MARKS[standing]} ${gettext("Unreachable")}`];
  const walk = note(gettext("%(cells)s cells on foot", { cells: formatNumber(distance) }));
  if (start === null) return [`${MARKS[standing]} ${gettext("Contested")}`, walk];
  return [gettext("Start %(number)s", { number: start }), walk];
}
