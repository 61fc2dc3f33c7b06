// Walks through a step's branches, one at a time and one sentence at a time.

import { element, textButton } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { drawBranch } from "./branch-drawing.js";

/**
 * The controls and the words. The branch on show is drawn into `drawing`.
 * @param {import("./drawing.js").Branch[]} branches
 * @param {SVGElement} drawing
 */
export function branchView(branches, drawing) {
  const stops = branches.flatMap(({ nodes }, branch) => nodes.map((_, node) => ({ branch, node })));
  let at = 0;

  const cases = branches.map(({ title }, branch) =>
    textButton(title, () => go(stops.findIndex((stop) => stop.branch === branch))),
  );
  const previous = textButton("‹", () => go(at - 1));
  const next = textButton("›", () => go(at + 1));
  previous.ariaLabel = gettext("Previous consequence");
  next.ariaLabel = gettext("Next consequence");
  const sentence = element("p", {});
  const list = element("ol", { class: "step-chain" });

  /** @param {number} index */
  function go(index) {
    if (!stops[index]) return;
    const { branch, node } = stops[index];
    const { nodes } = branches[branch];
    if (!list.children.length || branch !== stops[at].branch) {
      list.replaceChildren(...nodes.map(({ text }) => element("li", {}, text)));
    }
    at = index;
    cases.forEach((each, number) => {
      each.ariaPressed = String(number === branch);
    });
    // Not `disabled`, which would drop the keyboard's focus.
    previous.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === stops.length - 1);
    const count = element("span", { class: "muted" }, `${node + 1}/${nodes.length} `);
    sentence.replaceChildren(count, nodes[node].text);
    drawing.querySelector(".branch-drawing")?.remove();
    drawing.append(drawBranch(nodes, node));
  }

  go(0);
  const view = element(
    "div",
    { class: "branches" },
    // First, so that a phone shows it together with the board.
    element("div", { class: "branch-walk" }, previous, sentence, next),
    ...(cases.length > 1 ? [element("div", { class: "branch-cases" }, ...cases)] : []),
    element(
      "details",
      { "aria-live": "off" },
      element("summary", {}, gettext("Read the whole branch")),
      list,
    ),
  );
  // Elsewhere the arrows turn to another step, which would lose the reader's place and focus.
  view.addEventListener("keydown", (event) => {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!turn || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(at + turn);
  });
  return view;
}
