// The figures, chart and table of a sequence's outcomes.

import { drawChart } from "../../tabuleiro/chart.js";
import { element, find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { formatChance, formatMultiplier, scaled } from "../fractions.js";
import { formatProfit } from "./numbers.js";

/**
 * @typedef {{ cells: number[], chance: string, multiplier: string }} Strategy
 * @typedef {{ wins: number, profit: number, chance: string }} Outcome
 * @typedef {object} Forecast
 * @property {Strategy} strategy
 * @property {number[]} unplayed
 * @property {string} chance_ahead
 * @property {string} expected_profit
 * @property {Outcome[]} outcomes
 */

/** @param {Forecast} forecast */
export function showForecast({ strategy, chance_ahead, expected_profit, outcomes }) {
  const figures = {
    chance: formatChance(strategy.chance),
    multiplier: formatMultiplier(strategy.multiplier),
    ahead: formatChance(chance_ahead),
    average: formatProfit(expected_profit),
    "exact-chance": strategy.chance,
    "exact-multiplier": strategy.multiplier,
    "exact-ahead": chance_ahead,
  };
  for (const [id, text] of Object.entries(figures)) find(`#${id}`).textContent = text;
  find("#outcomes").replaceChildren(...outcomes.map(row));
  drawChart(find("#chart"), {
    kind: "bars",
    // The tails that are too low to see would squeeze the rest into a sliver.
    points: outcomes.map(bar).filter(({ y }) => y >= 0.005),
    label: gettext(
      "The chance of each final result. The table under “All the figures” lists them.",
    ),
    formatX: formatProfit,
    formatY: (percent) => `${formatNumber(percent, 0, 1)}%`,
  });
}

/** @param {Outcome} outcome */
function bar({ profit, chance }) {
  return { x: profit, y: Number(scaled(chance, 1_000_000n)) / 10_000, other: profit <= 0 };
}

/** @param {Outcome} outcome */
function row({ wins, profit, chance }) {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, formatNumber(wins)),
    element("td", { class: "number" }, formatProfit(profit)),
    element("td", { class: "number" }, formatChance(chance)),
  );
}
