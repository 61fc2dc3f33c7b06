// A failure stays above the editor until it is put right: a toast would be missed.

import { element, find, textButton } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";

const notice = find("#problem");

/**
 * @param {string} text
 * @param {() => void} [retry]
 */
export function showProblem(text, retry) {
  showChoice(text, retry ? { [gettext("Try again")]: retry } : {});
}

/**
 * @param {string} text
 * @param {Record<string, () => void>} acts by label
 */
export function showChoice(text, acts) {
  const buttons = Object.entries(acts).map(([label, act]) =>
    textButton(label, act, "button small"),
  );
  notice.hidden = false;
  notice.replaceChildren(element("p", {}, text), ...buttons);
  notice.scrollIntoView({ block: "nearest" });
}

export function clearProblem() {
  notice.hidden = true;
}
