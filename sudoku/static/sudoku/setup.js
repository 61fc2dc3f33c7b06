// What the server put on the page.

import { pageData } from "../tabuleiro/dom.js";

/**
 * @type {{
 *   game: import("./game.js").Game | null,
 *   presetNames: Record<string, string>,
 *   pauseAllowance: number,
 * }}
 */
export const setup = pageData("setup");

/** @param {string} slug */
export const presetName = (slug) => setup.presetNames[slug] ?? slug;
