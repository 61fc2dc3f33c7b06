// Loads the explained hint's panel and drawings when a game first has one. Most never do.

import { offlineError } from "../tabuleiro/api.js";
import { explain } from "../tabuleiro/notices.js";

/** @typedef {import("./board-view.js").BoardView} BoardView */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {typeof import("./step-hint.js")} Panel */

/** @type {Panel | null} */
let panel = null;
/** @type {Promise<void> | null} */
let loading = null;
let dismissPanel = () => {};
let drawLatest = () => {};

/** @param {Game} game */
export function currentStep({ status, hints }) {
  return status === "active" && hints && !hints.step_is_stale ? hints.step : null;
}

/** @param {() => void} dismiss */
export function listenToStep(dismiss) {
  dismissPanel = dismiss;
}

/**
 * @param {Game} game
 * @param {BoardView} board
 */
export function drawStep(game, board) {
  drawLatest = () => panel?.drawStep(game, board);
  if (panel) drawLatest();
  else if (currentStep(game)) load();
}

/**
 * @param {() => Game} currentGame the board may change while the panel loads
 * @param {BoardView} board
 */
export async function openStep(currentGame, board) {
  await load();
  panel?.openStep(currentGame(), board);
}

export const closeStep = () => panel?.closeStep();

function load() {
  loading ??= import("./step-hint.js").then(
    (loaded) => {
      panel = loaded;
      panel.listenToStep(dismissPanel);
      drawLatest();
    },
    // A browser remembers a failed import until the page reloads. The game keeps the hint.
    () => explain(offlineError(), () => location.reload()),
  );
  return loading;
}
