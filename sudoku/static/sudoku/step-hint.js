// The panel of the explained hint, which opens in stages. It stays until it is closed or the
// board's digits change.

import { find } from "../tabuleiro/dom.js";
import { gettext, ngettext } from "../tabuleiro/i18n.js";
import { session as tab } from "../tabuleiro/storage.js";
import { digitTyped } from "./input/keys.js";
import { currentStep } from "./step-loader.js";
import { STAGE } from "./teaching/drawing.js";
import { isInNotes } from "./teaching/folding.js";
import { HintView } from "./teaching/hint-view.js";
import { lastStage } from "./teaching/words.js";

/** @typedef {import("./board-view.js").BoardView} BoardView */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./teaching/drawing.js").Step} Step */

const PROGRESS = "sudoku.hintProgress";

const panel = find("#step-hint");
const more = find("#more-step");
const apply = find("#apply-step");
const unfold = find("#unfold-step");
const view = new HintView(find("#board"), find("#step-words"), { stageOf, onShown: drawButtons });

/** @type {string | null} The game and digits on which the hint was last shown. */
let shownFor = null;
/** @type {Step[]} With those that are folded away. */
let steps = [];
/** @type {number[]} How far each of them is open. */
let stages = [];
/** @type {BoardView | null} */
let gameBoard = null;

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
  const hint = currentStep(game);
  if (!hint) return;
  shownFor = positionOf(game);
  gameBoard = board;
  steps = hint.steps;
  const [position, opened = ""] = (tab.get(PROGRESS) ?? "").split("/");
  // A wrong digit has nothing to teach.
  const first = hint.value ? STAGE.name : STAGE.digit;
  stages = steps.map((_, index) => (position === shownFor ? Number(opened[index] ?? 0) : first));
  const shown = steps.filter((step) => !isInNotes(step, game.notes));
  const folded = steps.length - shown.length;
  unfold.hidden = !folded;
  unfold.textContent = ngettext(
    "Show %(count)s step that your notes already have",
    "Show %(count)s steps that your notes already have",
    folded,
  );
  panel.hidden = false;
  view.allCandidates = steps.length > 1;
  const furthest = shown.map((step) => stageOf(step) > STAGE.name).lastIndexOf(true);
  view.show({ steps: shown }, Math.max(0, furthest));
}

/** @param {Step} step */
function stageOf(step) {
  return stages[steps.indexOf(step)];
}

function openFurther() {
  const step = view.steps[view.index];
  if (stageOf(step) >= lastStage(step)) return view.go(view.index + 1);
  stages[steps.indexOf(step)] += 1;
  tab.set(PROGRESS, `${shownFor}/${stages.join("")}`);
  view.go(view.index);
  view.bringIntoView();
}

function drawButtons() {
  const step = view.steps[view.index];
  const stage = stageOf(step);
  const placed = stage === STAGE.digit ? step.placement : null;
  const hadFocus = document.activeElement === more || document.activeElement === apply;
  more.hidden = Boolean(placed);
  apply.hidden = !placed;
  more.textContent = [
    gettext("Where to look"),
    gettext("Show the reasoning"),
    step.placement ? gettext("Show the digit") : gettext("Go on"),
  ][Math.min(stage, STAGE.reasoning)];
  if (placed) {
    // The drawing hides the selection, so a typed digit goes to the cell that the hint is about.
    gameBoard?.select(placed.cell);
    apply.textContent = placed.value
      ? gettext("Place the %(digit)s", { digit: placed.value })
      : gettext("Erase the wrong digit");
  }
  if (hadFocus) (placed ? apply : more).focus({ preventScroll: true });
}

/** @param {() => void} dismiss closes the hint and gives the board its focus back */
export function listenToStep(dismiss) {
  more.addEventListener("click", openFurther);
  unfold.addEventListener("click", () => {
    unfold.hidden = true;
    view.show({ steps });
    panel.focus({ preventScroll: true });
  });
  find("#close-step").addEventListener("click", dismiss);
  find("#board").addEventListener("click", () => panel.hidden || dismiss());
  find("#game").addEventListener(
    "keydown",
    (event) => {
      if (panel.hidden || event.altKey) return;
      if (apply.hidden && writesInCell(event)) {
        // No cell is on show yet, so the key only brings the board back.
        event.stopPropagation();
        dismiss();
      }
    },
    { capture: true },
  );
  find("#game").addEventListener("keydown", (event) => {
    if (panel.hidden || event.target instanceof HTMLInputElement || event.altKey) return;
    // With Shift, a digit of the numeric keypad arrives as an arrow.
    if (digitTyped(event)) return;
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (turn && view.steps.length > 1) {
      event.stopPropagation();
      view.go(view.index + turn);
    } else if (/^(Arrow|Page|Home|End)/.test(event.key)) {
      dismiss();
    } else if (event.key === "Enter" && event.target === panel) {
      event.preventDefault();
      (apply.hidden ? more : apply).click();
    }
  });
}

/** @param {KeyboardEvent} event */
const writesInCell = (event) => digitTyped(event) || /^(Backspace|Delete)$/.test(event.key);

export function closeStep() {
  if (panel.hidden) return;
  panel.hidden = true;
  view.hide();
}

/** @param {Game} game */
const positionOf = (game) => `${game.id} ${game.board}`;
