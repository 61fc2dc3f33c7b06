// Whose page this is. A page outlives its sign-in, and another tab may sign in as someone else.
// Until the page's own account is back, its requests wait, so no page needs a case for this.

import { claimDevice, GUEST } from "./device.js";

const { dataset } = document.body;
const otherTabs = new BroadcastChannel("tabuleiro.account");

/** @typedef {{ account: string, username: string }} Account */

/** @type {((isConfirmed: boolean) => void)[]} */
const waiting = [];
let followsSignIn = false;
let isMismatched = false;

export const pageAccount = () => dataset.account ?? "";
export const isGuestPage = () => pageAccount() === GUEST;
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/**
 * For a page whose guest's work passes to the account: after a sign-in elsewhere it carries on.
 */
export function followSignIn() {
  followsSignIn = true;
}

/**
 * Waits until the browser is signed in as this page is, and asks the player if it is not.
 * @returns {Promise<boolean>} false when the server could not be asked
 */
export function sameAccount() {
  /** @type {Promise<boolean>} */
  const settled = new Promise((resolve) => waiting.push(resolve));
  check();
  return settled;
}

async function check() {
  /** @type {Account} */
  let current;
  try {
    const answer = await fetch("/accounts/current/", { signal: AbortSignal.timeout(10_000) });
    current = await answer.json();
  } catch {
    if (!isMismatched) release(false);
    return;
  }
  await compare(current);
}

/** @param {Account} current */
async function compare(current) {
  const carriesOn = followsSignIn && isGuestPage() && current.account !== GUEST;
  if (current.account === pageAccount() && !isMismatched) return release(true);
  const notice = await import("./account-notice.js");
  if (carriesOn) {
    Object.assign(dataset, current);
    notice.showSignedIn(current.username);
  }
  isMismatched = current.account !== pageAccount();
  if (isMismatched) return notice.show(current, onSignIn);
  notice.hide();
  release(true);
}

/** @param {Account} current */
function onSignIn(current) {
  otherTabs.postMessage(current.account);
  compare(current);
}

/** @param {boolean} isConfirmed */
function release(isConfirmed) {
  if (isConfirmed) claimDevice();
  for (const resume of waiting.splice(0)) resume(isConfirmed);
}

if (pageAccount()) {
  otherTabs.postMessage(pageAccount());
  otherTabs.addEventListener("message", ({ data }) => {
    if (isMismatched || data !== pageAccount()) check();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && check());
  document.addEventListener("visibilitychange", () => isMismatched && !document.hidden && check());
}
