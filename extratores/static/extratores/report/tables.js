// What the report's two tables share.

import { element, find, pageData } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { clamp } from "../terrain.js";

const PAGE_ROWS = 20;
/** @type {Record<string, string>} */
export const TYPE_NAMES = pageData("type-names");

export const note = (/** @type {string} */ text) => element("small", {}, text);

/** @type {(rank: number, spot: { x: number, y: number, type: string }) => HTMLElement} */
export function placeLink(rank, { x, y, type }) {
  const map = find("#report").dataset.map;
  const href = `/extratores/?map=${map}&x=${x}&y=${y}&type=${encodeURIComponent(type)}`;
  const place = element("span", {}, gettext("(%(x)s, %(y)s)", { x, y }));
  return element("a", { href }, `${rank}. `, place);
}

/**
 * @param {HTMLElement} holder of a table, and of the markup of row_pages.html
 * @returns {<Item>(items: Item[], rowOf: (item: Item, index: number) => HTMLElement) => void}
 */
export function pagedTable(holder) {
  const part = (/** @type {string} */ selector) => find(selector, HTMLElement, holder);
  let [page, total] = [0, 0];
  /** @type {(index: number) => HTMLElement} */
  let rowAt;

  /** @param {number} step */
  function turn(step) {
    page = clamp(page + step, 0, Math.ceil(total / PAGE_ROWS) - 1);
    const [first, last] = [page * PAGE_ROWS, Math.min(total, (page + 1) * PAGE_ROWS)];
    const rows = Array.from({ length: last - first }, (_, offset) => rowAt(first + offset));
    part("tbody").replaceChildren(...rows);
    const range = { first: first + 1, last, total };
    part(".row-pages span").textContent = gettext("%(first)s to %(last)s of %(total)s", range);
    part("[data-turn=back]").ariaDisabled = String(page === 0);
    part("[data-turn=forward]").ariaDisabled = String(last >= total);
    part(".row-pages").hidden = total <= PAGE_ROWS;
    if (step) holder.scrollIntoView({ block: "nearest" });
  }

  part("[data-turn=back]").addEventListener("click", () => turn(-1));
  part("[data-turn=forward]").addEventListener("click", () => turn(1));
  return (items, rowOf) => {
    [page, total] = [0, items.length];
    rowAt = (index) => rowOf(items[index], index);
    turn(0);
  };
}
