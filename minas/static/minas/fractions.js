// Exact arithmetic on the API's fractions, which are never negative.

import { formatNumber } from "../tabuleiro/format.js";

/**
 * @param {string} fraction
 * @returns {[bigint, bigint]}
 */
function parts(fraction) {
  const [numerator, denominator = "1"] = fraction.split("/");
  return [BigInt(numerator), BigInt(denominator)];
}

/**
 * @param {bigint} numerator
 * @param {bigint} denominator
 */
function inLowestTerms(numerator, denominator) {
  let [divisor, rest] = [denominator, numerator];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  const top = numerator / divisor;
  return divisor === denominator ? `${top}` : `${top}/${denominator / divisor}`;
}

/**
 * Whether a stored value is a fraction from 0 up to, but not including, 1.
 * @param {unknown} value
 * @returns {value is string}
 */
export function isRemainder(value) {
  if (typeof value !== "string" || !/^\d{1,1000}(\/\d{1,1000})?$/.test(value)) return false;
  const [numerator, denominator] = parts(value);
  return numerator < denominator;
}

/**
 * The server's `pay`: credit the whole coins of a return plus the remainder, and keep the rest.
 * @param {string} grossReturn
 * @param {string} remainder
 */
export function pay(grossReturn, remainder) {
  const [[a, b], [c, d]] = [parts(grossReturn), parts(remainder)];
  const [owed, denominator] = [a * d + c * b, b * d];
  return {
    credited: owed / denominator,
    remainder: inLowestTerms(owed % denominator, denominator),
  };
}

/**
 * @param {string} fraction
 * @param {number} whole
 */
export function times(fraction, whole) {
  const [numerator, denominator] = parts(fraction);
  return inLowestTerms(numerator * BigInt(whole), denominator);
}

/**
 * Cut rather than rounded, so that it never promises more than is paid.
 * @param {string} fraction
 */
export function formatFraction(fraction, decimals = 2) {
  const [numerator, denominator] = parts(fraction);
  const scaled = (numerator * 10n ** BigInt(decimals)) / denominator;
  return formatNumber(`${scaled}e-${decimals}`, decimals);
}

/**
 * With the three decimals by which the leaderboard ranks it.
 * @param {string} fraction
 */
export const formatMultiplier = (fraction) => `${formatFraction(fraction, 3)}×`;

/**
 * @param {string} fraction
 * @param {string} other
 */
export function isGreater(fraction, other) {
  const [[a, b], [c, d]] = [parts(fraction), parts(other)];
  return a * d > c * b;
}

/**
 * A fraction times a whole scale, to the nearest integer.
 * @param {string} fraction
 * @param {bigint} scale
 */
export function scaled(fraction, scale) {
  const [numerator, denominator] = parts(fraction);
  return (2n * scale * numerator + denominator) / (2n * denominator);
}

/**
 * With two decimals. Only the impossible shows as 0, and only the certain as 100.
 * @param {string} chance
 */
export function formatChance(chance) {
  const percent = (/** @type {bigint} */ count) => `${formatNumber(`${count}e-2`, 2)}%`;
  const hundredths = scaled(chance, 10_000n);
  if (hundredths === 0n && chance !== "0") return `< ${percent(1n)}`;
  if (hundredths === 10_000n && chance !== "1") return `> ${percent(9_999n)}`;
  return percent(hundredths);
}
