// The game fills the screen under the header and any notice, whose height CSS cannot tell.

import { find } from "../tabuleiro/dom.js";

export function fitToScreen() {
  const game = find(".minas");
  const measure = () => game.style.setProperty("--above", `${game.offsetTop}px`);
  measure();
  // In the next frame, since it resizes the body that is being observed.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(document.body);
}
