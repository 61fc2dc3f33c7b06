// What the optimiser's form asks, as the API's body.

import { ApiError } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { SPOT_SIDE } from "../terrain.js";

/** @import { Start } from "../terrain.js" */
/** @import { Planner } from "./planner.js" */

// A unit's code begins with its side's. A type that staff add may belong to neither.
const SIDE_CODES = ["arm", "cor"];

export class Question {
  #counts = [...find("#optimiser-counts").querySelectorAll("input")];
  #horizon = find("#optimiser-horizon", HTMLInputElement);
  #start = find("#optimiser-start", HTMLSelectElement);
  #rival = find("#optimiser-rival", HTMLSelectElement);
  #radius = find("#optimiser-radius", HTMLInputElement);
  #planner;

  /** @param {Planner} planner */
  constructor(planner) {
    this.#planner = planner;
  }

  get #starts() {
    return [...(this.#planner.terrain?.starts ?? [])].sort((a, b) => a.number - b.number);
  }

  get start() {
    return this.#starts.find(({ number }) => String(number) === this.#start.value);
  }

  get circle() {
    const [start, radius] = [this.start, this.#radius.valueAsNumber];
    if (!start || !radius || !this.#radius.validity.valid) return null;
    return { x: start.x + 0.5, y: start.y + 0.5, radius };
  }

  listStarts() {
    const option = (/** @type {Start} */ { number }) =>
      new Option(gettext("Start %(number)s", { number }), String(number));
    this.#start.replaceChildren(this.#start.options[0], ...this.#starts.map(option));
    this.#rival.replaceChildren(
      ...[...this.#rival.options].slice(0, 2),
      ...this.#starts.map(option),
    );
    this.#start.value = "";
    this.#rival.value = "all";
    find("#optimiser-area").hidden = !this.#starts.length;
  }

  /** Hides the fields that do not apply, by disabling them. */
  showFields() {
    const side = find("#optimiser-side :checked", HTMLInputElement).value.slice(0, 3);
    for (const count of this.#counts) {
      count.disabled = SIDE_CODES.some((code) => code !== side && count.name.startsWith(code));
    }
    this.#radius.disabled = this.#rival.disabled = !this.start;
    for (const option of this.#rival.options) option.disabled = option.value === this.#start.value;
    if (this.#rival.value === this.#start.value) this.#rival.value = "all";
  }

  /**
   * Throws an ApiError with the fields that are wrong, as the server would.
   * @param {number} held how many extractors the plan has, if the answer will be added to it
   */
  body(held) {
    for (const [name, field] of Object.entries({
      horizon_seconds: this.#horizon,
      radius: this.#radius,
    })) {
      if (field.disabled || field.validity.valid) continue;
      const range = { min: field.min, max: field.max };
      throw invalid(name, gettext("Use a whole number from %(min)s to %(max)s.", range));
    }
    const { start, circle } = this;
    const rivals = this.#starts
      .map(({ number }) => number)
      .filter((number) => number !== start?.number)
      .filter((number) => ["all", String(number)].includes(this.#rival.value));
    return {
      extractors: this.#extractors(held),
      horizon_seconds: this.#horizon.valueAsNumber || undefined,
      ...(start && { start: start.number, rivals, radius: circle?.radius }),
    };
  }

  /** @param {number} held */
  #extractors(held) {
    const most = Number(find("#optimiser-counts").dataset.most);
    const offered = this.#counts.filter(({ disabled }) => !disabled);
    const given = offered.filter(({ value, validity }) => value || validity.badInput);
    const small = offered.filter(({ name }) => this.#planner.types[name].size === SPOT_SIDE);
    // Without heights any type stands anywhere, and one made for water would only cost more.
    const fitting = small.filter(
      ({ name }) => this.#planner.terrain?.relief || !this.#planner.types[name].min_water_depth,
    );
    if (!given.length && this.#horizon.value && fitting.length) {
      return Object.fromEntries(fitting.map(({ name }) => [name, Math.max(1, most - held)]));
    }
    const total = given.reduce((sum, { valueAsNumber }) => sum + valueAsNumber, 0);
    if (!(total >= 1 && total <= most && given.every(({ validity }) => validity.valid))) {
      const values = { most: formatNumber(most) };
      throw invalid("extractors", gettext("Ask for 1 to %(most)s extractors in all.", values));
    }
    return Object.fromEntries(given.map(({ name, valueAsNumber }) => [name, valueAsNumber]));
  }
}

/** @type {(field: string, detail: string) => ApiError} */
export const invalid = (field, detail) =>
  new ApiError({ status: 400, code: "invalid", detail, errors: { [field]: [detail] } });
