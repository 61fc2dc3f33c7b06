// The optimiser's form: what to place and where, and the wait for the answer.

import { causeOf, post } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce } from "../../tabuleiro/notices.js";
import { areaLayer } from "../viewer/overlays.js";

/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Planner } from "./planner.js" */
/** @import { Preview } from "./preview.js" */

export class Optimiser {
  #form = find("#optimiser", HTMLFormElement);
  #opener = find("#optimiser-open");
  #counts = find("#optimiser-counts");
  #start = find("#optimiser-start", HTMLSelectElement);
  #radius = find("#optimiser-radius", HTMLInputElement);
  #keep = find("#optimiser-keep", HTMLInputElement);
  #problem = find("#optimiser-problem");
  #isBusy = false;
  #planner;
  #viewer;
  #preview;

  /**
   * @param {Planner} planner
   * @param {Viewer} viewer
   * @param {Preview} preview
   */
  constructor(planner, viewer, preview) {
    this.#planner = planner;
    this.#viewer = viewer;
    this.#preview = preview;
    viewer.overlays.push(areaLayer(() => this.#area));
    this.#opener.addEventListener("click", () => this.#open());
    find("#optimiser-close").addEventListener("click", () => {
      this.#setOpen(false);
      this.#opener.focus();
    });
    this.#form.addEventListener("input", () => this.#show());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (planner.map && !this.#isBusy) this.#run();
    });
    planner.addEventListener("map", () => this.#listStarts());
    planner.addEventListener("change", () => this.#show());
    preview.addEventListener("saved", () => this.#setOpen(false));
  }

  get #area() {
    const start = this.#planner.terrain?.starts.find(
      ({ number }) => String(number) === this.#start.value,
    );
    if (this.#form.hidden || !start || !this.#radius.validity.valid) return null;
    return { x: start.x + 0.5, y: start.y + 0.5, radius: this.#radius.valueAsNumber };
  }

  #open() {
    this.#setOpen(true);
    find("h2", HTMLElement, this.#form).focus({ preventScroll: true });
    this.#form.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#form.hidden = !isOpen;
    find("#plan").hidden = isOpen;
    this.#opener.setAttribute("aria-expanded", String(isOpen));
    this.#viewer.redraw();
  }

  #listStarts() {
    const starts = this.#planner.terrain?.starts ?? [];
    const options = starts.map(
      ({ number }) => new Option(gettext("Start %(number)s", { number }), String(number)),
    );
    this.#start.replaceChildren(this.#start.options[0], ...options);
    this.#start.value = "";
    find("#optimiser-area").hidden = !starts.length;
    this.#problem.textContent = "";
  }

  #show() {
    this.#radius.disabled = !this.#start.value;
    find("#optimiser-keeping").hidden = !this.#planner.placements.length;
    this.#viewer.redraw();
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    // A disabled button would lose the focus.
    find("#optimiser-run").setAttribute("aria-disabled", String(isBusy));
    const wait = find("#optimiser-busy");
    wait.hidden = !isBusy;
    if (!isBusy) return;
    this.#problem.textContent = "";
    wait.scrollIntoView({ block: "nearest" });
    announce(wait.textContent ?? "");
  }

  /** @param {string} text */
  #complain(text) {
    this.#problem.textContent = text;
    this.#problem.scrollIntoView({ block: "nearest" });
  }

  async #run() {
    const asked = [...this.#counts.querySelectorAll("input")].filter(
      (input) => input.valueAsNumber > 0,
    );
    const total = asked.reduce((sum, input) => sum + input.valueAsNumber, 0);
    const most = Number(this.#counts.dataset.most);
    if (total < 1 || total > most) {
      const values = { most: formatNumber(most) };
      return this.#complain(gettext("Ask for 1 to %(most)s extractors in all.", values));
    }
    const { mapId, plan, placements, layout } = this.#planner;
    const addsToPlan = this.#keep.checked && placements.length > 0;
    const area = this.#area;
    this.#setBusy(true);
    try {
      const body = {
        extractors: Object.fromEntries(asked.map((input) => [input.name, input.valueAsNumber])),
        ...(area && { start: Number(this.#start.value), radius: area.radius }),
        ...(addsToPlan && { plan: plan?.id }),
      };
      // A retry would start a second search while the first still runs.
      const options = { key: null, retry: false };
      const answer = await post(`extratores/maps/${mapId}/optimise/`, body, options);
      if (mapId !== this.#planner.mapId) return;
      if (addsToPlan && layout !== this.#planner.layout) {
        return this.#complain(gettext("The plan changed during the search. Search again."));
      }
      if (!answer.placements.length) {
        // An earlier proposal would pass for the answer to this search.
        this.#preview.clear();
        return this.#complain(whyEmpty(answer));
      }
      this.#preview.show({ ...answer, addsToPlan });
      this.#viewer.move((camera) => (area ? camera.frame(area) : camera.fit()));
    } catch (error) {
      this.#complain(causeOf(error));
    } finally {
      this.#setBusy(false);
    }
  }
}

/** @param {{ optimal: boolean }} answer */
const whyEmpty = ({ optimal }) =>
  optimal
    ? gettext("None of these extractors fits there. Try another type or a wider area.")
    : gettext("The search ran out of time. Try a smaller area.");
