// Plays a game's digits again, in the order in which they arrived.

import { element, find, pageData } from "../../tabuleiro/dom.js";
import { formatDuration } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";

const STEP_MILLISECONDS = 250;

/** @type {{seconds: number, arrivals: {seconds: number, cell: number, digit: string, isWrong: boolean}[]}} */
const { seconds, arrivals } = pageData("timeline");
const cells = [...find(".still-grid").children];
const position = find("#replay-position", HTMLInputElement);
const toggle = find("#replay-toggle");
let timer = 0;

function draw() {
  const shown = arrivals.slice(0, position.valueAsNumber);
  const latest = shown.at(-1);
  const byCell = new Map(shown.map((arrival) => [arrival.cell, arrival]));
  for (const { cell } of arrivals) {
    const arrival = byCell.get(cell);
    // In an element of its own, or the lines between boxes would take its colour.
    const digit = arrival?.digit.replace("0", "") ?? "";
    cells[cell].replaceChildren(element(arrival?.isWrong ? "s" : "b", {}, digit));
    cells[cell].classList.toggle("latest", cell === latest?.cell);
  }
  const time = formatDuration(latest?.seconds ?? 0);
  find("#replay-clock").textContent = `${time} / ${formatDuration(seconds)}`;
  position.setAttribute("aria-valuetext", time);
}

function stop() {
  clearInterval(timer);
  timer = 0;
  toggle.textContent = gettext("Watch");
}

function play() {
  if (position.valueAsNumber === arrivals.length) position.value = "0";
  toggle.textContent = gettext("Pause");
  timer = window.setInterval(() => {
    position.stepUp();
    draw();
    if (position.valueAsNumber === arrivals.length) stop();
  }, STEP_MILLISECONDS);
}

position.max = String(arrivals.length);
position.addEventListener("input", () => {
  stop();
  draw();
});
toggle.addEventListener("click", () => (timer ? stop() : play()));
draw();
