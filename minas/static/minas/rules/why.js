// Why a layout is valid, or is not. It brings its own stylesheet, since several pages show it.

import { element } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { analyse, factorise } from "./layouts.js";

document.head.append(
  element("link", { rel: "stylesheet", href: new URL("why.css", import.meta.url).href }),
);

/** @param {[number, number][]} factors */
function product(factors) {
  const raised = (/** @type {number} */ power) => (power > 1 ? "⁰¹²³⁴⁵⁶⁷⁸⁹"[power] : "");
  return factors.map(([prime, power]) => prime + raised(power)).join(" × ");
}

/**
 * @param {number[]} layout
 * @returns {HTMLElement}
 */
export function explainLayout(layout) {
  const { multiple, factors, divisors, valid } = analyse(layout);
  const counted = factors.map(([, power]) => `(${power}+1)`).join(" × ");
  const number = divisors + 1;
  const verdict = valid
    ? gettext("%(number)s is prime: a valid layout", { number })
    : gettext("%(number)s = %(factors)s is not prime: never drawn", {
        number,
        factors: product(factorise(number)),
      });
  const rows = [
    [gettext("Cells with mines"), layout.join(", ")],
    [gettext("Least common multiple"), formatNumber(multiple)],
    [gettext("Prime factors"), product(factors)],
    [gettext("Number of divisors"), `${counted} = ${divisors}`],
    [gettext("Plus one"), verdict],
  ];
  return element(
    "dl",
    { class: "why-layout" },
    ...rows.map(([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, value)),
    ),
  );
}
