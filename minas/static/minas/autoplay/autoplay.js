// The page's autoplay mode: choosing a sequence, and starting and stopping its runs.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { explain, toast } from "../../tabuleiro/notices.js";
import { canAfford, chosenTerms } from "../panel.js";
import { chosenLimits, followLink, runNews, sequenceNews, showTally } from "./form.js";
import { stopOnAnyInput } from "./interrupt.js";
import { Run } from "./run.js";
import { Sequence } from "./sequence.js";

/** @import { Odds } from "../types.js" */
/** @import { Ending, Table } from "./run.js" */

export class Autoplay {
  isOn = false;
  /** @type {Run | null} the latest, for as long as its tally is on show */
  #run = null;
  #table;

  /**
   * @param {Table} table
   * @param {Record<number, Odds>} openingOdds
   */
  constructor(table, openingOdds) {
    this.#table = table;
    this.sequence = new Sequence(openingOdds);
    stopOnAnyInput(find("#run"), () => this.stop("player"));
    find("#autoplay").addEventListener("click", () => this.#toggle());
    find("#clear-sequence").addEventListener("click", () => this.#edit(() => []));
    find("#limits").addEventListener("submit", (event) => event.preventDefault());
  }

  get isRunning() {
    return this.#run?.ending === null;
  }

  /** Whether a click on the board edits the sequence. */
  get isChoosing() {
    return this.isOn && !this.isRunning && !this.#table.game.isActive;
  }

  /** Autoplay's part of the status line. While it runs, it is the whole line. */
  get news() {
    if (this.#run) return runNews(this.#run);
    const { game } = this.#table;
    return this.isOn && !game.round ? sequenceNews(this.sequence, chosenTerms().stake) : "";
  }

  /** What a run came to, once it has ended and left no round open. */
  get profit() {
    return this.#run?.ending && !this.#table.game.isActive ? this.#run.tally.profit : null;
  }

  /** A link only fills the board in. Starting is always the player's act. */
  openLink() {
    const link = followLink();
    if (!link) return;
    this.isOn = true;
    this.#table.enqueue(async () => {
      const isWhole = await this.sequence.set(chosenTerms().mines, link.cells);
      if (isWhole && link.hasKnownTerms) return;
      toast(gettext("Part of that link cannot be played. Check the stake, mines and cells."));
    });
  }

  /** @param {number} cell */
  choose(cell) {
    // The last round hides the sequence, so the first click only brings it back.
    if (this.#table.game.round) this.#edit((cells) => cells);
    else {
      this.#edit((cells) =>
        cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell],
      );
    }
  }

  termsChanged() {
    if (this.isOn) this.#edit((cells) => cells);
  }

  start() {
    const { game, enqueue, show } = this.#table;
    if (!this.isChoosing || !this.sequence.cells.length || !canAfford(game)) return;
    const limits = chosenLimits();
    if (!limits) return;
    const run = new Run(this.#table, limits);
    this.#run = run;
    show();
    enqueue(async () => {
      try {
        if (!(await this.#fit(this.sequence.cells))) run.stop("failure");
        await run.play(this.sequence.cells);
      } catch (error) {
        run.stop("failure");
        explain(error);
      }
    });
  }

  /**
   * @param {Ending} ending
   * @returns {boolean} whether it was running
   */
  stop(ending) {
    if (!this.isRunning) return false;
    this.#run?.stop(ending);
    this.#table.show();
    return true;
  }

  show() {
    const { game } = this.#table;
    find("#autoplay").ariaPressed = String(this.isOn);
    find("#autoplay").ariaDisabled = String(game.isActive);
    find("#limits").hidden = !this.isOn;
    find("#clear-sequence").hidden = !this.isChoosing;
    find("#random").hidden = this.isChoosing;
    find("#run").ariaDisabled = String(!this.sequence.cells.length || !canAfford(game));
    find("#tally").hidden = !this.#run;
    if (!this.#run) return;
    this.#run.tally.update(game);
    showTally(this.#run.tally);
  }

  #toggle() {
    if (this.#table.game.isActive) return;
    this.isOn = !this.isOn;
    this.#edit((cells) => cells);
  }

  /** @param {(cells: number[]) => number[]} change */
  #edit(change) {
    const { game, enqueue, show } = this.#table;
    this.#run = null;
    game.clearBoard();
    show();
    enqueue(() => this.#fit(change(this.sequence.cells)));
  }

  /** @param {number[]} cells */
  async #fit(cells) {
    const isWhole = await this.sequence.set(chosenTerms().mines, cells);
    if (!isWhole) toast(gettext("Cells that a round could not pick were left out."));
    return isWhole;
  }
}
