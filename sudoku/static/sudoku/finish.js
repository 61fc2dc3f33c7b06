// The end of a game: the way to its solution, each term of its score, and where the player stands.

import { get } from "../tabuleiro/api.js";
import { find } from "../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../tabuleiro/format.js";
import { gettext, ngettext } from "../tabuleiro/i18n.js";
import { announce, explain } from "../tabuleiro/notices.js";
import { isGuestPage } from "../tabuleiro/page-account.js";
import { isChallengeAttempt } from "./game.js";
import { offerResult, rankItem } from "./result.js";
import { presetName, setup, titleOf } from "./setup.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game */
export function drawFinish(game) {
  const review = find("#review", HTMLAnchorElement);
  review.href = `${location.pathname}games/${game.id}/review/`;
  find("#replay", HTMLAnchorElement).href = `${location.pathname}games/${game.id}/replay/`;
  review.hidden = find("#solution-title").hidden = !game.solution;
  find("#solution-later").hidden = Boolean(game.solution || game.challenge);
  find("#solution-at-close").hidden = Boolean(game.solution) || !game.challenge;
  if (game.status === "solved") showScore(game);
}

/** @param {Game} game */
function showScore(game) {
  const score = formatNumber(game.score ?? 0);
  find("#time").textContent = formatDuration(game.seconds);
  find("#term-base").textContent = formatNumber(game.base_points);
  find("#term-time").textContent = `+${formatNumber(game.time_bonus ?? 0)}`;
  find("#term-hints").textContent = game.hint_cost ? `−${formatNumber(game.hint_cost)}` : "0";
  find("#score").textContent = score;
  find("#floored").hidden = game.hint_cost <= game.base_points + (game.time_bonus ?? 0);
  for (const note of find("#finish").querySelectorAll("[data-ranking]")) {
    note.toggleAttribute("hidden", note.getAttribute("data-ranking") !== game.ranking);
  }
  for (const note of find("#finish").querySelectorAll("[data-because]")) {
    note.toggleAttribute("hidden", note.getAttribute("data-because") !== whyUnranked(game));
  }
  const isRanked = game.ranking === "ranked";
  const setsBest = game.paused_seconds <= setup.pauseAllowance;
  find("#no-best").hidden = !isRanked || setsBest;
  find("#ranks").replaceChildren();
  announce(
    game.on_device ? gettext("Solved!") : gettext("Solved! Your score is %(score)s.", { score }),
  );
  offerResult(game);
  if (isRanked || game.ranking === "held") showRanks(game);
}

/** @param {Game} game */
function whyUnranked(game) {
  if (game.on_device) return "on-device";
  if (isChallengeAttempt(game)) return "challenge";
  const { daily, imported, can_pause: canPause } = game;
  // Only the attempt begun on the daily's own day cannot be paused.
  if (daily) return canPause ? "past-daily" : "late-daily";
  if (imported) return "imported";
  return isGuestPage() ? "guest" : "begun-as-guest";
}

/** @param {Game} game */
async function showRanks(game) {
  const boards = [
    ["sudoku/", gettext("Overall ranking")],
    game.daily
      ? [`sudoku-daily/?period=day&date=${game.daily}`, titleOf(game)]
      : [
          `sudoku-${game.preset}/`,
          gettext("Best in %(level)s", { level: presetName(game.preset) }),
        ],
  ];
  try {
    const rows = await Promise.all([
      ...(game.ranking === "ranked" ? boards.map(([table, name]) => rankOn(table, name)) : []),
      game.daily ? streakTo(game.daily) : [],
    ]);
    find("#ranks").replaceChildren(...rows.flat());
    find("#finish").scrollIntoView({ block: "nearest" });
  } catch (error) {
    explain(error, () => showRanks(game));
  }
}

/**
 * @param {string} table a board and its period, as both the API and the pages address it
 * @param {string} name
 */
async function rankOn(table, name) {
  const { me } = await get(`leaderboards/${table}`);
  if (!me) return [];
  const rank = gettext("#%(rank)s", { rank: formatNumber(me.rank) });
  return [rankItem(name, rank, `${find("#ranks").dataset.boardsUrl}${table}`)];
}

/** @param {string} day an earlier daily's finish shows no streak, which has moved on since */
async function streakTo(day) {
  const { date, streak } = await get("sudoku/streak/");
  const days = ngettext("%(count)s day in a row", "%(count)s days in a row", streak);
  return date === day ? [rankItem(gettext("Streak"), days)] : [];
}
