// A challenge's own page: joining, the lobby, the count-down and the table.

import { ApiError, causeOf, request } from "../../tabuleiro/api.js";
import { find, pageData, setText } from "../../tabuleiro/dom.js";
import { formatMoment, formatNumber } from "../../tabuleiro/format.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { confirmAct, explain, toast } from "../../tabuleiro/notices.js";
import { followSignIn, isGuestPage } from "../../tabuleiro/page-account.js";
import { copyLink } from "../../tabuleiro/transfer.js";
import { ignoreStrayTaps } from "../double-tap.js";
import { share } from "../share-sheet.js";
import { Countdown } from "./countdown.js";
import { Feed, myResult } from "./feed.js";
import { drawRematch, takeRematch } from "./rematch.js";
import { drawResults, standingText } from "./results.js";

/** @typedef {import("./feed.js").Challenge} Challenge */

/** @type {{ challenge: Challenge, maxEntries: number }} */
const setup = pageData("setup");
const feed = new Feed(setup.challenge.id, draw);
const countdown = new Countdown(find("#countdown"), () => feed.refresh());
const current = () => feed.challenge ?? setup.challenge;
const toGame = find("#continue", HTMLAnchorElement);
const link = find("#link", HTMLInputElement);
const nameField = /** @type {HTMLInputElement | null} */ (document.querySelector("#guest-name"));

// One who came back for the table, with a game already begun, is not sent off to it.
let awaitsGame = !setup.challenge.game;

function draw() {
  const challenge = current();
  const { status, game, is_host: isHost } = challenge;
  if (game) toGame.href = `${toGame.dataset.url}?game=${game.id}`;
  if (game?.status === "active" && awaitsGame) {
    awaitsGame = false;
    location.assign(toGame.href);
  }
  const isClosed = status === "closed" || feed.error?.status === 404;
  if (!feed.error) countdown.set(isClosed ? 0 : (challenge.starts_in ?? 0));
  find("#challenge").classList.toggle("is-hosted", isHost);
  const date = formatMoment(challenge.closes_at);
  find("#closing").textContent =
    status === "closed"
      ? gettext("Closed on %(date)s.", { date })
      : gettext("Closes on %(date)s.", { date });
  drawStanding(challenge);
  drawJoin(challenge, isClosed);
  toGame.hidden = !game;
  toGame.textContent =
    game?.status === "active" ? gettext("Continue playing") : gettext("See your game");
  toGame.classList.toggle("primary", game?.status === "active");
  find("#start").hidden = !isHost || status !== "waiting";
  find("#start").classList.toggle("primary", Boolean(myResult(challenge)));
  find("#close").hidden = !isHost || isClosed;
  find("#invite").hidden = isClosed;
  find("#other-game").hidden = !isClosed && !challenge.is_removed && !isFull(challenge);
  drawRematch(find("#rematch"), challenge);
  const count = challenge.results.length;
  find("#table-title").textContent = ngettext("%(count)s entrant", "%(count)s entrants", count);
  find("#nobody").hidden = count > 0;
  drawResults(find("#results"), challenge, isHost ? remove : undefined);
}

/** @param {Challenge} challenge */
const isFull = (challenge) => !myResult(challenge) && challenge.results.length >= setup.maxEntries;

/** @param {Challenge} challenge */
function drawStanding(challenge) {
  const isWaiting = challenge.status === "waiting" && myResult(challenge) && !challenge.is_host;
  let text = standingText(feed);
  if (!text && isFull(challenge)) text = gettext("This challenge is full.");
  if (!text && isWaiting)
    text = gettext("You are in. Keep this page open: the host starts the race.");
  const notice = find("#standing");
  notice.hidden = !text;
  setText(notice, text);
}

/**
 * @param {Challenge} challenge
 * @param {boolean} isClosed
 */
function drawJoin(challenge, isClosed) {
  const isOut = isClosed || challenge.is_removed || isFull(challenge);
  find("#join").hidden = isOut || Boolean(myResult(challenge));
  document.querySelector("#name-field")?.toggleAttribute("hidden", !isGuestPage());
  const isLobby = challenge.status === "waiting";
  find("#join-label").textContent = isLobby ? gettext("Enter the race") : gettext("Play");
  let rule = gettext("Your clock starts when you see the grid.");
  if (isLobby) rule = gettext("Everyone starts together.");
  else if (challenge.live)
    rule = gettext("The race has begun, and your clock counts from its start.");
  find("#join-rule").textContent = rule;
}

/** For a guest who would rather not type. */
function suggestName() {
  const number = formatNumber(100 + Math.floor(Math.random() * 900));
  if (nameField) nameField.placeholder = gettext("Guest %(number)s", { number });
}

async function join() {
  const form = find("#join");
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const problem = find("#join-error");
  problem.hidden = true;
  try {
    await feed.send(
      "join",
      nameField ? { name: nameField.value.trim() || nameField.placeholder } : {},
    );
  } catch (error) {
    problem.textContent = causeOf(error);
    problem.hidden = false;
    if (error instanceof ApiError && error.code === "name_taken") {
      suggestName();
      nameField?.select();
    }
  } finally {
    form.ariaBusy = null;
  }
}

/** @param {"start" | "close"} action */
function act(action) {
  feed.send(action).catch((error) => explain(error, () => act(action)));
}

/** @param {import("./feed.js").Result} result */
async function remove({ id, name }) {
  const question = gettext("Remove %(name)s from the table?", { name });
  if (!(await confirmAct(question, gettext("Remove")))) return;
  await request("DELETE", `${feed.route}entries/${id}/`).catch(explain);
  feed.refresh();
}

find("#join").addEventListener("submit", (event) => {
  event.preventDefault();
  join();
});
find("#start").addEventListener("click", async () => {
  const question = gettext(
    "Nobody has entered yet. Start anyway? Whoever enters later finds the clock already running.",
  );
  if (current().results.length || (await confirmAct(question, gettext("Start anyway"))))
    act("start");
});
find("#rematch").addEventListener("click", () => takeRematch(current()));
find("#close").addEventListener("click", async () => {
  const question = gettext(
    "Close it now? The table becomes final, and unfinished games stay out of it.",
  );
  if (await confirmAct(question, gettext("Close the challenge"))) act("close");
});
find("#copy-link").addEventListener("click", async () => toast(await copyLink(link)));
find("#send-link").addEventListener("click", () => {
  const invitation = gettext("Can you beat me at this Sudoku?");
  share([current().title, invitation].filter(Boolean), link.value);
});

followSignIn();
ignoreStrayTaps();
suggestName();
feed.accept(setup.challenge);
