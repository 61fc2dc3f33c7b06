// Incomes as whole millionths in a BigInt, so that none passes through a float.

import { formatNumber } from "../tabuleiro/format.js";

const PLACES = 6;
const ONE = 10n ** BigInt(PLACES);

/** @param {string} decimal a rate, or a placement's income */
export function millionths(decimal) {
  const [whole, decimals = ""] = decimal.split(".");
  return BigInt(whole + decimals.padEnd(PLACES, "0"));
}

/** @param {bigint | string} amount millionths, or a decimal from the API */
export function formatMetal(amount) {
  return formatNumber(typeof amount === "bigint" ? `${amount}e-${PLACES}` : amount, 3, PLACES + 1);
}

/**
 * @param {number} metalCost
 * @param {bigint} income
 */
export function paybackSeconds(metalCost, income) {
  return Number((BigInt(metalCost) * ONE + income - 1n) / income);
}
