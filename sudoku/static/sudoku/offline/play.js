// Offline play. It is loaded on demand, so that a first visit does not wait for it.

import { element, find } from "../../tabuleiro/dom.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { wideButton } from "../chooser.js";
import { presetName } from "../setup.js";
import { saveBacklog } from "./backlog.js";
import { levelsInStock, restock } from "./stock.js";

export { DeviceSession } from "./device-session.js";
export { gameFromStock } from "./stock.js";

/** @param {() => string | undefined} openId of the game on screen */
export function catchUpWhenOnline(openId) {
  const catchUp = () => {
    saveBacklog(openId());
    restock(listStock);
  };
  listStock();
  catchUp();
  addEventListener("online", catchUp);
}

export function listStock() {
  const levels = levelsInStock();
  const panel = find("#stock", HTMLDetailsElement);
  if (levels.length) panel.hidden = false;
  if (!navigator.onLine) panel.open = true;
  const items = levels.map(({ preset, puzzles: { length } }) => {
    const left = ngettext("%(count)s puzzle kept", "%(count)s puzzles kept", length);
    const button = wideButton(presetName(preset), left);
    button.dataset.preset = preset;
    button.disabled = !length;
    return element("li", {}, button);
  });
  const none = element("li", {}, gettext("This device has none yet."));
  find("#stock ul").replaceChildren(...(items.length ? items : [none]));
}
