// The last state of each open game, from which the page reopens it when there is no connection.

import { pageOwnsDevice } from "../../tabuleiro/device.js";
import { canWorkOffline } from "../../tabuleiro/offline.js";
import { local } from "../../tabuleiro/storage.js";
import { merge } from "../edits.js";
import { isChallengeAttempt, isOver, withMoves } from "../game.js";

/** @typedef {import("../game.js").Game} Game */
/** @typedef {{ game: Game, keptAt: number, isRunning: boolean }} Copy */

const OF_SERVER = "sudoku.copy.";
const ON_DEVICE = "sudoku.local.";
const MOST_OF_SERVER = 10;

/**
 * Whether its clock counts for something, so that only the server may start it again.
 * @param {Game} game
 */
export const isTimedByServer = (game) => game.ranking !== "unranked" || isChallengeAttempt(game);

/**
 * A game that is over is forgotten, so the server's solution is never stored.
 * @param {Game} game
 */
export function keepCopy(game) {
  if (!canWorkOffline) return;
  if (isOver(game)) local.set(keyOf(game), null);
  // The server hides a paused board. An unranked one stays here, to be resumed without it.
  else if (!game.board && !isTimedByServer(game) && read(keyOf(game))) pauseCopy(game.id);
  else store(game, game.status === "active");
}

/**
 * @param {string} id of a game that the server has paused, or is being asked to
 * @param {import("../edits.js").Edit[]} edits saved with the pause, whose answer hides the board
 */
export function pauseCopy(id, edits = []) {
  const game = copyOf(id);
  if (game) store(withMoves(game, merge(game, edits)), false);
}

/**
 * @param {string | null} id
 * @returns {Game | undefined} with its clock brought up to now
 */
export function copyOf(id) {
  const copy = read(OF_SERVER + id) ?? read(ON_DEVICE + id);
  return copy ? asOfNow(copy) : undefined;
}

/** The one played last comes first. */
export const keptGames = () => [OF_SERVER, ON_DEVICE].flatMap(copiesUnder).sort(byAge).map(asOfNow);

/**
 * @param {Game} game
 * @param {boolean} isRunning
 */
function store(game, isRunning) {
  if (!pageOwnsDevice()) return;
  // A bought step tells a digit of the solution.
  const hints = game.hints && { ...game.hints, step: null };
  local.set(
    keyOf(game),
    JSON.stringify({ game: { ...game, hints }, keptAt: Date.now(), isRunning }),
  );
  for (const old of copiesUnder(OF_SERVER).sort(byAge).slice(MOST_OF_SERVER)) {
    local.set(keyOf(old.game), null);
  }
}

/** @param {Game} game */
const keyOf = (game) => (game.on_device ? ON_DEVICE : OF_SERVER) + game.id;

/**
 * @param {string} key
 * @returns {Copy | null}
 */
function read(key) {
  const copy = local.getJson(key);
  return copy?.game?.id && copy.game.notes && Number.isFinite(copy.keptAt) ? copy : null;
}

/** @param {string} prefix */
const copiesUnder = (prefix) =>
  local.keys.flatMap((key) => (key.startsWith(prefix) && read(key)) || []);

/** @type {(one: Copy, other: Copy) => number} */
const byAge = (one, other) => other.keptAt - one.keptAt;

/** @param {Copy} copy */
function asOfNow({ game, keptAt, isRunning }) {
  const since = isRunning ? Math.max(0, Date.now() - keptAt) / 1000 : 0;
  return { ...game, seconds: game.seconds + since };
}
