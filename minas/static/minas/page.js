// Joins the game to the board, the panel, the seeds, the sounds and autoplay.

import { ignoreApiError, randomHex } from "../tabuleiro/api.js";
import { find, pageData } from "../tabuleiro/dom.js";
import { explain } from "../tabuleiro/notices.js";
import { local } from "../tabuleiro/storage.js";
import { Autoplay } from "./autoplay/autoplay.js";
import { Board } from "./board.js";
import { onSingleClick } from "./double-press.js";
import { roundLeftBehind } from "./forfeit.js";
import { Game } from "./game.js";
import { WALLET_KEY } from "./guest-wallet.js";
import { listenForHotkeys } from "./hotkeys.js";
import { guardLeaving } from "./leaving.js";
import { canAfford, chosenTerms, pointAtMainAction, showPanel } from "./panel.js";
import { Results } from "./results.js";
import { offerReview } from "./review.js";
import { fitToScreen } from "./room.js";
import { Seeds } from "./seeds.js";
import { sounds } from "./sound.js";
import { hideWin, showWin } from "./win.js";

/** Stands among the waiting cells for a cash-out or a random pick. */
const NO_CELL = 0;

const opening = pageData("opening");
const game = new Game(opening.wallet, opening.activeRound);
const board = new Board(pick);
const results = new Results(opening.results);
const seeds = new Seeds();
const autoplay = new Autoplay({ game, deal: dealForAutoplay, enqueue, show, sound }, opening.odds);

/** @type {Set<number>} */
const waiting = new Set();
/** @type {(() => Promise<unknown>)[]} */
const queue = [];
let isStarting = false;

function show() {
  const { stake, mines } = game.round ?? chosenTerms();
  const sequence = autoplay.isChoosing ? autoplay.sequence : null;
  const odds = game.round?.odds ?? sequence?.odds ?? opening.odds[mines];
  board.show(odds, game.round, waiting, stake, sequence?.cells ?? null);
  autoplay.show();
  showPanel(game, odds, isStarting, autoplay);
  find(".actions").toggleAttribute("data-waiting", isStarting || waiting.has(NO_CELL));
  offerReview(autoplay.isRunning ? null : game.round);
  if (game.round) {
    seeds.showProof(game.round);
    results.add(game.round);
  }
  showWin(game, results.recordRound);
}

/**
 * Acts run one at a time, in order, so a quick player never waits for the network to click.
 * @param {() => Promise<unknown>} act
 */
async function enqueue(act) {
  if (queue.push(act) > 1) return;
  while (queue.length) {
    const [current] = queue;
    try {
      await current();
      queue.shift();
    } catch (error) {
      // What was clicked after it was meant for a board that may not exist.
      queue.length = 0;
      waiting.clear();
      autoplay.stop("failure");
      explain(error, () => enqueue(current));
    } finally {
      show();
    }
  }
}

/**
 * Queue a move for the round now in play. If that round ends first, the move is dropped.
 * @param {() => Promise<void> | false} move false when it no longer applies
 * @param {number} [cell]
 */
function play(move, cell = NO_CELL) {
  const id = game.round?.id;
  dropOldFailure();
  waiting.add(cell);
  show();
  enqueue(async () => {
    const moving = game.isActive && game.round?.id === id && move();
    await moving;
    waiting.delete(cell);
    if (moving) sound();
  });
}

/** Removes the last error, whose "Try again" no longer applies once the player has moved on. */
function dropOldFailure() {
  find("#toasts").replaceChildren();
}

function sound() {
  if (game.round?.status === "lost") sounds.mine();
  if (game.round?.status === "cashed_out") sounds.win();
  if (game.round?.status === "active") sounds.gem(game.round.revealed.length);
}

/** @param {number} cell */
function pick(cell) {
  const isAllowed = () => Boolean(game.round?.odds.cells[cell - 1].allowed);
  hideWin();
  if (autoplay.isChoosing) autoplay.choose(cell);
  else if (!game.isActive) pointAtMainAction();
  else if (isAllowed()) play(() => isAllowed() && game.reveal(cell), cell);
}

/**
 * @param {() => string | null} clientSeed asked once the commitment is on show; null calls it off
 */
async function deal(clientSeed) {
  if (game.isActive || !canAfford(game)) return;
  isStarting = true;
  dropOldFailure();
  show();
  try {
    const commitment = await seeds.commitment();
    const client_seed = clientSeed();
    if (client_seed !== null) await game.start({ ...chosenTerms(), client_seed }, commitment);
  } finally {
    isStarting = false;
    seeds.retireSuggestion();
  }
  if (game.isActive) seeds.show(game.round?.next_commitment ?? "…");
}

async function start() {
  await deal(() => seeds.clientSeed());
  if (game.isActive) board.focus();
}

/** @param {AbortSignal} stopped */
function dealForAutoplay(stopped) {
  return deal(() => (stopped.aborted ? null : randomHex(8)));
}

/**
 * A background refresh between rounds. It fails silently: the next move reports the trouble.
 * @param {() => Promise<void>} refresh
 */
function catchUp(refresh) {
  enqueue(async () => {
    if (game.isActive || game.isStartInDoubt) return;
    await refresh().catch(ignoreApiError);
  });
}

/** A window beside another is never hidden, so `focus` counts as a return too. */
function onReturn() {
  if (document.hidden) return;
  enqueue(async () => seeds.fetchCommitment());
  catchUp(() => game.refresh());
  results.refreshBest();
}

const abandon = () => enqueue(async () => game.strayRound && game.abandon());

onSingleClick("#start", () => isStarting || enqueue(start));
onSingleClick("#cash-out", () =>
  play(() => Boolean(game.round?.revealed.length) && game.cashOut()),
);
onSingleClick("#restore", () => enqueue(() => game.restore()));
onSingleClick("#abandon", abandon);
onSingleClick("#run", () => autoplay.start());
find("#random").addEventListener("click", () => {
  if (game.isActive) play(() => game.reveal(null));
  else pointAtMainAction();
});
find("#terms").addEventListener("change", () => {
  game.clearBoard();
  autoplay.termsChanged();
  show();
});
addEventListener("storage", ({ key }) => (key === WALLET_KEY || key === null) && show());
document.addEventListener("visibilitychange", onReturn);
addEventListener("focus", onReturn);
fitToScreen();
listenForHotkeys();
guardLeaving(game, enqueue, { isIdle: () => !queue.length, isStarting: () => isStarting });

game.rankedRoundsLeft = opening.rankedRoundsLeft;
autoplay.openLink();
game.leftRound = roundLeftBehind();
if (game.leftRound) enqueue(() => game.endLeftRound());
if (game.isGuest) {
  find("#no-storage").hidden = local.persists;
  catchUp(() => game.wallet.refresh());
}
show();
