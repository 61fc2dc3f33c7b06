// The lab's figures as people read and type them. Fractions may have hundreds of digits.

import { formatNumber } from "../../tabuleiro/format.js";
import { scaled } from "../fractions.js";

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
