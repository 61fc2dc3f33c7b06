// The nine colours. Each has a pattern too, in marks.css.

import { element } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";

/** @param {number} colour */
export const colourName = (colour) =>
  [
    gettext("red"),
    gettext("orange"),
    gettext("yellow"),
    gettext("green"),
    gettext("turquoise"),
    gettext("blue"),
    gettext("purple"),
    gettext("pink"),
    gettext("grey"),
  ][colour - 1];

/** @param {number} colour */
export const swatch = (colour) => element("span", { class: "swatch", "data-colour": colour });
