// The board on which a sequence is picked.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";

const board = find("#picks");
const buttons = [...board.querySelectorAll("button")];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 };

/** @param {(cell: number) => void} toggle */
export function onPick(toggle) {
  for (const [index, button] of buttons.entries()) {
    button.tabIndex = index ? -1 : 0;
    button.addEventListener("click", () => toggle(Number(button.value)));
    button.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      if (!STEPS[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons[index + STEPS[event.key]]?.focus();
    });
  }
}

/**
 * @param {number[]} cells in order
 * @param {number[]} [unplayed] those that a round would never come to
 */
export function showPicks(cells, unplayed = []) {
  for (const button of buttons) {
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
