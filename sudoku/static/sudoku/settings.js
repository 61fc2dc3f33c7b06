// The player's switches, which the browser remembers. A checkbox or a button with
// `data-setting` shows one and changes it.

import { local } from "../tabuleiro/storage.js";

/**
 * @typedef {"tools" | "hoverTable" | "digitFirst" | "clearMarks" | "notesGrid"
 *   | "autoCandidates" | "clashes" | "autoPause"} Setting
 */

/**
 * @param {Setting} name
 * @returns {boolean}
 */
export function isOn(name) {
  // A click cannot write both the chosen digit and the one under the mouse.
  if (name === "hoverTable" && isOn("digitFirst")) return false;
  const stored = local.get(`sudoku.${name}`);
  if (stored) return stored === "on";
  // By default, turning Tools on turns these two off, as expert players expect.
  if (name === "hoverTable" || name === "notesGrid") return !isOn("tools");
  return name === "clashes" || name === "autoPause";
}

/** Whether several cells can be selected. Off by default, where a slip would fill them all. */
export const selectsMany = () => isOn("tools") || !isOn("hoverTable");

/** @param {() => void} onChange called at once too */
export function listenToSettings(onChange) {
  const controls = [...document.querySelectorAll("[data-setting]")].map((control) => ({
    control,
    name: /** @type {Setting} */ (control.getAttribute("data-setting")),
  }));
  const show = () => {
    for (const { control, name } of controls) {
      if (control instanceof HTMLInputElement) {
        control.checked = isOn(name);
        control.disabled = name === "hoverTable" && isOn("digitFirst");
      } else {
        control.ariaPressed = String(isOn(name));
      }
    }
    onChange();
  };
  for (const { control, name } of controls) {
    control.addEventListener(control instanceof HTMLInputElement ? "change" : "click", () => {
      local.set(`sudoku.${name}`, isOn(name) ? "off" : "on");
      show();
    });
  }
  addEventListener("storage", ({ key }) => {
    if (controls.some(({ name }) => key === `sudoku.${name}`)) show();
  });
  show();
}
