// Each team's share of the metal, what that says of the map, and the fairest duels.

import { element, find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { formatMetal, millionths } from "../amounts.js";
import { MARKS, swatch } from "../fairness/territory.js";
import { describe, formatGap, teamName, verdictName } from "../fairness/verdict.js";

/** @import { Duel, Fairness, Share, Tally } from "../fairness/verdict.js" */

const DUELS_SHOWN = 5;

/**
 * @param {Fairness} fairness
 * @param {URLSearchParams} asked what it answers
 */
export function showStarts(fairness, asked) {
  const { shares, verdict, contested, unreachable, by_ground, bare_ground_repays } = fairness;
  const [title, reason] = describe(fairness);
  const advice = gettext("The map has no start positions. Add them in the editor.");
  const notice = find("#verdict");
  notice.replaceChildren(element("strong", {}, `${title}.`), " ", shares.length ? reason : advice);
  notice.classList.toggle("is-fair", verdict === "fair");
  notice.classList.toggle("warning", verdict === "unfair");
  const [most = 0n] = shares.map(({ income }) => millionths(income)).sort((a, b) => Number(b - a));

  /** @param {Tally} tally */
  const amount = ({ spots, cells }) =>
    by_ground
      ? ngettext("%(count)s cell", "%(count)s cells", cells)
      : ngettext("%(count)s spot", "%(count)s spots", spots);

  /** @type {(share: Share, team: number) => HTMLElement} */
  function shareRow(share, team) {
    const bar = element("span", { class: "share-bar" });
    bar.style.setProperty("--share", `${most && (100n * millionths(share.income)) / most}%`);
    const links = share.starts.map((start) => openingLink(start, share, asked));
    const name = `${teamName(share)} · ${amount(share)}`;
    return row(swatch(team), name, share, bar, element("span", { class: "openings" }, ...links));
  }

  /** @type {(tally: Tally, standing: string, name: string, why: string) => HTMLElement[]} */
  function nobodysRow(tally, standing, name, why) {
    if (!shares.length || !(by_ground ? tally.cells : tally.spots)) return [];
    const mark = element("span", { class: "swatch mark", "aria-hidden": "true" }, MARKS[standing]);
    return [
      row(mark, `${name} · ${amount(tally)}`, tally, element("span", { class: "help" }, why)),
    ];
  }

  find("#shares").replaceChildren(
    ...shares.map(shareRow),
    ...nobodysRow(contested, "contested", gettext("Contested"), gettext("As near to two rivals.")),
    ...nobodysRow(
      unreachable,
      "unreachable",
      gettext("Unreachable"),
      gettext("No commander in play can walk there."),
    ),
  );
  find("#bare-ground").hidden = !bare_ground_repays;
  find("#crowded").hidden = !by_ground || bare_ground_repays;
  find("#unproven").hidden = fairness.optimal;
  find("#duels").hidden = fairness.duels.length < 2;
  find("#duel-list").replaceChildren(...fairness.duels.slice(0, DUELS_SHOWN).map(duelRow));
}

/** @type {(mark: Node, name: string, tally: Tally, ...below: Node[]) => HTMLElement} */
function row(mark, name, { income }, ...below) {
  const earned = element("strong", { class: "number" }, `${formatMetal(income)}/s`);
  return element("li", {}, mark, element("span", {}, name), earned, ...below);
}

/** @type {(start: number, share: Share, asked: URLSearchParams) => HTMLElement} */
function openingLink(start, { starts }, asked) {
  const query = new URLSearchParams({ start: String(start) });
  for (const [name, value] of asked) if (name !== "horizon_seconds") query.set(name, value);
  const label = gettext("Opening for start %(number)s", { number: start });
  const short = starts.length > 1 ? `${gettext("Opening")} ${start}` : gettext("Opening");
  const href = `${find("#report").dataset.opening}?${query}`;
  return element("a", { href, title: label }, short);
}

/** @param {Duel} duel */
function duelRow({ starts, gap, verdict, distance }) {
  const facts = [
    gettext("%(verdict)s · gap of %(gap)s", { verdict: verdictName(verdict), gap: formatGap(gap) }),
    distance === null
      ? gettext("no way on foot")
      : gettext("%(cells)s cells on foot", { cells: formatNumber(distance) }),
  ];
  const look = { type: "button", class: "button small", "data-teams": starts.join(",") };
  const button = element("button", look, starts.join(" × "));
  return element("li", {}, button, element("span", { class: "help" }, facts.join(" · ")));
}
