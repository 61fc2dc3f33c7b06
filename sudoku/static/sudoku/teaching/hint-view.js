import { element, textButton } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { branchView } from "./branch-view.js";
import { draw, STAGE } from "./drawing.js";
import { wordsOf } from "./words.js";

/** @typedef {import("./drawing.js").Step} Step */

const BUTTON_ROW_PIXELS = 60;

/** Draws steps over a square board, one at a time, with their words in a panel. */
export class HintView {
  /** @type {Step[]} */
  steps = [];
  index = 0;
  /** @type {SVGElement | null} */
  #drawing = null;
  #words = element("div", { class: "step-words", "aria-live": "polite" });
  #previous = textButton(gettext("Step back"), () => this.go(this.index - 1));
  #next = textButton(gettext("Step on"), () => this.go(this.index + 1));
  #slider = element("input", {
    type: "range",
    min: 1,
    "aria-label": gettext("Step of the reasoning"),
  });
  #count = element("span", { class: "muted" });
  #controls = element(
    "div",
    { class: "step-controls" },
    this.#previous,
    this.#slider,
    this.#count,
    this.#next,
  );

  /**
   * @param {HTMLElement} board
   * @param {HTMLElement} panel
   * @param {object} [options]
   * @param {boolean} [options.allCandidates]
   * @param {(step: Step) => number} [options.stageOf] by default, every step is shown whole
   * @param {() => void} [options.onShown]
   */
  constructor(board, panel, { allCandidates = false, stageOf = () => STAGE.digit, onShown } = {}) {
    this.stageOf = stageOf;
    this.onShown = onShown;
    this.board = board;
    this.panel = panel;
    this.allCandidates = allCandidates;
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber - 1));
  }

  /**
   * @param {{ steps: Step[] }} hint
   * @param {number} [index]
   */
  show({ steps }, index = 0) {
    this.steps = steps;
    this.#slider.max = String(steps.length);
    if (steps.length > 1) this.panel.append(this.#controls);
    else this.#controls.remove();
    this.panel.append(this.#words);
    this.go(index);
  }

  /** Where the words run off a small screen, they get all the room under the board. */
  bringIntoView() {
    if (this.#words.getBoundingClientRect().bottom > innerHeight - BUTTON_ROW_PIXELS) {
      this.board.scrollIntoView({ block: "start" });
    }
  }

  hide() {
    this.steps = [];
    for (const part of [this.#drawing, this.#controls, this.#words]) part?.remove();
  }

  /** @param {number} index */
  go(index) {
    const step = this.steps[index];
    if (!step) return;
    this.index = index;
    this.#drawing?.remove();
    const stage = this.stageOf(step);
    this.#drawing = draw(step, this.allCandidates, stage);
    this.board.append(this.#drawing);
    this.#words.replaceChildren(...wordsOf(step, stage));
    if (step.branches.length && stage >= STAGE.reasoning) {
      const conclusion = this.#words.querySelector(".step-conclusion");
      this.#words.insertBefore(branchView(step.branches, this.#drawing), conclusion);
    }
    this.#slider.value = String(index + 1);
    this.#count.textContent = `${index + 1}/${this.steps.length}`;
    // Not `disabled`, which would drop the keyboard's focus.
    this.#previous.ariaDisabled = String(index === 0);
    this.#next.ariaDisabled = String(index === this.steps.length - 1);
    this.onShown?.();
  }
}
