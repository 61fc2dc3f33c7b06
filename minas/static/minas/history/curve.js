import { drawChart } from "../../tabuleiro/chart.js";
import { find, pageData } from "../../tabuleiro/dom.js";

/** @type {number[]} */
const coins = pageData("curve");

drawChart(find("#curve-chart"), {
  points: coins.map((y, x) => ({ x, y })),
  fromZero: false,
  label: find("#curve-caption").textContent ?? "",
});
