// One branch of a step, drawn over that step's picture.

import { svgElement } from "../../tabuleiro/dom.js";
import { layOutChain } from "./chain.js";
import { area, spot } from "./drawing.js";

/** @typedef {import("./drawing.js").BranchNode} BranchNode */

const RADIUS = 10;

/**
 * The nodes up to `current` are solid and the later ones faint. True ones are filled circles, and
 * false ones crossed squares.
 * @param {BranchNode[]} nodes
 * @param {number} current
 */
export function drawBranch(nodes, current) {
  const { houses, pattern } = nodes[current];
  const when = (/** @type {number} */ index) =>
    index === current ? "branch-now" : index < current ? "branch-past" : "branch-later";
  // Where a candidate is both true and false, the later node must not hide the one reached.
  const order = [...nodes.keys()];
  const layers = [...order.slice(current + 1), ...order.slice(0, current + 1)];
  return svgElement(
    "g",
    { class: "branch-drawing" },
    ...houses.map((house) => svgElement("rect", { class: "step-house", ...area(house) })),
    ...layers.map((index) => svgElement("g", { class: when(index) }, ...links(nodes, index))),
    ...pattern.map((mark) => svgElement("g", { class: "branch-pattern" }, ...badge(mark, true))),
    ...layers.map((index) => {
      const node = nodes[index];
      const kind = `${when(index)} ${node.on ? "branch-on" : "branch-off"}`;
      return svgElement("g", { class: kind }, ...badge(node, node.on));
    }),
    svgElement("circle", { class: "branch-halo", ...circle(nodes[current]), r: RADIUS + 6 }),
  );
}

/** @param {import("./drawing.js").Mark} mark */
const circle = (mark) => ({ cx: spot(mark).x, cy: spot(mark).y, r: RADIUS });

/**
 * @param {BranchNode[]} nodes
 * @param {number} index
 */
function links(nodes, index) {
  const node = nodes[index];
  const curves = layOutChain(
    node.reasons.map((reason) => [spot(nodes[reason]), spot(node)]),
    [],
  );
  const kind = node.on ? "step-link" : "step-weak-link";
  return curves.map(({ d }) => svgElement("path", { class: kind, d }));
}

/**
 * @param {import("./drawing.js").Mark} mark
 * @param {boolean} isRound
 */
function badge(mark, isRound) {
  const { x, y } = spot(mark);
  const digit = svgElement("text", { x, y }, String(mark.value));
  if (isRound) return [svgElement("circle", circle(mark)), digit];
  return [
    svgElement("rect", { x: x - 9, y: y - 9, width: 18, height: 18 }),
    digit,
    svgElement("path", { d: `M${x - 9} ${y + 9}l18 -18` }),
  ];
}
