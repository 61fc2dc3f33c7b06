// Texts are written in English, and looked up in what `{% script_translations %}` put on the page.

/** @type {Record<string, string | string[]>} */
const catalogue = Object.assign(
  Object.create(null),
  ...[...document.querySelectorAll("script[id^=translations-]")].map((script) =>
    JSON.parse(script.textContent ?? "{}"),
  ),
);

/** @typedef {Record<string, string | number>} Values fill the text's `%(name)s` places */

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values = {}) {
  const found = catalogue[text] ?? text;
  return interpolate(Array.isArray(found) ? found[0] : found, values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values] `%(count)s` is filled in by itself
 */
export function ngettext(singular, plural, count, values = {}) {
  const found = catalogue[singular];
  const forms = Array.isArray(found) ? found : [singular, plural];
  const shown = count.toLocaleString(document.documentElement.lang);
  return interpolate(forms[count === 1 ? 0 : 1], { count: shown, ...values });
}

/**
 * @param {string} text
 * @param {Values} values
 */
function interpolate(text, values) {
  return text.replace(/%%|%\((\w+)\)s/g, (_match, name) => (name ? String(values[name]) : "%"));
}
