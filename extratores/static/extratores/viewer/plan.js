// How a plan reads, to its owner and to those who have its link.

import { element, find } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { formatMetal } from "../amounts.js";

/** @import { Placement, Plan, Type } from "../planner/planner.js" */

// The game measures angles in these parts of a turn.
const TURN_PARTS = 65536;

/** @type {(placement: Placement, type: Type) => import("./overlays.js").Extractor} */
export const extractorOf = (placement, type) => ({
  ...placement,
  turnsPerSecond: (placement.sum * type.dish_factor) / TURN_PARTS,
  isFlagged: false,
});

/** @param {Plan} [plan] goes into the markup of totals.html */
export function showTotals(plan) {
  const cost = plan?.placements.reduce((total, { metal_cost }) => total + metal_cost, 0);
  find("#plan-income").textContent = formatMetal(plan?.income ?? "0");
  find("#plan-energy").textContent = formatNumber(plan?.energy ?? 0);
  find("#plan-cost").textContent = formatNumber(cost ?? 0);
}

/** @type {(placement: Placement, type: Type, onClick: () => void) => HTMLElement} */
export function placementButton({ x, y, income, payback_seconds }, type, onClick) {
  const time = formatDuration(payback_seconds);
  const details = gettext("%(x)s, %(y)s · pays back in %(time)s", { x, y, time });
  const button = element(
    "button",
    { type: "button", class: "placement" },
    element("span", {}, type.name),
    element("strong", { class: "number" }, formatMetal(income)),
    element("span", { class: "help number" }, details),
  );
  button.addEventListener("click", onClick);
  return button;
}
