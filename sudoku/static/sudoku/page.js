// The Sudoku page: which game is open, and what its buttons do.

import { post } from "../tabuleiro/api.js";
import { find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { confirmAct, explain } from "../tabuleiro/notices.js";
import { listenToAids } from "./aids.js";
import { pauseWhenAway, wasLeftPlaying } from "./auto-pause.js";
import { listenToChooser, listUnfinished, refreshDaily } from "./chooser.js";
import { listenToHints } from "./hints.js";
import { listenToKeypad, listenToKeys, listenToPointer } from "./input.js";
import { board, draw, focusOnGame } from "./screen.js";
import { Session } from "./session.js";
import { setup } from "./setup.js";
import { listenToSharing } from "./sharing.js";
import { closeStep, currentStep, listenToStep } from "./step-hint.js";
import { Writer } from "./writing.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {Session | null} */
let session = null;
const writer = new Writer(() => session);
const { enter } = writer;

/** @param {Game} game */
function open(game) {
  if (session?.game.id !== game.id) {
    session?.pauseQuietly();
    session = new Session(game, (changed) => changed === session && draw(changed));
    history.replaceState(null, "", `?game=${game.id}`);
    draw(session);
    session.save();
  }
  showGame();
}

function showGame() {
  find("#chooser").hidden = true;
  find("#game").hidden = false;
  scrollTo(0, 0);
  focusOnGame();
}

function showChooser() {
  find("#game").hidden = true;
  find("#chooser").hidden = false;
  find("#back-to-game").hidden = !session;
  find("#chooser-title").focus();
  refreshDaily();
  listUnfinished(reopen);
}

/** @param {Game} game */
function reopen(game) {
  open(game);
  act("resume");
}

function dismissStep() {
  closeStep();
  focusOnGame();
}

/** @param {import("./chooser.js").Choice} choice */
async function start(choice) {
  const page = find("#content");
  if (page.ariaBusy) return;
  page.ariaBusy = "true";
  try {
    open(await post("sudoku/games/", choice));
  } catch (error) {
    explain(error, () => start(choice));
  } finally {
    page.ariaBusy = null;
  }
}

/**
 * @param {"pause" | "resume" | "abandon"} action
 * @param {Session | null} target another game may be open by the time of a retry
 */
function act(action, target = session) {
  target?.send(action).catch((error) => explain(error, () => act(action, target)));
}

/**
 * @param {string} selector
 * @param {() => unknown} handle
 */
function onClick(selector, handle) {
  for (const button of document.querySelectorAll(selector)) {
    button.addEventListener("click", handle);
  }
}

onClick("[data-new-game]", showChooser);
onClick("#back-to-game", showGame);
onClick("#play-again", () => session && start({ preset: session.game.preset }));
onClick("#apply-step", () => {
  const step = session && currentStep(session.game);
  if (!step) return;
  board.focus(step.cell);
  session?.play([{ cell: step.cell, value: step.value }]);
});
onClick("#notes", () => writer.toggleNotes());
onClick("#undo", () => writer.travel("undo"));
onClick("#redo", () => writer.travel("redo"));
onClick("#restart", () => writer.restart());
onClick("#pause", () => act("pause"));
onClick("#resume", () => act("resume"));
onClick("#abandon", async () => {
  const question = session?.game.can_pause
    ? gettext("Give up this game? You will see its solution, and get no score.")
    : gettext(
        "Give up today’s puzzle? There is no second attempt, and the solution shows tomorrow.",
      );
  if (await confirmAct(question, gettext("Give up"))) act("abandon");
});

listenToChooser(start);
listenToSharing();
listenToPointer(board, enter);
listenToKeys(find("#game"), board, enter, {
  p: () => session?.game.can_pause && act(session.canPause ? "pause" : "resume"),
  escape: dismissStep,
  n: () => writer.toggleNotes(),
  "ctrl+z": () => writer.travel("undo"),
  "ctrl+shift+z": () => writer.travel("redo"),
  "ctrl+y": () => writer.travel("redo"),
  "?": () => {
    find("#help", HTMLDetailsElement).open = true;
    find("#help summary").focus();
    find("#help").scrollIntoView({ block: "nearest" });
  },
});
listenToKeypad(find("#keypad"), board, enter);
listenToHints(() => session, board);
listenToStep(dismissStep);
pauseWhenAway(() => session);
listenToAids(() => session && draw(session));

if (setup.game) {
  open(setup.game);
  if (wasLeftPlaying(setup.game.id)) act("resume");
} else if (setup.opensOnDaily) {
  listUnfinished(reopen);
}
