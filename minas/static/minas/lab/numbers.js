// The lab's figures as people read and type them. Fractions may have hundreds of digits.

import { formatNumber } from "../../tabuleiro/format.js";

/**
 * A fraction that is not negative, times a whole scale, to the nearest integer.
 * @param {string} fraction
 * @param {bigint} scale
 */
export function scaled(fraction, scale) {
  const [numerator, denominator = 1n] = fraction.split("/").map(BigInt);
  return (2n * scale * numerator + denominator) / (2n * denominator);
}

/**
 * With two decimals. Only the impossible shows as 0, and only the certain as 100.
 * @param {string} chance
 */
export function formatChance(chance) {
  const percent = (/** @type {bigint} */ parts) => `${formatNumber(`${parts}e-2`, 2)}%`;
  const hundredths = scaled(chance, 10_000n);
  if (hundredths === 0n && chance !== "0") return `< ${percent(1n)}`;
  if (hundredths === 10_000n && chance !== "1") return `> ${percent(9_999n)}`;
  return percent(hundredths);
}

/** @param {string | number} coins a whole number or a fraction, of either sign */
export function formatProfit(coins) {
  const size = String(coins).replace("-", "");
  const sign = String(coins).startsWith("-") ? "−" : "+";
  return size === "0" ? size : sign + formatNumber(`${scaled(size, 100n)}e-2`, 0, 2);
}

/** @param {string} multiplier in full, up to six decimals */
export const formatTarget = (multiplier) =>
  formatNumber(`${scaled(multiplier, 1_000_000n)}e-6`, 0, 6);

/**
 * The API takes either mark as the decimal one. Here the reader's own mark for thousands is
 * dropped where it can be nothing else: 1.000 and 1.250,5 in Portuguese, but not 1.125.
 * @param {string} typed
 */
export function withoutThousands(typed) {
  const mark = formatNumber(1_000_000)[1];
  const grouped = new RegExp(`^[1-9]\\d{0,2}([${mark}]000|[${mark}]\\d{3}[.,]\\d+)\\s*[x×]?$`, "i");
  return grouped.test(typed.trim()) ? typed.replaceAll(mark, "") : typed;
}
