// What this browser showed and sent before each round, so that the server's later word can be tested.

import { local } from "../../tabuleiro/storage.js";

const KEY = "tabuleiro.minas.witness.v1";
const MOST_ROUNDS = 500;

/** @typedef {{ commitment: string, clientSeed: string }} Start */

/** @returns {(Start & { id: string })[]} oldest first, without damaged entries */
function stored() {
  const entries = local.getJson(KEY);
  if (!Array.isArray(entries)) return [];
  return entries.filter((entry) =>
    [entry?.id, entry?.commitment, entry?.clientSeed].every((part) => typeof part === "string"),
  );
}

/**
 * Pass what the page had before it asked for the round, never what the answer repeats.
 * A round's first record stands.
 * @param {string} roundId
 * @param {Start} start
 */
export function rememberStart(roundId, { commitment, clientSeed }) {
  const entries = stored();
  if (entries.some(({ id }) => id === roundId)) return;
  entries.push({ id: roundId, commitment, clientSeed });
  local.set(KEY, JSON.stringify(entries.slice(-MOST_ROUNDS)));
}

/**
 * @param {string} roundId
 * @returns {Start | null}
 */
export function recallStart(roundId) {
  return stored().find(({ id }) => id === roundId) ?? null;
}
