// Asks the server to run the plan on a supply of energy, and charts the answer.

import { post } from "../../tabuleiro/api.js";
import { drawChart } from "../../tabuleiro/chart.js";
import { find } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { explain } from "../../tabuleiro/notices.js";
import { formatMetal } from "../amounts.js";

/** @import { Planner } from "./planner.js" */
/** @typedef {{ metal: string, energy: number, unpaid: number }} Second */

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
      if (thisRun !== latestRun) return;
      summary.textContent = describe(outcome.metal, outcome.timeline);
      charts.hidden = false;
      plot(charts, outcome.timeline);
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

/** @type {(metal: string, timeline: Second[]) => string} */
function describe(metal, timeline) {
  const total = { metal: formatMetal(metal), time: formatDuration(timeline.length) };
  const earned = gettext("%(metal)s metal in %(time)s.", total);
  const firstShort = timeline.findIndex(({ unpaid }) => unpaid > 0) + 1;
  const verdict = firstShort
    ? gettext("Energy first runs short at %(time)s.", { time: formatDuration(firstShort) })
    : gettext("Energy never runs short.");
  return `${earned} ${verdict}`;
}

/** @param {number} tick */
const wholeOnly = (tick) => (Number.isInteger(tick) ? formatNumber(tick) : "");

/** @type {(charts: HTMLElement, timeline: Second[]) => void} */
function plot(charts, timeline) {
  const stride = Math.ceil(timeline.length / MOST_POINTS);
  for (const series of /** @type {const} */ (["metal", "energy", "unpaid"])) {
    const holder = find(`[data-series=${series}]`, HTMLElement, charts);
    // With no shortage its chart would be an empty frame, and the summary says as much.
    const isIdle = series === "unpaid" && timeline.every(({ unpaid }) => unpaid === 0);
    holder.parentElement?.toggleAttribute("hidden", isIdle);
    if (isIdle) continue;
    const points = [];
    for (let start = 0; start < timeline.length; start += stride) {
      // The peak of each stretch, so that a brief shortage still shows.
      const values = timeline.slice(start, start + stride).map((second) => Number(second[series]));
      points.push({ x: start + values.length, y: Math.max(...values) });
    }
    const label = holder.previousElementSibling?.textContent ?? "";
    const formatY = series === "metal" ? undefined : wholeOnly;
    drawChart(holder, { points, label, formatX: formatDuration, formatY });
  }
}
