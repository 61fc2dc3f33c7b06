// An opening's steps: what they are called, and how an address holds them.

import { pageData } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";

/**
 * @typedef {{ type: string, x: number | null, y: number | null }} Step
 * @typedef {{ type: string, x: number, y: number, income: string }} Spot
 * @typedef {Step & { income: string, walk_seconds: number, wait_seconds: number, finished_at: number | null, route: number[][] }} Played
 * @typedef {{ metal: string, energy: string, extracted: string, activity: string, unpaid: number }} Moment
 * @typedef {{ steps: Played[], extracted: string, spent: string, income: string, timeline: Moment[] }} Opening
 * @typedef {Opening & { optimal: boolean, nearest_first: string, spots: Spot[] }} Best
 */

/** @type {Step} */
export const SOLAR = { type: "solar", x: null, y: null };
/** @type {string[]} */
const UNDERWATER = pageData("underwater-types");

/** @param {Step} step */
export const isSolar = ({ type }) => type === SOLAR.type;

/** @type {(step: Step) => Step} without the server's results */
export const bare = ({ type, x, y }) => ({ type, x, y });

/** @param {Step} step */
export function nameOf(step) {
  if (isSolar(step)) return gettext("Solar collector");
  const place = { x: step.x ?? "?", y: step.y ?? "?" };
  if (UNDERWATER.includes(step.type))
    return gettext("Underwater extractor at (%(x)s, %(y)s)", place);
  return gettext("Extractor at (%(x)s, %(y)s)", place);
}

/** @param {Step[]} steps only extractors are numbered, so that the map's numbers have no gaps */
export function numbersOf(steps) {
  let count = 0;
  return steps.map((step) => (isSolar(step) ? null : ++count));
}

/**
 * As the address holds them: `armmex.12.8~solar`.
 * @param {Step[]} steps
 */
export const toText = (steps) =>
  steps.map((step) => (isSolar(step) ? step.type : `${step.type}.${step.x}.${step.y}`)).join("~");

/** @type {(text: string) => Step[]} the server validates the result */
export function fromText(text) {
  const whole = (digits = "") => (/^\d{1,9}$/.test(digits) ? Number(digits) : null);
  return text
    .split("~")
    .filter(Boolean)
    .map((step) => {
      const [type, x, y] = step.split(".");
      return { type, x: whole(x), y: whole(y) };
    });
}
