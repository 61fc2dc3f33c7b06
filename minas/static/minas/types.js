// What the API answers. Fractions are strings, such as "28/37".

/**
 * @typedef {object} CellOdds
 * @property {number} cell
 * @property {boolean} revealed
 * @property {string} chance
 * @property {string} percent
 * @property {string | null} multiplier
 * @property {boolean} allowed
 */

/**
 * @typedef {object} Odds
 * @property {number} layouts
 * @property {number} remaining
 * @property {string} multiplier
 * @property {boolean} auto_cash_out
 * @property {CellOdds[]} cells
 */

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {"active" | "cashed_out" | "lost" | "abandoned"} status
 * @property {number} stake
 * @property {number} mines
 * @property {number[]} revealed
 * @property {number | null} hit
 * @property {Odds} odds
 * @property {string} gross_return
 * @property {number | null} credited
 * @property {{ balance: number, remainder: string } | null} wallet
 * @property {number | null} [ranked_rounds_left] after a start; null for a guest
 * @property {string} [next_commitment] after a start
 * @property {string} commitment
 * @property {string} client_seed
 * @property {string | null} server_seed
 * @property {number[] | null} layout
 */

/** @typedef {{ stake: number, mines: number, client_seed: string }} Terms */

export {};
