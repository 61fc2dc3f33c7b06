// Draws a session on the page.

import { find, setText } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { clashingCells, notesShown, offersAids } from "./aids.js";
import { BoardView } from "./board-view.js";
import { Clock } from "./clock.js";
import { drawFinish } from "./finish.js";
import { BLANK, isOver, marksIn } from "./game.js";
import { drawHints } from "./hints.js";
import { isTimedByServer } from "./offline/copies.js";
import { titleOf } from "./setup.js";
import { drawSharing } from "./sharing.js";
import { drawStep } from "./step-loader.js";

/** @typedef {import("./game.js").Game} Game */

const EMPTY = BLANK.repeat(81);

export const board = new BoardView(find("#board"));
const playClock = new Clock(find("#clock"));
const pauseClock = new Clock(find("#paused-for"));

/** @type {Game | null} The server's answer that was drawn last. */
let drawn = null;
/** @type {Promise<typeof import("./challenges/race.js") | null> | null} */
let race = null;

/** @param {import("./session.js").Session} session */
export function draw({ game, confirmed, isSaved, saveError, history }) {
  const isActive = game.status === "active";
  board.draw({
    givens: game.givens ?? EMPTY,
    board: game.solution ?? game.board ?? EMPTY,
    wrongCells: isActive ? (game.hints?.wrong_cells ?? []) : [],
    notesOf: (cell) => notesShown(game, cell),
    cornerMarksOf: (cell) => marksIn(game, "corner_marks", cell),
    coloursOf: (cell) => (isActive ? marksIn(game, "colours", cell) : []),
    clashes: clashingCells(game),
    isLocked: !isActive,
  });
  drawHints(game);
  find("#rewind").hidden = !game.hints?.wrong_cells.length;
  find("#undo").ariaDisabled = String(!history.can("undo"));
  find("#redo").ariaDisabled = String(!history.can("redo"));
  for (const aid of document.querySelectorAll("[data-aid]")) {
    aid.toggleAttribute("hidden", !offersAids(game));
  }
  find("#full-but-wrong").hidden = !isActive || !isSaved || Boolean(game.board?.includes(BLANK));
  drawSaveError(saveError, game);
  if (confirmed !== drawn) drawAnswer(game, confirmed);
  drawStep(game, board);
}

/**
 * @param {Game} game
 * @param {Game} confirmed
 */
function drawAnswer(game, confirmed) {
  const isActive = game.status === "active";
  playClock.set(game.seconds, isActive);
  pauseClock.set(game.paused_seconds, game.status === "paused");
  const isAnotherGame = game.id !== drawn?.id;
  const isNewStatus = isAnotherGame || game.status !== drawn?.status;
  if (isAnotherGame) board.select(Math.max(0, game.board?.indexOf(BLANK) ?? 0) + 1);
  drawn = confirmed;
  if (isNewStatus) drawStatus(game);
  find("#pause").hidden = !isActive || !game.can_pause;
  find("#unranked").hidden = game.ranking !== "unranked" || Boolean(game.challenge);
}

/** Put the focus where the player acts next. */
export function focusOnGame() {
  if (drawn?.status === "active") board.focus(board.selected, { preventScroll: true });
  else find(drawn && isOver(drawn) ? "#finish" : "#resume").focus();
}

/** @param {Game} game */
function drawStatus(game) {
  find("#game").dataset.status = game.status;
  find("#game").classList.toggle("on-device", Boolean(game.on_device));
  for (const part of document.querySelectorAll("[data-while]")) {
    const statuses = part.getAttribute("data-while")?.split(" ");
    part.toggleAttribute("hidden", !statuses?.includes(game.status));
  }
  find("#level").textContent = titleOf(game);
  find("#pause-rule").hidden = game.ranking !== "ranked";
  drawSharing(game);
  drawFinish(game);
  if (game.challenge || race) followChallenge(game.challenge);
  focusOnGame();
}

/** @param {string | null} id */
async function followChallenge(id) {
  // If it cannot be loaded, the game still plays and counts, with no rivals shown.
  race ??= import("./challenges/race.js").catch(() => null);
  (await race)?.follow(id);
}

/** @param {Game} game */
function withoutConnection(game) {
  if (!game.board) return gettext("No connection. This game can be resumed when it returns.");
  if (!game.board.includes(BLANK)) {
    return isTimedByServer(game)
      ? gettext(
          "No connection. The board will be checked when it returns. Until then, the server’s clock runs.",
        )
      : gettext("No connection. The board is full, and will be checked when it returns.");
  }
  return isTimedByServer(game)
    ? gettext(
        "No connection. Your moves will be saved when it returns. The clock that counts is the server’s.",
      )
    : gettext("No connection. Keep playing: your moves will be saved when it returns.");
}

/**
 * @param {import("../tabuleiro/api.js").ApiError | null} error
 * @param {Game} game
 */
function drawSaveError(error, game) {
  const text = error?.isRefusal
    ? gettext("Your last moves are not saved: this browser no longer has access to the game.")
    : withoutConnection(game);
  const notice = find("#unsaved");
  notice.hidden = !error;
  setText(notice, text);
}
