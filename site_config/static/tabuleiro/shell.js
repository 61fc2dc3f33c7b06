// What every page does.

import "./forms.js";
import "./menu.js";
import "./offline.js";
import "./whole-numbers.js";
import { local } from "./storage.js";

document.getElementById("theme-switch")?.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  local.set("tabuleiro.theme", dataset.theme);
});

/**
 * Turn off the header's controls that reload the page, while a reload would cost the player.
 * @param {boolean} held
 */
export function holdPage(held) {
  for (const control of document.querySelectorAll("button[data-reloads]")) {
    control.toggleAttribute("disabled", held);
  }
}
