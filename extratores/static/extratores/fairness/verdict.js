// The server's judgement of a map, in words.

import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { millionths } from "../amounts.js";

/**
 * @typedef {"fair" | "uneven" | "unfair"} Verdict
 * @typedef {{ spots: number, income: string, cells: number }} Tally
 * @typedef {Tally & { starts: number[] }} Share
 * @typedef {{ type: string, x: number, y: number, income: string, standing: string, team: number | null, start: number | null, distance: string | null }} OwnedSpot
 * @typedef {{ starts: number[], gap: string, verdict: Verdict, distance: string | null }} Duel
 * @typedef {{ scale: number, width: number, height: number, runs: number[] }} Territory
 * @typedef {{ shares: Share[], verdict: Verdict | null, gap: string | null, contested: Tally, unreachable: Tally, spots: OwnedSpot[], duels: Duel[], ground: Territory, bare_ground_repays: boolean, by_ground: boolean, optimal: boolean }} Fairness
 */

/** @param {Verdict} verdict */
export const verdictName = (verdict) =>
  ({ fair: gettext("Fair"), uneven: gettext("Uneven"), unfair: gettext("Unfair") })[verdict];

/**
 * As a whole percentage, rounded up so that it always agrees with the verdict.
 * @param {string} gap
 */
export const formatGap = (gap) => `${formatNumber(String((millionths(gap) + 9999n) / 10000n))}%`;

/** @param {{ starts: number[] }} share */
export const teamName = ({ starts }) =>
  starts.length === 1
    ? gettext("Start %(number)s", { number: starts[0] })
    : gettext("Team %(numbers)s", { numbers: starts.join("+") });

/**
 * @param {Fairness} fairness
 * @returns {[title: string, reason: string]}
 */
export function describe({ shares, verdict, gap }) {
  if (verdict === null || gap === null) {
    return [gettext("Nothing to compare"), gettext("That takes two starts that are not allies.")];
  }
  const ranked = [...shares].sort((a, b) => Number(millionths(b.income) - millionths(a.income)));
  const [rich, poor] = [ranked[0], ranked[ranked.length - 1]];
  if (millionths(rich.income) === 0n) {
    return [verdictName(verdict), gettext("Nobody has a spot that is worth an extractor.")];
  }
  if (millionths(gap) === 0n) {
    return [verdictName(verdict), gettext("Nobody has more metal than another.")];
  }
  const values = { poor: teamName(poor), rich: teamName(rich), gap: formatGap(gap) };
  return [verdictName(verdict), gettext("%(poor)s has %(gap)s less metal than %(rich)s.", values)];
}
