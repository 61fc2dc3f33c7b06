// Compares a repeated draw with what the server claimed, and with what this browser remembers.

import { gettext } from "../../tabuleiro/i18n.js";
import { redraw } from "./draw.js";

/** @import { Draw, Seeds } from "./draw.js" */
/** @import { Start } from "./witness.js" */

/**
 * @typedef {object} Claims whatever is known of a round besides its seeds
 * @property {string} [commitment]
 * @property {number[]} [layout]
 * @property {{ revealed: number[], hit: number | null }} [picks]
 * @property {Start | null} [memory] null for a round that this browser does not remember
 */

/** @typedef {{ name: string, claimed: string, holds: boolean, ifNot?: string }} Check */
/** @typedef {"false" | "witnessed" | "unwitnessed" | "matches" | "partial" | "unchecked"} Verdict */
/** @typedef {{ draw: Draw, checks: Check[], verdict: Verdict }} Finding */

/**
 * @param {Seeds} seeds
 * @param {Claims} claims
 * @returns {Finding}
 */
export function examine(seeds, claims) {
  const { commitment, layout, picks, memory } = claims;
  const draw = redraw(seeds);
  /** @type {Check[]} */
  const checks = [];
  /** @type {(name: string, claimed: string, found: string) => void} */
  const compare = (name, claimed, found) =>
    checks.push({ name, claimed, holds: claimed === found });
  if (memory) {
    checks.push({
      name: gettext("Commitment seen before the round"),
      claimed: memory.commitment,
      holds: memory.commitment === draw.commitment,
      ifNot: gettext(
        "Either the seed was swapped, or you started a round in another tab or device at the same moment. In that case, that round has this commitment.",
      ),
    });
    compare(gettext("Seed that this browser sent"), memory.clientSeed, seeds.clientSeed);
  }
  if (commitment !== undefined) compare(gettext("Stated commitment"), commitment, draw.commitment);
  if (layout) {
    const cells = [...layout].sort((a, b) => a - b);
    compare(gettext("Stated mines"), cells.join(", "), draw.layout.join(", "));
  }
  if (picks?.revealed.length) {
    const safe = picks.revealed.filter((cell) => !draw.layout.includes(cell));
    compare(gettext("Gems you found"), picks.revealed.join(", "), safe.join(", "));
  }
  if (picks?.hit) {
    const holds = draw.layout.includes(picks.hit);
    checks.push({ name: gettext("Mine you hit"), claimed: String(picks.hit), holds });
  }
  return { draw, checks, verdict: verdictOn(checks, claims) };
}

/**
 * @param {Check[]} checks
 * @param {Claims} claims
 * @returns {Verdict}
 */
function verdictOn(checks, { commitment, layout, memory }) {
  if (checks.some(({ holds }) => !holds)) return "false";
  if (memory !== undefined) return memory ? "witnessed" : "unwitnessed";
  if (commitment && layout) return "matches";
  return checks.length ? "partial" : "unchecked";
}
