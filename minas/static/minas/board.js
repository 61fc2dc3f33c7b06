// The sixteen tiles, and what each shows.

import { find } from "../tabuleiro/dom.js";
import { formatNumber } from "../tabuleiro/format.js";
import { gettext } from "../tabuleiro/i18n.js";
import { formatFraction, formatMultiplier, isGreater, times } from "./fractions.js";
import { cellButtons } from "./grid.js";
import { rememberedToggle } from "./toggle.js";

/** @import { CellOdds, Odds, Round } from "./types.js" */

const RETURNS_KEY = "tabuleiro.minas.returns.v1";

/**
 * @param {CellOdds} odds
 * @param {Round | null} round
 * @returns {[state: string, note: string]}
 */
function appearance({ cell, revealed, chance, multiplier, allowed }, round) {
  if (revealed) return ["gem", gettext("gem")];
  if (round?.hit === cell) return ["hit", gettext("the mine you hit")];
  if (round?.layout?.includes(cell)) return ["mine", gettext("mine")];
  if (round?.layout) return ["spared", gettext("was safe")];
  if (multiplier === null) return ["doomed", gettext("certain mine")];
  if (!allowed) return ["capped", gettext("over the limit")];
  if (chance === "1") return ["certain", gettext("guaranteed")];
  return ["closed", formatMultiplier(multiplier)];
}

/**
 * From a thousand up, a tile has room for only the whole coins.
 * @param {string} coins
 */
const formatReturn = (coins) => formatFraction(coins, isGreater("1000", coins) ? 2 : 0);

export class Board {
  #element = find("#board");
  #tiles;
  #isChoosing = false;
  #wantsReturns = rememberedToggle("#show-returns", RETURNS_KEY, () => this.#showExtras());

  /** @param {(cell: number) => void} pick */
  constructor(pick) {
    this.#tiles = cellButtons(this.#element, pick);
  }

  focus() {
    this.#tiles.find((tile) => tile.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /**
   * @param {Odds} odds
   * @param {Round | null} round
   * @param {Set<number>} waiting the cells picked, whose answers are on their way
   * @param {number} stake
   * @param {number[] | null} sequence autoplay's cells, while a click edits them
   */
  show(odds, round, waiting, stake, sequence) {
    this.#element.dataset.status = round?.status ?? "ready";
    this.#isChoosing = sequence !== null && !round;
    this.#showExtras();
    for (const cellOdds of odds.cells) {
      const { cell, percent, chance, multiplier, allowed } = cellOdds;
      const tile = this.#tiles[cell - 1];
      const place = round ? 0 : (sequence?.indexOf(cell) ?? -1) + 1;
      const [state, note] = place
        ? ["chosen", gettext("in the sequence")]
        : appearance(cellOdds, round);
      const isOpen = !place && (cellOdds.revealed || Boolean(round?.layout));
      const shown = place ? gettext("No. %(place)s", { place }) : `${formatNumber(percent, 1)}%`;
      const coins = multiplier && state === "closed" ? formatReturn(times(multiplier, stake)) : "";
      tile.dataset.state = state;
      tile.toggleAttribute("data-open", isOpen);
      tile.toggleAttribute("data-waiting", waiting.has(cell));
      tile.ariaDisabled = String(
        sequence ? !(round || place || allowed) : !(allowed && round?.status === "active"),
      );
      tile.title = isOpen || place ? "" : gettext("Exact chance: %(chance)s", { chance });
      tile.ariaLabel =
        isOpen || place
          ? gettext("Cell %(cell)s: %(note)s", { cell, note: place ? `${shown} ${note}` : note })
          : gettext("Cell %(cell)s: %(chance)s safe, %(note)s", {
              cell,
              chance: shown,
              note: coins ? gettext("returns %(coins)s coins, %(note)s", { coins, note }) : note,
            });
      // A turning tile keeps what was on the side that is going out of sight.
      if (isOpen) {
        tile.dataset.face = state;
      } else {
        find(".chance", HTMLElement, tile).textContent = shown;
        find(".worth", HTMLElement, tile).textContent = coins;
        find(".note", HTMLElement, tile).textContent = place || coins ? "" : note;
        tile.style.setProperty("--safety", `calc(${percent} / 100)`);
      }
    }
  }

  /** The lab and its links name a sequence by its cells' numbers, so choosing one shows them. */
  #showExtras() {
    this.#element.toggleAttribute("data-returns", this.#wantsReturns());
    this.#element.toggleAttribute("data-numbered", this.#wantsReturns() || this.#isChoosing);
  }
}
