// Leaving the page forfeits its round. The tab notes the round, in case it could not end it then.

import { pageAccount } from "../tabuleiro/page-account.js";
import { holdPage } from "../tabuleiro/shell.js";
import { session } from "../tabuleiro/storage.js";

const KEY = "tabuleiro.minas.round.v1";

/** @type {string | null} */
let playing = null;

/** @param {boolean} left */
function note(left) {
  session.set(KEY, playing && JSON.stringify({ id: playing, left, account: pageAccount() }));
}

/** @param {BeforeUnloadEvent} event */
function warn(event) {
  event.preventDefault();
}

/** @param {string | null} id this tab's active round */
export function notePlaying(id) {
  playing = id;
  note(false);
  holdPage(id !== null);
  if (id) addEventListener("beforeunload", warn);
  else stopWarning();
}

export function stopWarning() {
  removeEventListener("beforeunload", warn);
}

/**
 * The round that this tab walked away from. A duplicated tab inherits the note, but not `left`.
 * Another account's note waits for that account.
 * @returns {string | null}
 */
export function roundLeftBehind() {
  const { id, left, account = pageAccount() } = session.getJson(KEY) ?? {};
  return left === true && typeof id === "string" && account === pageAccount() ? id : null;
}

addEventListener("pagehide", () => playing && note(true));
addEventListener("pageshow", () => playing && note(false));
