// Stops the clock while the player is away from the page, unless they turned that off,
// and catches up with other devices when they come back.

import { session as tabStorage } from "../tabuleiro/storage.js";
import { isOn } from "./settings.js";

/** @typedef {import("./session.js").Session} Session */

const LEFT_PLAYING = "sudoku.leftPlaying";

/** @param {() => Session | null} currentSession */
export function pauseWhenAway(currentSession) {
  const toPause = () => {
    const session = currentSession();
    return isOn("autoPause") && session?.canPause ? session : null;
  };
  let isClosing = false;

  addEventListener("pagehide", () => {
    isClosing = true;
    const session = toPause();
    tabStorage.set(LEFT_PLAYING, session?.game.id ?? null);
    currentSession()?.leave({ pause: Boolean(session) });
  });
  addEventListener("pageshow", () => {
    isClosing = false;
  });
  const catchUp = () => {
    const session = currentSession();
    if (document.hidden) {
      session?.save();
      session?.stepAway({ pause: isOn("autoPause") });
    } else {
      session?.arrive();
      session?.refresh();
    }
  };
  // A window beside another stays visible, and a pause may have found the device offline.
  for (const event of ["focus", "online"]) addEventListener(event, catchUp);
  document.addEventListener("visibilitychange", () => (document.hidden && isClosing) || catchUp());
}

/**
 * Whether this tab paused the game only by reloading or leaving. True once.
 * @param {string} gameId
 */
export function wasLeftPlaying(gameId) {
  const left = tabStorage.get(LEFT_PLAYING);
  tabStorage.set(LEFT_PLAYING, null);
  return left === gameId;
}
