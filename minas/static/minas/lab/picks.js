// The board on which a sequence is picked.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { cellButtons } from "../grid.js";

const board = find("#picks");

/** @param {(cell: number) => void} toggle */
export function onPick(toggle) {
  cellButtons(board, toggle);
}

/**
 * @param {number[]} cells in order
 * @param {number[]} [unplayed] those that a round would never come to
 */
export function showPicks(cells, unplayed = []) {
  for (const button of board.querySelectorAll("button")) {
    const cell = Number(button.value);
    const turn = cells.indexOf(cell) + 1;
    button.ariaPressed = String(turn > 0);
    button.ariaLabel = turn
      ? gettext("Cell %(cell)s, pick %(turn)s", { cell, turn })
      : gettext("Cell %(cell)s", { cell });
    button.toggleAttribute("data-unplayed", unplayed.includes(cell));
    find(".turn", HTMLElement, button).textContent = turn ? gettext("#%(turn)s", { turn }) : "";
  }
}
