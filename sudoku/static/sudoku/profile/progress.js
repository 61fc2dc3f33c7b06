// Charts the player's latest scores.

import { drawChart } from "../../tabuleiro/chart.js";
import { find, pageData } from "../../tabuleiro/dom.js";

const scores = /** @type {number[]} */ (pageData("scores"));

drawChart(find("#progress"), {
  points: scores.map((score, index) => ({ x: index + 1, y: score })),
  label: find("#progress-caption").textContent ?? "",
});
