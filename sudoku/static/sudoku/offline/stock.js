// The unranked puzzles that this device keeps, to start without a connection.

import { ignoreApiError, randomHex, request } from "../../tabuleiro/api.js";
import { local } from "../../tabuleiro/storage.js";

/** @typedef {{ givens: string, solution: string }} Puzzle */
/** @typedef {{ preset: string, puzzles: Puzzle[] }} Level */

const STORAGE_KEY = "sudoku.stock";
const PER_LEVEL = 3;
const MINUTE_MS = 60_000;
// A full stock is asked for again only to follow changes to the levels.
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;

let retryTimer = 0;

/** @returns {Level[]} */
export function levelsInStock() {
  const levels = local.getJson(STORAGE_KEY)?.levels;
  return Array.isArray(levels) ? levels.filter((level) => Array.isArray(level?.puzzles)) : [];
}

const askedAt = () => Number(local.getJson(STORAGE_KEY)?.askedAt) || 0;

/** @param {Level[]} levels */
function store(levels, at = askedAt()) {
  local.set(STORAGE_KEY, JSON.stringify({ levels, askedAt: at }));
}

const isFull = () => levelsInStock().every(({ puzzles }) => puzzles.length >= PER_LEVEL);

/**
 * @param {() => void} onChange
 * @param {number} tries a new site may not have made every level's puzzles yet
 */
export async function restock(onChange, tries = 5) {
  if (!local.persists) return;
  if (Math.abs(Date.now() - askedAt()) >= (isFull() ? WEEK_MS : MINUTE_MS)) await fetchStock();
  onChange();
  clearTimeout(retryTimer);
  if (!isFull() && tries > 1) retryTimer = setTimeout(restock, MINUTE_MS, onChange, tries - 1);
}

async function fetchStock() {
  try {
    /** @type {{ levels: Level[] }} */
    const { levels } = await request("GET", "sudoku/offline-puzzles/", undefined, { retry: false });
    store(levels, Date.now());
  } catch (error) {
    ignoreApiError(error);
  }
}

/**
 * Takes a puzzle out of the stock.
 * @param {string} preset
 * @returns {import("./device-session.js").DeviceGame | undefined}
 */
export function gameFromStock(preset) {
  const levels = levelsInStock();
  const puzzle = levels.find((level) => level.preset === preset)?.puzzles.shift();
  if (!puzzle) return undefined;
  store(levels);
  const nothingBought = { wrong_cells: [], missing: null, step: null, costs: {}, free: [] };
  return {
    id: `device-${randomHex(8)}`,
    on_device: true,
    answer: puzzle.solution,
    status: "active",
    ranking: "unranked",
    preset,
    daily: null,
    challenge: null,
    imported: false,
    can_pause: true,
    givens: puzzle.givens,
    board: puzzle.givens,
    notes: {},
    revision: 0,
    solution: null,
    hints: { ...nothingBought, missing_is_stale: false, step_is_stale: false },
    created_at: new Date().toISOString(),
    seconds: 0,
    paused_seconds: 0,
    base_points: 0,
    time_bonus: null,
    hint_cost: 0,
    score: null,
  };
}
