// Numbers and times as the reader writes them. Never use these for ids, URLs, CSS or JSON.

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/**
 * A decimal string, such as "1.017", is formatted exactly: it never becomes a float.
 * @param {number | bigint | string} value
 * @param {number} [fewest] decimals
 * @param {number} [most] decimals; halves round up
 */
export function formatNumber(value, fewest = 0, most = fewest) {
  const key = `${fewest} ${most}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(document.documentElement.lang, {
      minimumFractionDigits: fewest,
      maximumFractionDigits: most,
    });
  formats.set(key, format);
  return format.format(/** @type {number} */ (value));
}

/**
 * As a clock shows it: 4:07, or 1:02:03.
 * @param {number} seconds
 */
export function formatDuration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (/** @type {number} */ part) => String(part).padStart(2, "0");
  const start = hours ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${start}:${twoDigits(Math.floor(seconds) % 60)}`;
}

/** @param {string} instant as the API writes it */
export const formatMoment = (instant) =>
  new Date(instant).toLocaleString(document.documentElement.lang, {
    dateStyle: "short",
    timeStyle: "short",
  });
