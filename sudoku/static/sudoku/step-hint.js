// The panel of the explained hint. It stays until it is closed or the board's digits change.

import { find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { HintView } from "./teaching/hint-view.js";

/** @typedef {import("./board-view.js").BoardView} BoardView */
/** @typedef {import("./game.js").Game} Game */

const panel = find("#step-hint");
const view = new HintView(find("#board"), find("#step-words"));

/** @type {string | null} The game and digits on which the hint was last shown. */
let shownFor = null;

/** @param {Game} game */
export function currentStep({ status, hints }) {
  return status === "active" && hints && !hints.step_is_stale ? hints.step : null;
}

/**
 * @param {Game} game
 * @param {BoardView} board
 */
export function drawStep(game, board) {
  if (!currentStep(game)) closeStep();
  else if (shownFor !== positionOf(game)) openStep(game, board);
}

/**
 * @param {Game} game
 * @param {BoardView} board
 */
export function openStep(game, board) {
  const step = currentStep(game);
  if (!step) return;
  shownFor = positionOf(game);
  panel.hidden = false;
  view.show(step);
  // The drawing hides the selection, so a typed digit goes to the cell that the hint is about.
  board.select(step.cell);
  find("#apply-step").textContent = step.value
    ? gettext("Place the %(digit)s", { digit: step.value })
    : gettext("Erase the wrong digit");
}

/** @param {() => void} dismiss closes the hint and gives the board its focus back */
export function listenToStep(dismiss) {
  find("#close-step").addEventListener("click", dismiss);
  find("#board").addEventListener("click", () => panel.hidden || dismiss());
  find("#game").addEventListener("keydown", (event) => {
    if (panel.hidden || event.target instanceof HTMLInputElement || event.altKey) return;
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (turn && view.steps.length > 1) {
      event.stopPropagation();
      view.go(view.index + turn);
    } else if (/^(Arrow|Page|Home|End)/.test(event.key)) {
      dismiss();
    }
  });
}

export function closeStep() {
  if (panel.hidden) return;
  panel.hidden = true;
  view.hide();
}

/** @param {Game} game */
const positionOf = (game) => `${game.id} ${game.board}`;
