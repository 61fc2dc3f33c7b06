// Whose things this browser's storage holds, and forgetting them when that account leaves.
// A game marks them by their keys: `<game>.copy.*` for what the server has too, and
// `<game>.unsaved.*` or `<game>.local.*` for what is only here.

import { local, session as tabStorage } from "./storage.js";

export const GUEST = "guest";
const OWNER_KEY = "tabuleiro.owner";
const COPIES = /^\w+\.copy\./;
const WORK = /^\w+\.(unsaved|local)\./;
const { dataset } = document.body;

/**
 * `player` is the last account that was signed in, and outlasts a sign-in that merely expired.
 * @returns {{ account?: string, username?: string, player?: string }}
 */
const owner = () => local.getJson(OWNER_KEY) ?? {};

/** False once another tab has signed out, or in as someone else. */
export const pageOwnsDevice = () => owner().account === dataset.account;

/** Call it when the page's account is known to be the one signed in. */
export function claimDevice() {
  const { account, username } = dataset;
  const before = owner();
  const player = account === GUEST ? before.player : account;
  local.set(OWNER_KEY, JSON.stringify({ account, username, player }));
  if (before.player && before.player !== player) forgetEverything();
  // A guest's games pass to the account, and unsaved work waits for an expired sign-in.
  else if (before.account !== GUEST && before.account !== account) forget(COPIES);
}

function forgetEverything() {
  forget(COPIES);
  forget(WORK);
  for (const key of tabStorage.keys) tabStorage.set(key, null);
}

/** @param {RegExp} kind */
function forget(kind) {
  for (const key of local.keys) if (kind.test(key)) local.set(key, null);
}

// The server sets this cookie on signing out, and on closing an account.
if (/(^|; )signed_out=/.test(document.cookie)) {
  local.set(OWNER_KEY, null);
  forgetEverything();
  // biome-ignore lint/suspicious/noDocumentCookie: iOS 16 has no Cookie Store API.
  document.cookie = "signed_out=; max-age=0; path=/";
}

if ("offline" in dataset) {
  const { account = GUEST, username = "" } = owner();
  Object.assign(dataset, { account, username });
  claimDevice();
} else if (dataset.account && !isFromHistory()) {
  claimDevice();
}

/** Back may show a page as it was rendered, for an account that has left since. */
function isFromHistory() {
  const [arrival] = performance.getEntriesByType("navigation");
  return Object(arrival).type === "back_forward";
}

// A page that is still open keeps its work, in case its account signs in again there.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key && oldValue && newValue === null && WORK.test(key) && !pageOwnsDevice()) {
    local.keepInMemory(key, oldValue);
  }
});
