// Each start's share of the metal, and what that says of the map.

import { element, find } from "../../tabuleiro/dom.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { formatMetal, millionths } from "../amounts.js";

/** @typedef {{ number: number, spots: number, income: string, nearest: number[] }} Share */

// The poorest start's shortfall from the richest, in percent. The page's text states both.
const [FAIR_UP_TO, UNEVEN_UP_TO] = [10n, 25n];

/** @param {{ starts: Share[], contested: number }} report */
export function showStarts({ starts, contested }) {
  const ranked = [...starts].sort((a, b) => Number(millionths(b.income) - millionths(a.income)));
  const most = ranked.length ? millionths(ranked[0].income) : 0n;
  const [title, reason, tone] = verdictOn(ranked, most);
  find("#verdict").replaceChildren(element("strong", {}, title), " ", reason);
  if (tone) find("#verdict").classList.add(tone);
  find("#shares").replaceChildren(...starts.map((start) => shareRow(start, most)));
  find("#shares").hidden = find("#method").hidden = most === 0n;
  find("#contested").hidden = contested === 0;
  find("#contested").textContent = ngettext(
    "%(count)s spot is as near to two starts, and counts for neither.",
    "%(count)s spots are as near to two starts, and count for neither.",
    contested,
  );
  find("#starts").hidden = false;
}

/**
 * @param {Share[]} ranked richest first
 * @param {bigint} most
 * @returns {[title: string, reason: string, tone?: string]}
 */
function verdictOn(ranked, most) {
  if (ranked.length < 2) {
    const reason = gettext("That takes two start positions or more, as the game’s maps have.");
    return [gettext("Nothing to compare."), reason];
  }
  const poorest = ranked[ranked.length - 1];
  const gap = most - millionths(poorest.income);
  if (gap === 0n)
    return [gettext("Fair."), gettext("No start has more metal than another."), "is-fair"];
  // Rounded up, so that the figure shown always agrees with the verdict.
  const percent = (100n * gap + most - 1n) / most;
  const values = { poor: poorest.number, rich: ranked[0].number, percent: String(percent) };
  const reason = gettext(
    "Start %(poor)s has %(percent)s%% less metal than start %(rich)s.",
    values,
  );
  if (percent <= FAIR_UP_TO) return [gettext("Fair."), reason, "is-fair"];
  if (percent <= UNEVEN_UP_TO) return [gettext("A little uneven."), reason];
  return [gettext("Unfair."), reason, "warning"];
}

/**
 * @param {Share} share
 * @param {bigint} most
 */
function shareRow({ number, spots, income, nearest }, most) {
  const bar = element("span", { class: "share-bar" });
  bar.style.setProperty("--share", `${most && (100n * millionths(income)) / most}%`);
  const details = [ngettext("%(count)s spot", "%(count)s spots", spots)];
  if (nearest.length) {
    details.push(ngettext("nearest at %(count)s cell", "nearest at %(count)s cells", nearest[0]));
  }
  const label = gettext("Start %(number)s", { number });
  return element(
    "li",
    {},
    element("span", { class: "start-number", role: "img", "aria-label": label }, String(number)),
    bar,
    element("strong", { class: "number" }, `${formatMetal(income)}/s`),
    element("span", { class: "help" }, details.join(" · ")),
  );
}
