// The menu that holds the navigation on a small screen.

import { find } from "./dom.js";

const button = find("#menu-button");
const menu = find("#site-menu");

const isOpen = () => button.getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
const show = (open) => button.setAttribute("aria-expanded", String(open));

button.addEventListener("click", () => show(!isOpen()));

for (const type of ["click", "focusin"]) {
  document.addEventListener(type, (event) => {
    const path = event.composedPath();
    if (!path.includes(button) && !path.includes(menu)) show(false);
  });
}

// Captured, so that the game behind the menu gets no keys.
document.addEventListener(
  "keydown",
  (event) => {
    if (!isOpen()) return;
    event.stopPropagation();
    if (event.key !== "Escape") return;
    show(false);
    button.focus();
  },
  { capture: true },
);

// The Back button may restore the page as it was left, and a tablet may turn to a wide header.
addEventListener("pagehide", () => show(false));
addEventListener("resize", () => {
  if (!button.offsetParent) show(false);
});
