// Incomes as whole millionths in a BigInt, so that none passes through a float.

import { formatNumber } from "../tabuleiro/format.js";

const PLACES = 6;
const ONE = 10n ** BigInt(PLACES);

/** @param {string} decimal a rate, or a placement's income */
export function millionths(decimal) {
  const [whole, decimals = ""] = decimal.split(".");
  return BigInt(whole + decimals.padEnd(PLACES, "0"));
}

/**
 * @param {bigint | string} amount millionths, or a decimal from the API
 * @param {string} [factor] the computer player's share of income, if not yet applied
 */
export function formatMetal(amount, factor) {
  if (typeof amount === "string" && !factor) return formatNumber(amount, 3, PLACES + 1);
  const exact = typeof amount === "string" ? millionths(amount) : amount;
  return formatNumber(`${exact * millionths(factor ?? "1")}e-${2 * PLACES}`, 3, PLACES + 1);
}

/**
 * @param {number} metalCost
 * @param {bigint} income
 * @param {string} factor
 */
export function paybackSeconds(metalCost, income, factor) {
  const earned = income * millionths(factor);
  return Number((BigInt(metalCost) * ONE * ONE + earned - 1n) / earned);
}

/**
 * The suffix of a unit, as in "metal/s (×0.5)". Empty for a factor of 1.
 * @param {string} factor
 */
export const factorLabel = (factor) => (factor === "1" ? "" : ` (×${formatNumber(factor, 0, 1)})`);
