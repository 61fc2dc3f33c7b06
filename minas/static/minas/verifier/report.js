// A finding on the page: the verdict, each comparison, and the steps of the draw.

import { element, icon } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { CELLS } from "../rules/layouts.js";
import { explainLayout } from "../rules/why.js";

/** @import { Check, Finding, Verdict } from "./checks.js" */
/** @import { Draw } from "./draw.js" */

/** @type {Record<Verdict, [icon: string, title: string, detail: string]>} */
const VERDICTS = {
  false: [
    "warning",
    gettext("False: this does not match"),
    gettext("The draw disagrees with what is marked below."),
  ],
  witnessed: [
    "shield",
    gettext("Verified: no mine was moved"),
    gettext(
      "The mines follow from the commitment this browser saw before the round and the seed it sent.",
    ),
  ],
  unwitnessed: [
    "info",
    gettext("Consistent, but not witnessed"),
    gettext(
      "This browser has no memory of this round’s start, so the commitment and your seed are only the server’s word. If you noted them before the round, compare them below.",
    ),
  ],
  matches: [
    "check",
    gettext("The seeds match"),
    gettext(
      "No memory of this browser was used. This is proof if you saw that commitment before the round.",
    ),
  ],
  partial: [
    "info",
    gettext("Matches so far"),
    gettext("For a full check, give both the commitment and the cells with mines."),
  ],
  unchecked: [
    "info",
    gettext("Drawn, with nothing to compare"),
    gettext("For a full check, give both the commitment and the cells with mines."),
  ],
};

/** @param {Verdict} verdict */
export function verdictNotice(verdict) {
  const [symbol, title, detail] = VERDICTS[verdict];
  return element(
    "div",
    { class: `notice stack tight ${verdict === "false" ? "error" : ""}`, "data-verdict": verdict },
    element("h2", {}, icon(symbol), " ", title),
    element("p", {}, detail),
  );
}

/** @param {string} text */
const code = (text) => element("code", {}, text);

/** @param {Check} check */
function checkItem({ name, claimed, holds, ifNot }) {
  const outcome = holds ? gettext("matches") : gettext("does not match");
  return element(
    "li",
    { "data-holds": String(holds) },
    icon(holds ? "check" : "close"),
    element("span", {}, `${name}: `, element("strong", {}, outcome)),
    code(claimed),
    !holds && ifNot ? element("p", { class: "help" }, ifNot) : "",
  );
}

/** @param {number[]} layout */
function picture(layout) {
  const cells = CELLS.map((cell) =>
    element("span", { "data-mine": layout.includes(cell) }, `${cell}`),
  );
  return element("div", { class: "drawn", "aria-hidden": "true" }, ...cells);
}

/** @param {Draw} draw */
function steps({ serverSeed, commitment, message, digest, number, count, index, layout }) {
  /** @type {(title: string, text: string, ...shown: Node[]) => HTMLElement} */
  const step = (title, text, ...shown) =>
    element("li", {}, element("h3", {}, title), element("p", { class: "help" }, text), ...shown);
  /** @type {(sum: string, result: string | number) => HTMLElement} */
  const equation = (sum, result) =>
    element("code", {}, `${sum}\n= `, element("strong", {}, String(result)));
  return [
    step(
      gettext("The commitment"),
      gettext("The hash of the server seed. Nobody can find another seed with the same hash."),
      equation(`SHA-256("${serverSeed}")`, commitment),
    ),
    step(
      gettext("Both seeds, mixed"),
      gettext("The key is the server seed. The message is your seed and the number of mines."),
      equation(`HMAC-SHA256("${message}")`, digest),
    ),
    step(
      gettext("The index"),
      gettext(
        "Read that as a number, divide it by the %(count)s valid layouts, and keep the remainder.",
        { count: formatNumber(count) },
      ),
      equation(`${number}\nmod ${count}`, index),
    ),
    step(
      gettext("The layout"),
      gettext(
        "Your browser listed the valid layouts in order. Counting from 0, this is number %(index)s.",
        { index },
      ),
      element("div", { class: "outcome" }, picture(layout), explainLayout(layout)),
    ),
  ];
}

/** @param {Finding} finding */
export function working({ checks, draw }) {
  /** @type {(title: string, list: Node) => HTMLElement} */
  const card = (title, list) =>
    element("section", { class: "card stack" }, element("h2", {}, title), list);
  const compared = element("ul", { class: "checks stack" }, ...checks.map(checkItem));
  return [
    ...(checks.length ? [card(gettext("What was compared"), compared)] : []),
    card(
      gettext("The draw, step by step"),
      element("ol", { class: "steps stack" }, ...steps(draw)),
    ),
  ];
}
