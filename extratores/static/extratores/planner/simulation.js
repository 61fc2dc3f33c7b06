// Asks the server to run the plan on a supply of energy, and charts the answer.

import { post } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { explain } from "../../tabuleiro/notices.js";
import { formatMetal } from "../amounts.js";

/** @import { Planner } from "./planner.js" */
/** @typedef {{ metal: string, energy: number, unpaid: number }} Second */
/** @typedef {{ metal: string, metal_lost: string, unpaid_seconds: number, timeline: Second[] }} Outcome */

const MOST_POINTS = 100;
// Plain digits, or digits grouped in threes as either language writes them.
const WHOLE_NUMBER = /^(\d+|\d{1,3}([., ]\d{3})+)$/;

/** @param {Planner} planner */
export function bindSimulation(planner) {
  const form = find("#simulation", HTMLFormElement);
  const summary = find("#simulation-summary");
  const charts = find("#simulation-charts");
  let latestRun = 0;
  let simulated = planner.plan;

  /** @param {string} text */
  function clear(text) {
    summary.textContent = text;
    charts.hidden = true;
  }

  async function run() {
    const thisRun = ++latestRun;
    simulated = planner.plan;
    if (!planner.placements.length) return clear(gettext("Place an extractor to simulate it."));
    const supply = readSupply(form);
    if (!supply) return clear(gettext("Fill in every field with a whole number."));
    try {
      const outcome = await post(`extratores/plans/${simulated?.id}/simulate/`, supply, {
        key: null,
      });
      const { drawChart } = await import("../../tabuleiro/chart.js");
      if (thisRun !== latestRun) return;
      summary.textContent = describe(outcome);
      charts.hidden = false;
      plot(charts, outcome.timeline, drawChart);
    } catch (error) {
      if (thisRun === latestRun) clear("");
      explain(error, run);
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
  // Charts that are on show follow the plan.
  planner.addEventListener("change", () => {
    if (charts.hidden) clear("");
    else if (planner.plan !== simulated) run();
  });
}

/** @param {HTMLFormElement} form */
function readSupply(form) {
  const inputs = [...form.querySelectorAll("input")];
  const wrong = inputs.filter(({ value }) => !WHOLE_NUMBER.test(value.trim()));
  for (const input of inputs) input.setAttribute("aria-invalid", String(wrong.includes(input)));
  if (wrong.length) return null;
  return Object.fromEntries(
    inputs.map(({ name, value }) => [name, Number(value.replace(/\D/g, ""))]),
  );
}

/** @param {Outcome} outcome */
function describe({ metal, metal_lost, unpaid_seconds, timeline }) {
  const total = { metal: formatMetal(metal), time: formatDuration(timeline.length) };
  const earned = gettext("%(metal)s metal in %(time)s.", total);
  if (!unpaid_seconds) return `${earned} ${gettext("Energy never runs short.")}`;
  const time = formatDuration(timeline.findIndex(({ unpaid }) => unpaid > 0) + 1);
  const first = gettext("Energy first runs short at %(time)s.", { time });
  const loss = ngettext(
    "It is short for %(count)s second, which costs %(metal)s metal.",
    "It is short for %(count)s seconds in all, which costs %(metal)s metal.",
    unpaid_seconds,
    { metal: formatMetal(metal_lost) },
  );
  return `${earned} ${first} ${loss}`;
}

/** @param {number} tick */
const wholeOnly = (tick) => (Number.isInteger(tick) ? formatNumber(tick) : "");

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** @type {Record<string, (stretch: number[]) => { y: number, range?: number[] }>} */
const SUMMARIES = {
  metal: (stretch) => ({ y: stretch[stretch.length - 1] }),
  energy: (stretch) => ({ y: mean(stretch), range: [Math.min(...stretch), Math.max(...stretch)] }),
  // With the maximum, an intermittent shortage would look continuous.
  unpaid: (stretch) => ({ y: mean(stretch) }),
};

/**
 * @param {HTMLElement} charts
 * @param {Second[]} timeline
 * @param {typeof import("../../tabuleiro/chart.js").drawChart} drawChart
 */
function plot(charts, timeline, drawChart) {
  const stride = Math.ceil(timeline.length / MOST_POINTS);
  for (const series of /** @type {const} */ (["metal", "energy", "unpaid"])) {
    const holder = find(`[data-series=${series}]`, HTMLElement, charts);
    // With no shortage its chart would be an empty frame, and the summary says as much.
    const isIdle = series === "unpaid" && timeline.every(({ unpaid }) => unpaid === 0);
    holder.parentElement?.toggleAttribute("hidden", isIdle);
    if (isIdle) continue;
    const values = timeline.map((second) => Number(second[series]));
    const points = [];
    for (let start = 0; start < values.length; start += stride) {
      const stretch = values.slice(start, start + stride);
      points.push({ x: start + stretch.length, ...SUMMARIES[series](stretch) });
    }
    const label = holder.previousElementSibling?.textContent ?? "";
    const isWhole = series === "energy" || (series === "unpaid" && stride === 1);
    const formatY = isWhole ? wholeOnly : undefined;
    drawChart(holder, { points, label, formatX: formatDuration, formatY });
  }
  find("#simulation-note").hidden = stride === 1;
  find("#simulation-note").textContent = gettext(
    "Energy and unpaid extractors are averaged over every %(seconds)s seconds. The band is the store’s least and most.",
    { seconds: stride },
  );
}
