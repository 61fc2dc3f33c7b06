// The Sudoku page: which game is open, and what its buttons do.

import { ApiError, post, randomHex } from "../tabuleiro/api.js";
import { find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { confirmAct, explain } from "../tabuleiro/notices.js";
import { isOfflinePage } from "../tabuleiro/offline.js";
import { followSignIn, isGuestPage } from "../tabuleiro/page-account.js";
import { pauseWhenAway, wasLeftPlaying } from "./auto-pause.js";
import { listenToChooser, listUnfinished, refreshDaily } from "./chooser.js";
import { ignoreStrayTaps } from "./double-tap.js";
import { listenToHints } from "./hints.js";
import { listenToInput } from "./input/controls.js";
import { copyOf, keptGames } from "./offline/copies.js";
import { board, draw, focusOnGame } from "./screen.js";
import { Session } from "./session.js";
import { setup } from "./setup.js";
import { listenToSharing } from "./sharing.js";
import { closeStep, currentStep, listenToStep } from "./step-loader.js";
import { Writer } from "./writing.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {Session | null} */
let session = null;
/** @type {typeof import("./offline/play.js") | null} */
let offline = null;
const writer = new Writer(() => session);

/**
 * @param {Game} game
 * @param {boolean} isCopy from the browser's storage, in place of the server's
 */
function open(game, isCopy = false) {
  if (session?.game.id !== game.id) {
    session?.stepAway({ pause: true });
    const redraw = (/** @type {Session} */ changed) => changed === session && draw(changed);
    session =
      game.on_device && offline
        ? new offline.DeviceSession(game, redraw)
        : new Session(game, redraw, { isCopy });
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
  offline?.listStock();
  listUnfinished(reopen);
}

/** @type {import("./chooser.js").Choose} */
function reopen(game, isCopy) {
  open(game, isCopy);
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
  const kept = "onDevice" in choice && offline?.gameFromStock(choice.preset);
  if (kept) return open(kept);
  const page = find("#content");
  if (page.ariaBusy) return;
  page.ariaBusy = "true";
  try {
    open(await post("sudoku/games/", { ...choice, onDevice: undefined }, { key }));
  } catch (error) {
    if (error instanceof ApiError && !error.isRefusal)
      find("#stock", HTMLDetailsElement).open = true;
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
onClick("#play-again", () => {
  if (!session) return;
  const { preset, on_device: wasOnDevice } = session.game;
  start(wasOnDevice || !navigator.onLine ? { preset, onDevice: true } : { preset });
});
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

async function loadOffline() {
  offline ??= await import("./offline/play.js").catch(() => null);
  return offline;
}

if (isOfflinePage || keptGames().some((game) => game.on_device)) await loadOffline();

const asked = copyOf(new URLSearchParams(location.search).get("game"));
const copy = isOfflinePage ? (asked ?? keptGames()[0]) : asked?.on_device && asked;
const first = copy || setup.game;
if (first) {
  open(first, Boolean(copy));
  if (wasLeftPlaying(first.id)) act("resume");
} else if (setup.opensOnDaily || keptGames().length) {
  listUnfinished(reopen);
}

navigator.serviceWorker?.ready.then(async () => {
  (await loadOffline())?.catchUpWhenOnline(() => session?.game.id);
});
