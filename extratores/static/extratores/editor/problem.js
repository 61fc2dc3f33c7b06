// A failure stays above the editor until it is put right: a toast would be missed.

import { find } from "../../tabuleiro/dom.js";

const notice = find("#problem");
const button = find("button", HTMLButtonElement, notice);

/**
 * @param {string} text
 * @param {() => void} [retry]
 */
export function showProblem(text, retry) {
  notice.hidden = false;
  find("p", HTMLElement, notice).textContent = text;
  button.hidden = !retry;
  button.onclick = retry ?? null;
  notice.scrollIntoView({ block: "nearest" });
}

export function clearProblem() {
  notice.hidden = true;
}
