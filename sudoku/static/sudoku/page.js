// The Sudoku page: which game is open, and what its buttons do.

import { post, randomHex } from "../tabuleiro/api.js";
import { find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { confirmAct, explain } from "../tabuleiro/notices.js";
import { followSignIn, isGuestPage } from "../tabuleiro/page-account.js";
import { pauseWhenAway, wasLeftPlaying } from "./auto-pause.js";
import { listenToChooser, listUnfinished, refreshDaily } from "./chooser.js";
import { ignoreStrayTaps } from "./double-tap.js";
import { listenToHints } from "./hints.js";
import { listenToInput } from "./input/controls.js";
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

/** @param {Game} game */
function open(game) {
  if (session?.game.id !== game.id) {
    session?.stepAway({ pause: true });
    session = new Session(game, (changed) => changed === session && draw(changed));
    history.replaceState(null, "", `?game=${game.id}`);
    draw(session);
    if (!document.hidden) session.arrive();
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
  document.querySelector("#guest-note")?.toggleAttribute("hidden", !isGuestPage());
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

/**
 * @param {import("./chooser.js").Choice} choice
 * @param {string} key the same on a retry, since the first try may have started the game
 */
async function start(choice, key = randomHex()) {
  const page = find("#content");
  if (page.ariaBusy) return;
  page.ariaBusy = "true";
  try {
    open(await post("sudoku/games/", choice, { key }));
  } catch (error) {
    explain(error, () => start(choice, key));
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

/** @param {Game} game */
function beforeGivingUp({ challenge, daily, can_pause: canPause }) {
  if (challenge) {
    return gettext(
      "Give up this challenge? There is no second attempt, and the solution shows when it closes.",
    );
  }
  return daily && !canPause
    ? gettext(
        "Give up today’s puzzle? There is no second attempt, and the solution shows tomorrow.",
      )
    : gettext("Give up this game? You will see its solution, and get no score.");
}

onClick("[data-new-game]", showChooser);
onClick("#back-to-game", showGame);
onClick("#play-again", () => session && start({ preset: session.game.preset }));
onClick("#apply-step", () => {
  const step = session && currentStep(session.game);
  if (!step) return;
  board.focus(step.cell);
  writer.write([step.cell], step.value, "value");
});
onClick("[data-restart]", () => writer.restart());
onClick("#pause", () => act("pause"));
onClick("#resume", () => act("resume"));
onClick("[data-abandon]", async () => {
  const question = session ? beforeGivingUp(session.game) : "";
  if (await confirmAct(question, gettext("Give up"))) act("abandon");
});

followSignIn();
ignoreStrayTaps();
listenToChooser(start);
listenToSharing();
listenToInput(writer, () => session && draw(session), {
  p: () => session?.game.can_pause && act(session.canPause ? "pause" : "resume"),
  escape: dismissStep,
  "?": () => {
    find("#help", HTMLDetailsElement).open = true;
    find("#help summary").focus();
    find("#help").scrollIntoView({ block: "nearest" });
  },
});
listenToHints(() => session, board);
listenToStep(dismissStep);
pauseWhenAway(() => session);

if (setup.game) {
  open(setup.game);
  if (wasLeftPlaying(setup.game.id)) act("resume");
} else if (setup.opensOnDaily) {
  listUnfinished(reopen);
}
