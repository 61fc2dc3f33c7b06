// What an ended round offers: its verification, and the reason for its odds.

import { find } from "../tabuleiro/dom.js";
import { explainLayout } from "./rules/why.js";

/** @import { Round } from "./types.js" */

/** @type {number[]} */
let layout = [];

/** @param {Round | null} round */
export function offerReview(round) {
  find("#review").hidden = !round?.layout;
  if (!round?.layout) return;
  layout = round.layout;
  find("#verify", HTMLAnchorElement).search = `round=${round.id}`;
}

find("#show-why").addEventListener("click", () => {
  find("#why-layout").replaceChildren(explainLayout(layout));
  find("#why", HTMLDialogElement).showModal();
});
