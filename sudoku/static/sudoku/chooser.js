// The chooser: the difficulties, the daily's card, and the list of unfinished games.

import { ApiError, everyPage } from "../tabuleiro/api.js";
import { element, find, icon } from "../tabuleiro/dom.js";
import { formatDuration, formatMoment } from "../tabuleiro/format.js";
import { gettext } from "../tabuleiro/i18n.js";
import { explain } from "../tabuleiro/notices.js";
import { isOfflinePage } from "../tabuleiro/offline.js";
import { keptGames } from "./offline/copies.js";
import { titleOf } from "./setup.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ preset: string } | { preset: string, onDevice: true } | { daily: true | string }} Choice */
/** @typedef {(game: Game, isCopy: boolean) => void} Choose */

/** @param {(choice: Choice) => void} start */
export function listenToChooser(start) {
  // The daily's card is replaced as it changes, so its parent listens.
  const chooser = find("#chooser");
  chooser.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const preset = target.closest("[data-preset]")?.getAttribute("data-preset");
    if (preset) start(target.closest("#stock") ? { preset, onDevice: true } : { preset });
    else if (target.closest("#play-daily")) start({ daily: true });
  });
  chooser.addEventListener("submit", (event) => {
    event.preventDefault();
    start({ daily: find("#past-daily input", HTMLInputElement).value });
  });
}

/** @param {Choose} choose */
export async function listUnfinished(choose) {
  const kept = keptGames();
  const showKept = () => showUnfinished(kept, (game) => choose(game, true));
  // The last list may name a game that has ended, and a tap on it is lost as the new one arrives.
  find("#unfinished").hidden = true;
  if (isOfflinePage || !navigator.onLine) showKept();
  try {
    const games = (await Promise.all(["active", "paused"].map(gamesThatAre))).flat();
    games.push(...kept.filter((game) => game.on_device));
    showUnfinished(games, (game) => choose(game, false));
  } catch (error) {
    if (error instanceof ApiError && !error.isRefusal && kept.length) showKept();
    if (!isOfflinePage) explain(error, () => listUnfinished(choose));
  }
}

/**
 * @param {Game[]} games
 * @param {(game: Game) => void} choose
 */
function showUnfinished(games, choose) {
  games.sort((one, other) => Date.parse(other.created_at) - Date.parse(one.created_at));
  find("#unfinished").hidden = games.length === 0;
  find("#unfinished ul").replaceChildren(...games.map((game) => entry(game, choose)));
}

/** The card was drawn with the page, and a game or a midnight may have passed since. */
export async function refreshDaily() {
  try {
    const html = await (await fetch("?daily")).text();
    const card = new DOMParser().parseFromString(html, "text/html").querySelector("#daily");
    const shown = document.querySelector("#daily");
    if (card && card.textContent !== shown?.textContent) shown?.replaceWith(card);
  } catch {
    // The old card still works, and the list of games reports a lost connection.
  }
}

/**
 * @param {string} status
 * @returns {Promise<Game[]>}
 */
const gamesThatAre = (status) => everyPage(`sudoku/games/?status=${status}`);

/**
 * @param {Game} game
 * @param {(game: Game) => void} choose
 */
function entry(game, choose) {
  const details = gettext("%(time)s played · started %(date)s", {
    time: formatDuration(game.seconds),
    date: formatMoment(game.created_at),
  });
  const button = wideButton(titleOf(game), details);
  button.addEventListener("click", () => choose(game));
  return element("li", {}, button);
}

/**
 * @param {string} title
 * @param {string} details
 */
export function wideButton(title, details) {
  return element(
    "button",
    { type: "button", class: "button wide" },
    icon("play"),
    element("strong", { class: "typed-name" }, title),
    element("span", { class: "help" }, details),
  );
}
