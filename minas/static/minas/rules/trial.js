// The board on which reveals are supposed, showing the server's odds as exact fractions.

import { ApiError, get } from "../../tabuleiro/api.js";
import { element, find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { formatMultiplier } from "../fractions.js";
import { cellButtons } from "../grid.js";

/** @import { CellOdds, Odds } from "../types.js" */

/** @param {CellOdds} odds */
function noteOn({ revealed, chance, percent, allowed }) {
  if (revealed) return gettext("gem");
  if (chance === "0") return gettext("certain mine");
  if (!allowed) return gettext("over the limit");
  return chance === "1" ? gettext("guaranteed") : `${formatNumber(percent, 1)}%`;
}

/** @param {Odds} odds */
function sums({ layouts, remaining, multiplier, auto_cash_out }) {
  /** @type {(name: string, value: string) => HTMLElement} */
  const figure = (name, value) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value));
  const ending = gettext("No risky cell is left to pick: a round would cash out here by itself.");
  return [
    element(
      "dl",
      { class: "stats" },
      figure(gettext("Valid layouts"), formatNumber(layouts)),
      figure(gettext("Remaining layouts"), formatNumber(remaining)),
      figure(gettext("Multiplier"), formatMultiplier(multiplier)),
    ),
    element("p", { class: "equation" }, `97/100 × ${layouts}/${remaining} = ${multiplier}`),
    auto_cash_out ? element("p", { class: "notice" }, ending) : "",
  ];
}

export class Trial {
  #form = find("#trial form", HTMLFormElement);
  #buttons = cellButtons(find("#trial .cell-grid"), (cell) => this.#act(() => this.#toggle(cell)));
  /** @type {Odds | null} */
  #odds = null;
  #mines = this.#chosenMines();
  #queue = Promise.resolve();

  constructor() {
    const startOver = () => this.#act(() => this.#load(this.#chosenMines(), []));
    this.#form.addEventListener("change", startOver);
    find("#start-over").addEventListener("click", startOver);
    startOver();
  }

  #chosenMines() {
    return Number(new FormData(this.#form).get("mines"));
  }

  /**
   * Quick clicks wait their turn, so that each is judged by the odds that the last one left.
   * @param {() => Promise<void>} action
   */
  #act(action) {
    this.#queue = this.#queue.then(action).catch((error) => {
      if (!(error instanceof ApiError)) return reportError(error);
      const retry = element("button", { type: "button", class: "button" }, gettext("Try again"));
      retry.addEventListener("click", () => this.#act(action), { once: true });
      find("#sums").replaceChildren(element("p", { class: "notice error" }, error.message), retry);
    });
  }

  /** @param {number} cell */
  async #toggle(cell) {
    if (!this.#odds || this.#mines !== this.#chosenMines()) return;
    const { cells } = this.#odds;
    if (!this.#canToggle(cells[cell - 1])) return;
    const open = cells.filter((odds) => odds.revealed !== (odds.cell === cell));
    await this.#load(
      this.#mines,
      open.map((odds) => odds.cell),
    );
  }

  /** @param {CellOdds} odds */
  #canToggle({ revealed, allowed }) {
    return revealed || (allowed && !this.#odds?.auto_cash_out);
  }

  /**
   * @param {number} mines
   * @param {number[]} revealed
   */
  async #load(mines, revealed) {
    /** @type {Odds} */
    const odds = await get(`minas/odds/?mines=${mines}&revealed=${revealed.join(",")}`);
    this.#odds = odds;
    this.#mines = mines;
    for (const cell of odds.cells) {
      const button = this.#buttons[cell.cell - 1];
      button.ariaPressed = String(cell.revealed);
      button.ariaDisabled = String(!this.#canToggle(cell));
      find("b", HTMLElement, button).textContent = cell.revealed ? "◆" : cell.chance;
      find(".note", HTMLElement, button).textContent = noteOn(cell);
    }
    find("#sums").replaceChildren(...sums(odds));
  }
}
