// The panel of the explained hint. It stays until it is closed or the board's digits change.

import { find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { HintView } from "./teaching/hint-view.js";

/** @typedef {import("./game.js").Game} Game */

const panel = find("#step-hint");
const view = new HintView(find("#board"), find("#step-words"));

/** @type {string | null} The game and digits on which the hint was last shown. */
let shownFor = null;

/** @param {Game} game */
export function currentStep({ status, hints }) {
  return status === "active" && hints && !hints.step_is_stale ? hints.step : null;
}

/** @param {Game} game */
export function drawStep(game) {
  if (!currentStep(game)) closeStep();
  else if (shownFor !== positionOf(game)) openStep(game);
}

/** @param {Game} game */
export function openStep(game) {
  const step = currentStep(game);
  if (!step) return;
  shownFor = positionOf(game);
  panel.hidden = false;
  view.show(step);
  find("#apply-step").textContent = step.value
    ? gettext("Place the %(digit)s", { digit: step.value })
    : gettext("Erase the wrong digit");
}

export function closeStep() {
  if (panel.hidden) return;
  panel.hidden = true;
  view.hide();
}

/** @param {Game} game */
const positionOf = (game) => `${game.id} ${game.board}`;
