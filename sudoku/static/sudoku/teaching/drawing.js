// One step of reasoning, as a picture of the board.

import { svgElement } from "../../tabuleiro/dom.js";
import { layOutChain } from "./chain.js";

/**
 * @typedef {{ cell: number, value: number }} Mark
 * @typedef {{ kind: string, number: number }} House
 * @typedef {{ start: Mark[], end: Mark[], strong: boolean, explanation: string }} Link
 * @typedef {{ kind: string, text: string }} Part
 * @typedef {Mark & { on: boolean, reasons: number[], houses: House[], pattern: Mark[],
 *   text: string }} BranchNode
 * @typedef {{ title: string, nodes: BranchNode[] }} Branch
 * @typedef {{ technique: string, name: string, english_name: string, rating: string | null,
 *   look: string, focus: number[], reasoning: Part[], conclusion: string,
 *   roles: { name: string, cells: number[] }[], branches: Branch[],
 *   board: string, candidates: string[], placement: Mark | null, removals: Mark[],
 *   pattern: Mark[], houses: House[], links: Link[], reasons: number[] }} Step
 */

/** How much of a step is revealed. Each stage includes those before it. */
export const STAGE = { name: 0, look: 1, reasoning: 2, digit: 3 };

const CELL = 60;
const SIDE = 9 * CELL;
/** Room for the row and column numbers, by which the words name cells. */
const MARGIN = 22;

/** @param {number} cell */
const centre = (cell) => ({
  x: (((cell - 1) % 9) + 0.5) * CELL,
  y: (Math.floor((cell - 1) / 9) + 0.5) * CELL,
});

/** @param {Mark} mark */
export function spot({ cell, value }) {
  const { x, y } = centre(cell);
  return { x: x + (((value - 1) % 3) - 1) * 18, y: y + (Math.floor((value - 1) / 3) - 1) * 18 };
}

/** @param {House} house */
export function area({ kind, number }) {
  const n = number - 1;
  if (kind === "row") return { x: 0, y: n * CELL, width: SIDE, height: CELL };
  if (kind === "column") return { x: n * CELL, y: 0, width: CELL, height: SIDE };
  const box = 3 * CELL;
  return { x: (n % 3) * box, y: Math.floor(n / 3) * box, width: box, height: box };
}

/**
 * @param {number} cell
 * @param {number} inset
 */
function square(cell, inset) {
  const side = CELL - 2 * inset;
  return { x: centre(cell).x - side / 2, y: centre(cell).y - side / 2, width: side, height: side };
}

/** @param {Step} step */
const isChain = (step) => step.links.length + step.branches.length > 0;

/**
 * A copy of a step with only what the stage reveals.
 * @param {Step} step
 * @param {number} stage
 * @returns {Step}
 */
function asFarAs(step, stage) {
  if (stage >= STAGE.digit) return step;
  const isSingle = !isChain(step) && !step.removals.length;
  const reasoned = { ...step, placement: null, pattern: isSingle ? [] : step.pattern };
  if (stage === STAGE.reasoning) return reasoned;
  const bare = { pattern: [], removals: [], links: [], branches: [], reasons: [], roles: [] };
  const located = { ...reasoned, ...bare };
  return stage === STAGE.look ? located : { ...located, houses: [], focus: [] };
}

/**
 * The whole position, opaque, so that the player's notes do not mix with the reasoning.
 * @param {Step} whole
 * @param {boolean} allCandidates show them even where the step needs none
 * @param {number} [stage]
 */
export function draw(whole, allCandidates, stage = STAGE.digit) {
  const step = asFarAs(whole, stage);
  const svg = svgElement("svg", {
    class: "step-drawing",
    viewBox: `${-MARGIN} ${-MARGIN} ${SIDE + MARGIN + 4} ${SIDE + MARGIN + 4}`,
    "aria-hidden": "true",
  });
  /** @type {(tag: keyof SVGElementTagNameMap, kind: string, at: Record<string, string | number>, text?: string) => void} */
  const add = (tag, kind, at, text = "") =>
    svg.append(svgElement(tag, { class: `step-${kind}`, ...at }, text));
  const placed = step.placement;

  for (const house of step.houses) add("rect", "house", area(house));
  for (const cell of step.focus) add("rect", "focus", square(cell, 0));
  for (let n = 0; n <= 9; n++) {
    add("path", n % 3 ? "line" : "box-line", { d: `M${n * CELL} 0V${SIDE}M0 ${n * CELL}H${SIDE}` });
  }
  step.roles.forEach(({ cells }, index) => {
    for (const cell of cells) add("rect", index ? "second-role" : "role", square(cell, 1));
  });
  for (const cell of step.reasons)
    add("circle", "reason", { cx: centre(cell).x, cy: centre(cell).y, r: 24 });
  [...step.board].forEach((digit, index) => {
    if (digit !== "0") add("text", "digit", centre(index + 1), digit);
  });
  const involved = [...step.pattern, ...step.removals];
  const curves = layOutChain(
    step.links.map(({ start, end }) => [spot(start[0]), spot(end[0])]),
    involved.map(spot),
  );
  curves.forEach(({ d }, index) => {
    add("path", step.links[index].strong ? "link" : "weak-link", { d });
  });

  // A chain crosses the whole board, so the candidates outside it are dimmed.
  const isBystander = (/** @type {Mark} */ { cell, value }) =>
    isChain(step) && !involved.some((mark) => mark.cell === cell && mark.value === value);
  const covered = isChain(step) ? null : placed?.cell;
  for (const mark of step.pattern) {
    if (mark.cell !== covered)
      add("circle", "pattern", { cx: spot(mark).x, cy: spot(mark).y, r: 9.5 });
  }
  if (allCandidates || whole.removals.length || isChain(whole)) {
    step.candidates.forEach((digits, index) => {
      if (index + 1 === covered) return;
      for (const digit of digits) {
        const mark = { cell: index + 1, value: Number(digit) };
        add("text", isBystander(mark) ? "bystander" : "candidate", spot(mark), digit);
      }
    });
  }
  for (const { tag, letter } of curves) {
    add("rect", "tag", { x: tag.x - 9, y: tag.y - 9, width: 18, height: 18, rx: 4 });
    add("text", "letter", tag, letter);
  }
  for (const { x, y } of step.removals.map(spot))
    add("path", "strike", { d: `M${x - 8} ${y + 8}l16 -16` });
  if (placed) {
    const { x, y } = centre(placed.cell);
    add("rect", "target", { x: x - 28, y: y - 28, width: 56, height: 56, rx: 6 });
    if (!placed.value) add("path", "strike", { d: `M${x - 22} ${y + 22}l44 -44` });
    else if (covered) add("text", "placed", { x, y }, String(placed.value));
  }
  for (let n = 0; n < 9; n++) {
    add("text", "axis", { x: (n + 0.5) * CELL, y: -10 }, String(n + 1));
    add("text", "axis", { x: -10, y: (n + 0.5) * CELL }, String(n + 1));
  }
  return svg;
}
