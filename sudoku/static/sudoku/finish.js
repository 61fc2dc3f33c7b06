// The end of a game: the way to its solution, each term of its score, and where the player stands.

import { get } from "../tabuleiro/api.js";
import { element, find } from "../tabuleiro/dom.js";
import { formatNumber } from "../tabuleiro/format.js";
import { gettext } from "../tabuleiro/i18n.js";
import { announce, explain } from "../tabuleiro/notices.js";
import { isGuestPage } from "../tabuleiro/page-account.js";
import { presetName, setup, titleOf } from "./setup.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game */
export function drawFinish(game) {
  const review = find("#review", HTMLAnchorElement);
  review.href = `${location.pathname}games/${game.id}/review/`;
  review.hidden = find("#solution-title").hidden = !game.solution;
  find("#solution-later").hidden = Boolean(game.solution);
  if (game.status === "solved") showScore(game);
}

/** @param {Game} game */
function showScore(game) {
  const score = formatNumber(game.score ?? 0);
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
  announce(gettext("Solved! Your score is %(score)s.", { score }));
  if (isRanked) showRanks(game);
}

/** @param {Game} game */
function whyUnranked({ daily, imported, can_pause: canPause }) {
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
    const rows = await Promise.all(boards.map(([table, name]) => rankOn(table, name)));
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
  const link = element("a", { href: `${find("#ranks").dataset.boardsUrl}${table}` }, name);
  const rank = gettext("#%(rank)s", { rank: formatNumber(me.rank) });
  return [element("li", {}, link, element("strong", { class: "number" }, rank))];
}
