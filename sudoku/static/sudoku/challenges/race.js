// The rivals of a challenge's game, beside its board. Only such a game loads this.

import { element, find, setText } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce, toast } from "../../tabuleiro/notices.js";
import { challengeUrl, rankItem } from "../result.js";
import { Feed, myResult } from "./feed.js";
import { drawRematch, takeRematch } from "./rematch.js";
import { drawResults, progress, standingText } from "./results.js";

/** @typedef {import("./feed.js").Challenge} Challenge */

const MOST_IN_STRIP = 3;

/** @type {Feed | null} */
let feed = null;
/** @type {Challenge | null} */
let drawn = null;

document.head.append(
  element("link", { rel: "stylesheet", href: new URL("results.css", import.meta.url).href }),
);
find("#rematch").addEventListener("click", () => drawn && takeRematch(drawn));

/** @param {string | null} id the challenge of the game on screen, whose status has changed */
export function follow(id) {
  if (id !== feed?.id) {
    feed?.stop();
    feed = id ? new Feed(id, draw) : null;
    drawn = null;
    find("#race").hidden = find("#race-strip").hidden = find("#rematch").hidden = true;
  }
  feed?.refresh();
}

function draw() {
  if (!feed) return;
  const { challenge } = feed;
  const standing = standingText(feed);
  const notice = find("#race-standing");
  notice.hidden = !standing;
  setText(notice, standing);
  find("#race").hidden = false;
  find("#race-link", HTMLAnchorElement).href = challengeUrl(feed.id);
  if (!challenge) return;
  if (drawn) tellNews(drawn, challenge);
  drawn = challenge;
  drawStrip(challenge);
  drawResults(find("#results"), challenge);
  drawRematch(find("#rematch"), challenge);
  drawRank(challenge);
}

/** @param {Challenge} challenge */
function drawStrip(challenge) {
  const rivals = challenge.results.filter((each) => !each.is_me && each.status !== "abandoned");
  const bars = rivals.slice(0, MOST_IN_STRIP).map((rival) => {
    const name = element("bdi", {}, rival.rank ? `✓ ${rival.name}` : rival.name);
    return element("div", {}, name, progress(rival, challenge));
  });
  find("#race-strip").hidden = false;
  find("#race-strip").replaceChildren(...bars);
}

/** @param {Challenge} challenge */
function drawRank(challenge) {
  const rank = myResult(challenge)?.rank;
  const place = gettext("#%(rank)s of %(count)s", {
    rank: formatNumber(rank ?? 0),
    count: formatNumber(challenge.results.length),
  });
  const item = rankItem(gettext("In this challenge"), place, challengeUrl(challenge.id));
  const ranks = find("#ranks");
  if (!rank) ranks.replaceChildren();
  else if (!item.isEqualNode(ranks.firstChild)) ranks.replaceChildren(item);
}

/**
 * On a phone the table is below the screen.
 * @param {Challenge} before
 * @param {Challenge} now
 */
function tellNews(before, now) {
  const solved = new Set(before.results.filter((each) => each.rank).map((each) => each.id));
  const rival = now.results.find((each) => each.rank && !each.is_me && !solved.has(each.id));
  if (rival) announce(gettext("%(name)s solved it.", { name: rival.name }));
  if (now.rematch && !before.rematch) {
    const action = { label: gettext("Accept"), run: () => takeRematch(now) };
    toast(gettext("A rematch is on offer."), { action });
  } else if (feed && (now.status !== before.status || now.is_removed !== before.is_removed)) {
    if (standingText(feed)) toast(standingText(feed), { isError: true });
  }
}
