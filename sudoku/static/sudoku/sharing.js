// The link to an imported puzzle.

import { find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { toast } from "../tabuleiro/notices.js";

const link = find("#share-link", HTMLInputElement);

/** @param {import("./game.js").Game} game */
export function drawSharing({ imported, givens }) {
  find("#share").hidden = !imported || !givens;
  link.value = `${location.origin}${link.dataset.url}?puzzle=${givens}`;
}

export function listenToSharing() {
  find("#copy-link").addEventListener("click", async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      toast(gettext("Link copied."));
    } catch {
      toast(gettext("The link is selected: copy it from there."));
    }
  });
}
