// A list of deposits as an editable table, a page at a time. Its inputs are never submitted.

import { element, find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { clamp, DEPOSIT_FIELDS, USUAL_DEPOSIT } from "./terrain.js";

/** @import { Deposit, Point } from "./terrain.js" */

const PAGE_ROWS = 10;

/** Fires "edit" when the list changes, and "select" when another deposit is chosen. */
export class DepositTable extends EventTarget {
  /** @type {Deposit[]} */
  deposits = [];
  /** @type {Deposit | null} */
  selected = null;
  #page = 0;
  #holder;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    super();
    this.#holder = holder;
    this.#tool("add").addEventListener("click", () => this.add({ x: 0, y: 0 }));
    this.#tool("back").addEventListener("click", () => this.show(this.#page - 1));
    this.#tool("forward").addEventListener("click", () => this.show(this.#page + 1));
  }

  /**
   * Adds a deposit with the size and metal of the selected one.
   * @param {Point} corner
   */
  add({ x, y }) {
    const { width, height, metal } = this.selected ?? USUAL_DEPOSIT;
    this.deposits.push({ x, y, width, height, metal });
    this.dispatchEvent(new Event("edit"));
    this.focus(this.deposits.length - 1);
  }

  /** @param {number} index */
  focus(index) {
    this.show(Math.floor(index / PAGE_ROWS));
    const row = find("tbody", HTMLElement, this.#holder).children[index % PAGE_ROWS];
    row?.querySelector("input")?.focus({ preventScroll: true });
  }

  show(page = this.#page) {
    const total = this.deposits.length;
    this.#page = clamp(page, 0, Math.ceil(total / PAGE_ROWS) - 1);
    const start = this.#page * PAGE_ROWS;
    const shown = this.deposits.slice(start, start + PAGE_ROWS);
    const rows = shown.map((deposit, offset) => this.#row(deposit, start + offset));
    find("tbody", HTMLElement, this.#holder).replaceChildren(...rows);
    const range = { first: start + 1, last: start + shown.length, total };
    find("[role=status]", HTMLElement, this.#holder).textContent = total
      ? gettext("%(first)s to %(last)s of %(total)s", range)
      : gettext("No deposits");
    this.#tool("back").disabled = start === 0;
    this.#tool("forward").disabled = range.last >= total;
  }

  /** @param {string} act */
  #tool(act) {
    return find(`[data-act=${act}]`, HTMLButtonElement, this.#holder);
  }

  /**
   * @param {Deposit} deposit
   * @param {number} index
   */
  #row(deposit, index) {
    const number = index + 1;
    const headings = [...this.#holder.querySelectorAll("thead th")].slice(1);
    const inputs = DEPOSIT_FIELDS.map((field, column) => {
      const label = gettext("Deposit %(number)s: %(field)s", {
        number,
        field: headings[column].textContent ?? field,
      });
      const input = element("input", {
        type: "number",
        value: deposit[field],
        "aria-label": label,
      });
      input.addEventListener("input", () => {
        deposit[field] = input.valueAsNumber;
        this.dispatchEvent(new Event("edit"));
      });
      return input;
    });
    const label = gettext("Remove deposit %(number)s", { number });
    const remove = element("button", { type: "button", class: "button", "aria-label": label }, "×");
    remove.addEventListener("click", () => {
      this.deposits.splice(index, 1);
      this.selected = null;
      this.dispatchEvent(new Event("edit"));
      this.show();
      this.#tool("add").focus();
    });
    const cells = [...inputs, remove].map((control) => element("td", {}, control));
    const row = element("tr", {}, element("th", { scope: "row" }, String(number)), ...cells);
    row.addEventListener("focusin", () => {
      this.selected = deposit;
      this.dispatchEvent(new Event("select"));
    });
    return row;
  }
}
