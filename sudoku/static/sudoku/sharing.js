// The link to an imported puzzle.

import { find } from "../tabuleiro/dom.js";
import { toast } from "../tabuleiro/notices.js";
import { copyLink } from "../tabuleiro/transfer.js";

const link = find("#share-link", HTMLInputElement);

/** @param {import("./game.js").Game} game */
export function drawSharing({ imported, givens }) {
  find("#share").hidden = !imported || !givens;
  link.value = `${location.origin}${link.dataset.url}?puzzle=${givens}`;
}

export function listenToSharing() {
  find("#copy-link").addEventListener("click", async () => toast(await copyLink(link)));
}
