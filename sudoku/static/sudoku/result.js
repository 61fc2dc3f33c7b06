// A solved game as something to show: a few lines for a chat, and the way to challenge someone.

import { element, find } from "../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../tabuleiro/format.js";
import { gettext } from "../tabuleiro/i18n.js";
import { titleOf } from "./setup.js";
import { share } from "./share-sheet.js";

/** @typedef {import("./game.js").Game} Game */

const toChallenge = find("#challenge-someone", HTMLAnchorElement);
const challengesPath = toChallenge.pathname;

/** @param {string} id */
export const challengeUrl = (id) => `${challengesPath}${id}/`;

/**
 * One line of where the player stands.
 * @param {string} name
 * @param {string} figure
 * @param {string} [href]
 */
export function rankItem(name, figure, href) {
  const label = href ? element("a", { href }, name) : element("span", {}, name);
  return element("li", {}, label, element("strong", { class: "number" }, figure));
}

/** @param {Game} game */
export function offerResult(game) {
  // Others may have seen a daily's or a challenge's puzzle, so those challenge with a new one.
  const isOwnPuzzle = game.can_pause && !game.daily;
  toChallenge.search = isOwnPuzzle ? `game=${game.id}` : `preset=${game.preset}`;
  find("#share-result").onclick = () => share(linesOf(game), linkOf(game));
}

/**
 * The lines to share. They give away no digit.
 * @param {Game} game
 */
function linesOf(game) {
  const result = gettext("%(time)s · %(score)s points", {
    time: formatDuration(game.seconds),
    score: formatNumber(game.score ?? 0),
  });
  const ranks = [...find("#ranks").children].map(
    ({ children: [name, figure] }) => `${name.textContent}: ${figure.textContent}`,
  );
  return [
    `Sudoku · ${titleOf(game)}`,
    `${result} · ${game.hint_cost ? gettext("with hints") : gettext("no hints")}`,
    ...ranks,
    gettext("Can you do better?"),
  ];
}

/** @param {Game} game */
function linkOf({ challenge, daily }) {
  const path = challenge ? challengeUrl(challenge) : location.pathname + (daily ? "?daily" : "");
  return location.origin + path;
}
