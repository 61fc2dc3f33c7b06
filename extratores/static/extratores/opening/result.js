// What an opening gives: its metal beside the best's, and the charts of both stores.

import { drawChart } from "../../tabuleiro/chart.js";
import { find, setText } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { formatMetal, millionths } from "../amounts.js";

/** @import { Session } from "./session.js" */
/** @import { Best, Moment, Opening } from "./steps.js" */

/** @param {Session} session */
export function bindResult(session) {
  /** @type {Opening | null} */
  let charted = null;
  find("#retry").addEventListener("click", () => {
    // The button is about to be hidden.
    find("h1").focus({ preventScroll: true });
    session.load();
  });
  session.addEventListener("change", () => {
    showWaiting(session);
    showTotals(session);
    const { shown, steps, best } = session;
    find("#details").hidden = !shown && !session.edited;
    find("#stores-card").hidden = !shown && (!charted || session.faults.size > 0);
    find("#no-steps").hidden = !shown || steps.length > 0;
    find("#no-steps").textContent = whyEmpty(session.differs ? null : best);
    if (shown && shown !== charted) showStores(shown);
    charted = shown ?? charted;
  });
}

/** @param {Session} session */
function showWaiting({ best, trouble }) {
  const hasFailed = trouble?.state === "failed";
  const busy = gettext("The site is busy with other maps. This page will try again by itself.");
  const waiting = trouble ? busy : gettext("Looking for the best order…");
  find("#waiting").hidden = trouble ? trouble.state === "invalid" : Boolean(best);
  find("#waiting-text").textContent = hasFailed ? trouble.text : waiting;
  find("#waiting progress").hidden = hasFailed;
  find("#retry").hidden = !hasFailed;
}

/** @param {Session} session */
function showTotals({ best, own, differs, faults }) {
  find("#own").hidden = !differs;
  find("#best").hidden = !best;
  const pending = faults.size ? gettext("cannot be built") : "…";
  setText(find("#own-metal"), own ? formatNumber(own.extracted, 1) : pending);
  setText(find("#own-note"), own && best ? `(${comparison(own, best)})` : "");
  if (!best) return;
  setText(find("#best-title"), best.optimal ? gettext("Proven best") : gettext("Best, unproven"));
  setText(find("#best-metal"), formatNumber(best.extracted, 1));
  const time = formatDuration(best.timeline.length);
  setText(find("#best-note"), gettext("metal in %(time)s", { time }));
  const gain = Number(best.extracted) / Number(best.nearest_first) - 1;
  const values = {
    percent: formatNumber(100 * gain, 1),
    metal: formatNumber(best.nearest_first, 1),
  };
  find("#gain").hidden = !(gain > 0 && Number.isFinite(gain));
  setText(
    find("#gain"),
    gettext(
      "The best order extracts %(percent)s%% more than always taking the nearest spot, with no collector (%(metal)s).",
      values,
    ),
  );
}

/** @type {(own: Opening, best: Opening) => string} */
function comparison(own, best) {
  const lead = millionths(own.extracted) - millionths(best.extracted);
  if (lead === 0n) return gettext("the same as the best");
  const metal = formatNumber(
    `${lead < 0n ? -lead : lead}e-6`,
    1,
    -50_000n < lead && lead < 50_000n ? 6 : 1,
  );
  return lead < 0n ? gettext("%(metal)s less", { metal }) : gettext("%(metal)s more", { metal });
}

/** @param {Best | null} best null if the player emptied the list */
function whyEmpty(best) {
  if (!best) return gettext("No steps. Add a collector or an extractor.");
  if (best.spots.length)
    return gettext("No extractor can be finished in that time, with those stores.");
  return gettext("This start reaches no spot first. Try another, or fewer starts in play.");
}

/** @param {Opening} opening */
function showStores({ timeline, extracted, spent, income }) {
  const totals = gettext(
    "This order extracts %(extracted)s metal, spends %(spent)s, and ends at %(income)s a second.",
    {
      extracted: formatNumber(extracted, 1),
      spent: formatNumber(spent),
      income: formatMetal(income),
    },
  );
  setText(find("#summary"), [totals, ...shortages(timeline)].join(" "));
  for (const store of /** @type {const} */ (["metal", "energy", "extracted"])) {
    const holder = find(`[data-series=${store}]`);
    drawChart(holder, {
      points: timeline.map((moment, index) => ({ x: index + 1, y: Number(moment[store]) })),
      bands: stretches(timeline, `needs_${store}`),
      label: holder.previousElementSibling?.textContent ?? "",
      formatX: formatDuration,
    });
  }
}

/** @param {Moment[]} timeline */
function shortages(timeline) {
  /** @param {(moment: Moment) => unknown} test */
  const count = (test) => timeline.filter(test).length;
  const metal = count(({ activity }) => activity === "needs_metal");
  const energy = count(({ activity }) => activity === "needs_energy");
  const unpaid = count((moment) => moment.unpaid);
  /** @param {number} number */
  const values = (number) => ({ seconds: formatNumber(number) });
  return [
    !metal && !energy && gettext("The commander never waits for metal or energy."),
    metal && gettext("The commander waits %(seconds)s s for metal.", values(metal)),
    energy && gettext("The commander waits %(seconds)s s for energy.", values(energy)),
    unpaid && gettext("For %(seconds)s s, some extractors go without energy.", values(unpaid)),
  ].filter(Boolean);
}

/** @type {(timeline: Moment[], activity: string) => number[][]} each from a second to a later one */
function stretches(timeline, activity) {
  /** @type {number[][]} */
  const found = [];
  for (const [index, moment] of timeline.entries()) {
    if (moment.activity !== activity) continue;
    const last = found.at(-1);
    if (last?.[1] === index) last[1]++;
    else found.push([index, index + 1]);
  }
  return found;
}
