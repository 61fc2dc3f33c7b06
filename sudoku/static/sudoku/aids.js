// Automatic candidates and marks on clashes, which only unranked games offer, challenges aside.

import { find } from "../tabuleiro/dom.js";
import { local } from "../tabuleiro/storage.js";
import { BLANK, CELLS, isChallengeAttempt, sees } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const CANDIDATES = "sudoku.autoCandidates";
const CLASHES = "sudoku.clashes";

const candidatesButton = find("#auto-candidates");
const clashesChoice = find("#clashes", HTMLInputElement);

/** @param {Game} game */
export const offersAids = (game) =>
  game.ranking === "unranked" && !isChallengeAttempt(game) && game.status === "active";

/** @param {() => void} redraw */
export function listenToAids(redraw) {
  candidatesButton.ariaPressed = String(local.get(CANDIDATES) === "on");
  candidatesButton.addEventListener("click", () => {
    const isOn = candidatesButton.ariaPressed !== "true";
    candidatesButton.ariaPressed = String(isOn);
    local.set(CANDIDATES, isOn ? "on" : null);
    redraw();
  });
  clashesChoice.checked = local.get(CLASHES) !== "off";
  clashesChoice.addEventListener("change", () => {
    local.set(CLASHES, clashesChoice.checked ? null : "off");
    redraw();
  });
}

/**
 * With automatic candidates: the digits that fit, narrowed by the player's notes if any fit.
 * @param {Game} game
 * @param {number} cell
 */
export function notesShown(game, cell) {
  const own = game.notes[cell] ?? [];
  if (!offersAids(game) || candidatesButton.ariaPressed !== "true") return own;
  const seen = digitsSeen(game, cell);
  const fitting = DIGITS.filter((digit) => !seen.includes(String(digit)));
  const narrowed = fitting.filter((digit) => own.includes(digit));
  return narrowed.length ? narrowed : fitting;
}

/** @param {Game} game */
export function clashingCells(game) {
  if (!offersAids(game) || !clashesChoice.checked) return [];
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
