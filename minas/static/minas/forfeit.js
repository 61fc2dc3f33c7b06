// Leaving the page forfeits its round: the tab notes the round, and abandons it on coming back.

import { holdPage } from "../tabuleiro/shell.js";
import { session } from "../tabuleiro/storage.js";

const KEY = "tabuleiro.minas.round.v1";

/** @type {string | null} */
let playing = null;

/** @param {boolean} left */
function note(left) {
  session.set(KEY, playing && JSON.stringify({ id: playing, left }));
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
  else removeEventListener("beforeunload", warn);
}

/**
 * The round that this tab walked away from. A duplicated tab inherits the note, but not `left`.
 * @returns {string | null}
 */
export function roundLeftBehind() {
  const noted = session.getJson(KEY);
  return noted?.left === true && typeof noted.id === "string" ? noted.id : null;
}

addEventListener("pagehide", () => playing && note(true));
addEventListener("pageshow", () => playing && note(false));
