// An ended round, one pick at a time. Step 0 is the untouched board, and the last is the ending.

import { find, pageData } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { formatMultiplier } from "../fractions.js";
import { explainLayout } from "../rules/why.js";

/** @import { Odds, Round } from "../types.js" */

/** @type {Pick<Round, "status" | "revealed" | "hit"> & { layout: number[], odds: Odds[] }} */
const { status, revealed, hit, layout, odds } = pageData("replay");
const lastStep = odds.length;
const slider = find("#step", HTMLInputElement);
const [back, forward] = [find("#back"), find("#forward")];

/** @param {string} percent */
const shown = (percent) => `${formatNumber(percent, 1)}%`;

/** @param {number} step */
function story(step) {
  if (step === 0)
    return gettext("Before the first pick. Each cell shows its chance of being safe.");
  const before = odds[step - 1];
  const cell = revealed[step - 1] ?? hit;
  const multiplier = formatMultiplier((odds[step] ?? before).multiplier);
  if (cell === null) {
    if (status === "abandoned") return gettext("The round was abandoned here.");
    return gettext("Cashed out at %(multiplier)s.", { multiplier });
  }
  const values = { cell, chance: shown(before.cells[cell - 1].percent), multiplier };
  if (cell === hit) {
    return gettext("Cell %(cell)s had a %(chance)s chance of being safe, but hid a mine.", values);
  }
  return gettext("Cell %(cell)s had a %(chance)s chance, and was safe: %(multiplier)s.", values);
}

/** @param {number} cell */
function faceOf(cell) {
  if (revealed.includes(cell)) return "gem";
  if (cell === hit) return "hit";
  return layout.includes(cell) ? "mine" : "spared";
}

/** @param {number} wanted */
function show(wanted) {
  const step = Math.max(0, Math.min(wanted, lastStep));
  for (const cell of odds[Math.min(step, lastStep - 1)].cells) {
    const tile = find(`[data-cell="${cell.cell}"]`);
    tile.dataset.face = faceOf(cell.cell);
    tile.dataset.state = cell.chance === "0" ? "doomed" : "closed";
    tile.toggleAttribute("data-open", cell.revealed || step === lastStep);
    if (cell.revealed) continue;
    find(".chance", HTMLElement, tile).textContent = shown(cell.percent);
    tile.style.setProperty("--safety", `calc(${cell.percent} / 100)`);
  }
  slider.valueAsNumber = step;
  back.ariaDisabled = String(step === 0);
  forward.ariaDisabled = String(step === lastStep);
  find("#story").textContent = story(step);
}

slider.max = String(lastStep);
slider.addEventListener("input", () => show(slider.valueAsNumber));
back.addEventListener("click", () => show(slider.valueAsNumber - 1));
forward.addEventListener("click", () => show(slider.valueAsNumber + 1));
find("#why").append(explainLayout(layout));
show(0);
