// Single keys that press the page's buttons, and the list of them.

import { find } from "../tabuleiro/dom.js";
import { local } from "../tabuleiro/storage.js";

const KEY = "tabuleiro.minas.hotkeys.v1";
const TYPING = "input:not([type=radio], [type=checkbox]), textarea, select";

// Speech input can set single keys off by accident, so they can be turned off (WCAG 2.1.4).
const enabled = find("#hotkeys-on", HTMLInputElement);

/** @param {KeyboardEvent} event */
function press(event) {
  // Some Brazilian keyboards type "?" with AltGr, which Windows reports as Ctrl and Alt.
  const isChord = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  if (!enabled.checked || event.repeat || isChord || event.metaKey) return;
  if (event.target instanceof Element && event.target.matches(TYPING)) return;
  if (document.querySelector("dialog[open]")) return;
  const key = CSS.escape(event.key.toUpperCase());
  const button = document.querySelector(`[aria-keyshortcuts="${key}"]:not([hidden])`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}

export function listenForHotkeys() {
  enabled.checked = local.get(KEY) !== "off";
  enabled.addEventListener("change", () => local.set(KEY, enabled.checked ? "on" : "off"));
  find("#show-keys").addEventListener("click", () => find("#keys", HTMLDialogElement).showModal());
  document.addEventListener("keydown", press);
  // A held Enter would follow the focus: cash out, stake again, then pick a cell.
  find(".minas").addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
