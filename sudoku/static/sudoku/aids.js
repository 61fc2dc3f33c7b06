// Automatic candidates and marks on clashes, which only unranked games offer, challenges aside.

import { BLANK, CELLS, DIGITS, isChallengeAttempt, sees } from "./game.js";
import { isOn } from "./settings.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game */
export const offersAids = (game) =>
  game.ranking === "unranked" && !isChallengeAttempt(game) && game.status === "active";

/**
 * With automatic candidates: the digits that fit, narrowed by the player's notes if any fit.
 * @param {Game} game
 * @param {number} cell
 */
export function notesShown(game, cell) {
  const own = game.notes[cell] ?? [];
  if (!offersAids(game) || !isOn("autoCandidates")) return own;
  const seen = digitsSeen(game, cell);
  const fitting = DIGITS.filter((digit) => !seen.includes(String(digit)));
  const narrowed = fitting.filter((digit) => own.includes(digit));
  return narrowed.length ? narrowed : fitting;
}

/** @param {Game} game */
export function clashingCells(game) {
  if (!offersAids(game) || !isOn("clashes")) return [];
  return CELLS.filter((cell) => {
    const digit = game.board?.[cell - 1];
    return digit !== BLANK && digitsSeen(game, cell).includes(digit);
  });
}

/**
 * @param {Game} game
 * @param {number} cell
 */
function digitsSeen({ board }, cell) {
  return CELLS.filter((other) => sees(cell, other)).map((other) => board?.[other - 1]);
}
