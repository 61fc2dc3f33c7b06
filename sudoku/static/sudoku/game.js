// The API's shapes. Cells count from 1, as they do there.

/**
 * @typedef {object} Hints
 * @property {number[]} wrong_cells
 * @property {string | null} [board_before_mistake]
 * @property {Record<string, number> | null} missing
 * @property {boolean} missing_is_stale
 * @property {Record<string, number>} costs
 * @property {string[]} free
 * @property {boolean} step_is_stale
 * @property {{ cell: number, value: number, steps: import("./teaching/drawing.js").Step[] } | null} step
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {"active" | "paused" | "solved" | "abandoned"} status
 * @property {"ranked" | "unranked" | "held" | "void"} ranking
 * @property {string} preset
 * @property {string | null} daily
 * @property {string | null} challenge
 * @property {boolean} imported
 * @property {boolean} can_pause
 * @property {boolean} [on_device] never from the API: the server knows nothing of such a game
 * @property {string | null} givens
 * @property {string | null} board
 * @property {Record<string, number[]>} notes
 * @property {Record<string, number[]>} [corner_marks]
 * @property {Record<string, number[]>} [colours]
 * @property {number} revision
 * @property {string | null} solution
 * @property {Hints | null} hints
 * @property {string} created_at
 * @property {number} seconds
 * @property {number} paused_seconds
 * @property {number} base_points
 * @property {number | null} time_bonus
 * @property {number} hint_cost
 * @property {number | null} score
 */

/** @typedef {"notes" | "corner_marks" | "colours"} Layer Notes are also the centre marks. */
/** @typedef {{ cell: number, value?: number } & { [L in Layer]?: number[] }} Move
 *   sets the digit or one layer */

/** @type {Layer[]} */
export const LAYERS = ["notes", "corner_marks", "colours"];
export const BLANK = "0";
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = Array.from({ length: 81 }, (_, index) => index + 1);

/** @param {number} cell */
export const placeOf = (cell) => ({ row: Math.ceil(cell / 9), column: ((cell - 1) % 9) + 1 });

/**
 * How far down and to the right each key moves the selection.
 * @type {Record<string, [number, number]>}
 */
export const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -8],
  End: [0, 8],
  PageUp: [-8, 0],
  PageDown: [8, 0],
};

/**
 * @param {number} cell
 * @param {[number, number]} step
 */
export function stepFrom(cell, [down, right]) {
  const onBoard = (/** @type {number} */ line) => Math.min(8, Math.max(0, line));
  return onBoard(Math.floor((cell - 1) / 9) + down) * 9 + onBoard(((cell - 1) % 9) + right) + 1;
}

const HOUSES = CELLS.map((cell) => {
  const [row, column] = [Math.floor((cell - 1) / 9), (cell - 1) % 9];
  return [row, column, Math.floor(row / 3) * 3 + Math.floor(column / 3)];
});

/**
 * Whether two cells share a row, a column or a box.
 * @param {number} cell
 * @param {number} other
 */
export const sees = (cell, other) =>
  cell !== other && HOUSES[cell - 1].some((house, kind) => house === HOUSES[other - 1][kind]);

/**
 * True even after the challenge was deleted, when `challenge` is null.
 * @param {Game} game
 */
export const isChallengeAttempt = (game) => !game.can_pause && !game.daily;

/**
 * Undefined for a move that writes a digit.
 * @param {Move} move
 */
export const layerOf = (move) => LAYERS.find((layer) => move[layer]);

/**
 * @param {Game} game
 * @param {Layer} layer
 * @param {number} cell
 */
export const marksIn = (game, layer, cell) => game[layer]?.[cell] ?? [];

/** @param {Game} game */
export const isOver = (game) => game.status === "solved" || game.status === "abandoned";

/**
 * The game as it will look once the server has these moves.
 * @param {Game} game
 * @param {Move[]} moves
 * @returns {Game}
 */
export function withMoves(game, moves) {
  if (!moves.length || !game.board || !game.hints || isOver(game)) return game;
  const digits = [...game.board];
  const changed = new Set();
  const marks = Object.fromEntries(LAYERS.map((layer) => [layer, { ...game[layer] }]));
  for (const move of moves) {
    const { cell, value } = move;
    const layer = layerOf(move);
    if (layer) {
      marks[layer][cell] = move[layer] ?? [];
      continue;
    }
    if (digits[cell - 1] !== String(value)) changed.add(cell);
    digits[cell - 1] = String(value);
  }
  const board = digits.join("");
  const hints = {
    ...game.hints,
    wrong_cells: game.hints.wrong_cells.filter((cell) => !changed.has(cell)),
    missing_is_stale: game.hints.missing_is_stale || board !== game.board,
    step_is_stale: game.hints.step_is_stale || board !== game.board,
    free: board === game.board ? game.hints.free : [],
  };
  return { ...game, ...marks, board, hints };
}
