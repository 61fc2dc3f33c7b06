// What the server put on the page.

import { pageData } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";

/**
 * @type {{
 *   game: import("./game.js").Game | null,
 *   presetNames: Record<string, string>,
 *   opensOnDaily: boolean,
 *   pauseAllowance: number,
 * }}
 */
export const setup = pageData("setup");

/** @param {string} slug */
export const presetName = (slug) => setup.presetNames[slug] ?? slug;

// A date without a time is read as UTC.
const day = new Intl.DateTimeFormat(document.documentElement.lang, {
  day: "2-digit",
  month: "2-digit",
  timeZone: "UTC",
});

/** @param {import("./game.js").Game} game */
export function titleOf({ daily, challenge, imported, preset }) {
  if (challenge) return gettext("Challenge · %(level)s", { level: presetName(preset) });
  if (daily) return gettext("Daily of %(date)s", { date: day.format(new Date(daily)) });
  return imported ? gettext("Imported puzzle") : presetName(preset);
}
