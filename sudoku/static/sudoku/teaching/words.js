// One step of reasoning, in words.

import { element } from "../../tabuleiro/dom.js";
import { STAGE } from "./drawing.js";

/** @typedef {import("./drawing.js").Step} Step */

/**
 * @param {Step} step
 * @param {number} stage
 */
export function wordsOf(step, stage) {
  const words = [title(step)];
  if (stage === STAGE.look) words.push(element("p", {}, step.look));
  if (stage < STAGE.reasoning) return words;
  if (step.roles.length) words.push(legend(step));
  words.push(...paragraphs(step.reasoning));
  if (stage >= lastStage(step)) {
    words.push(element("p", { class: "step-conclusion" }, step.conclusion));
  }
  return words;
}

/**
 * Removals are shown with the reasoning. A placed digit takes one more stage.
 * @param {Step} step
 */
export const lastStage = (step) => (step.placement ? STAGE.digit : STAGE.reasoning);

/**
 * @param {Step} step
 * @returns {HTMLElement}
 */
function title({ name, english_name: english }) {
  const heading = element("div", {}, element("strong", {}, name));
  if (english && english.toLowerCase() !== name.toLowerCase()) {
    heading.append(" ", element("span", { class: "muted", lang: "en" }, `(${english})`));
  }
  return heading;
}

/** @param {Step} step the key to the outlines in the drawing */
function legend({ roles }) {
  const keys = roles.map(({ name }) => element("span", {}, name));
  return element("p", { class: "step-roles", "aria-hidden": "true" }, ...keys);
}

/** @param {import("./drawing.js").Part[]} parts cases and links become lists */
function paragraphs(parts) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  parts.forEach(({ kind, text }, index) => {
    if (kind !== "case" && kind !== "link") {
      blocks.push(element("p", {}, text));
      return;
    }
    if (kind !== parts[index - 1]?.kind) {
      // Links are lettered as in the drawing.
      blocks.push(
        kind === "link"
          ? element("ol", { class: "step-chain", type: "A" })
          : element("ul", { class: "step-cases" }),
      );
    }
    blocks[blocks.length - 1].append(element("li", {}, text));
  });
  return blocks;
}
