// The optimiser's answer, on the map and in place of the aim's bar, until it is saved or dropped.

import { find } from "../../tabuleiro/dom.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { toast } from "../../tabuleiro/notices.js";
import { factorLabel, formatMetal } from "../amounts.js";
import { proposalLayer } from "../viewer/overlays.js";
import { startPositions } from "../viewer/pins.js";

/** @import { Footprint } from "../terrain.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Spot } from "../viewer/plan.js" */
/** @import { Planner } from "./planner.js" */
/** @typedef {{ placements: Spot[], income: string, upper_bound: string, optimal: boolean, addsToPlan: boolean }} Proposal */

/** It fires "saved" once a proposal is in a plan. */
export class Preview extends EventTarget {
  /** @type {Proposal | null} */
  #proposal = null;
  /** @type {Footprint[]} */
  #footprints = [];
  #layout = "";
  #card = find("#preview");
  #save = find("#preview-save");
  #planner;
  #aim;

  /**
   * @param {Planner} planner
   * @param {Viewer} viewer
   * @param {Aim} aim
   */
  constructor(planner, viewer, aim) {
    super();
    this.#planner = planner;
    this.#aim = aim;
    viewer.overlays.push(
      proposalLayer(() => this.#footprints),
      // On a small screen, a whole map's rings would bury the ground's own pins.
      (...drawing) =>
        this.#proposal && planner.terrain && startPositions(planner.terrain)(...drawing),
    );
    this.#save.addEventListener("click", () => this.#adopt());
    find("#preview-discard").addEventListener("click", () => this.#close());
    planner.addEventListener("map", () => this.clear());
    planner.addEventListener("ground", () => this.#proposal && this.clear());
    planner.addEventListener("change", () => {
      this.#save.ariaDisabled = null;
      if (this.#proposal?.addsToPlan && planner.layout !== this.#layout) this.clear();
      if (this.#proposal) this.#describe(this.#proposal);
    });
  }

  /** A proposal that ignores the open plan is shown without it. */
  get hidesPlan() {
    return this.#proposal?.addsToPlan === false;
  }

  /** @param {Proposal} proposal */
  show(proposal) {
    this.#describe(proposal);
    this.#layout = this.#planner.layout;
    this.#set(proposal);
    this.#save.focus({ preventScroll: true });
    find(".workbench").scrollIntoView({ block: "nearest" });
  }

  /** @param {Proposal} proposal */
  #describe({ placements, income, upper_bound, optimal, addsToPlan }) {
    const { factor } = this.#planner;
    const count = placements.length;
    const perSecond = (/** @type {string} */ amount) =>
      gettext("%(metal)s metal/s", {
        metal: (addsToPlan ? "+" : "") + formatMetal(amount, factor),
      }) + factorLabel(factor);
    find("#preview-income").textContent = perSecond(income);
    find("#preview-count").textContent = ngettext(
      "%(count)s extractor",
      "%(count)s extractors",
      count,
    );
    find("#preview-optimal").hidden = !optimal;
    find("#preview-bound").textContent = optimal
      ? ""
      : gettext("Time ran out. A better layout may exist, up to %(bound)s.", {
          bound: perSecond(upper_bound),
        });
    this.#save.textContent = addsToPlan ? gettext("Add to the plan") : gettext("Save as a plan");
  }

  /** @param {Proposal | null} proposal */
  #set(proposal) {
    const { types } = this.#planner;
    this.#proposal = proposal;
    this.#footprints = (proposal?.placements ?? []).map(({ type, x, y }) => {
      return { x, y, size: types[type].size };
    });
    this.#card.hidden = !proposal;
    find("#aim").hidden = Boolean(proposal);
    this.#aim.isPaused = Boolean(proposal);
    this.#aim.moveTo(null);
  }

  clear() {
    this.#set(null);
  }

  #close() {
    this.clear();
    find("#map-surface").focus({ preventScroll: true });
  }

  #adopt() {
    if (!this.#proposal || this.#save.ariaDisabled) return;
    const spots = this.#proposal.placements.map(({ type, x, y }) => ({ type, x, y }));
    const done = () => {
      this.#close();
      toast(gettext("Saved in “%(name)s”.", { name: this.#planner.plan?.name ?? "" }));
      this.dispatchEvent(new Event("saved"));
    };
    this.#save.ariaDisabled = "true";
    if (this.#proposal.addsToPlan) this.#planner.placeAll(spots, done);
    else this.#planner.saveAsPlan(spots, done);
  }
}
