// How a plan reads, to its owner and to those who have its link.

import { element, find, pageData } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { factorLabel, formatMetal } from "../amounts.js";

/** @import { Footprint, Point } from "../terrain.js" */
/**
 * @typedef {{ slug: string, name: string, size: number, rate: string, metal_cost: number, dish_factor: number, min_water_depth: number | null }} Type
 * @typedef {Point & { type: string }} Spot
 * @typedef {Spot & Footprint & { id: string, sum: number, income: string, metal_cost: number, payback_seconds: number }} Placement
 * @typedef {{ id: string, name: string, controller: string, placements: Placement[], income: string, energy: number, share_url: string | null }} Plan
 */

// The game measures angles in these parts of a turn.
const TURN_PARTS = 65536;

/** @returns {Record<string, Type>} by slug */
export const typesOnPage = () =>
  Object.fromEntries(
    pageData("extractor-types").map((/** @type {Type} */ type) => [type.slug, type]),
  );

/** @type {(plan?: { controller: string }) => string} its share of a human's income */
export const factorOf = (plan) => pageData("factors")[plan?.controller ?? "human"];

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
  const factor = factorOf(plan);
  for (const unit of document.querySelectorAll("[data-factor]")) {
    unit.textContent = factorLabel(factor);
  }
  find("#plan-factor").hidden = factor === "1";
  find("#plan-factor").textContent = gettext(
    "Every income shown is the computer’s: %(factor)s times a human’s.",
    { factor: formatNumber(factor, 0, 1) },
  );
}

/** @type {(placement: Placement, type: Type, factor: string, onClick: () => void) => HTMLElement} */
export function placementButton({ x, y, income, payback_seconds }, type, factor, onClick) {
  const time = formatDuration(payback_seconds);
  const details = gettext("%(x)s, %(y)s · pays back in %(time)s", { x, y, time });
  const button = element(
    "button",
    { type: "button", class: "placement" },
    element("span", {}, type.name),
    element("strong", { class: "number" }, formatMetal(income, factor)),
    element("span", { class: "help number" }, details),
  );
  button.addEventListener("click", onClick);
  return button;
}
