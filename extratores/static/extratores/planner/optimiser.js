// The optimiser's form: what to place and where, and the wait for the answer.

import { ApiError, causeOf, post } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce } from "../../tabuleiro/notices.js";
import { showFieldErrors } from "../field-errors.js";
import { areaLayer } from "../viewer/overlays.js";
import { inUsefulOrder } from "./order.js";
import { invalid, Question } from "./question.js";

/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Planner } from "./planner.js" */
/** @import { Preview } from "./preview.js" */

const MARGIN_CELLS = 8;

export class Optimiser {
  #form = find("#optimiser", HTMLFormElement);
  #opener = find("#optimiser-open");
  #keep = find("#optimiser-keep", HTMLInputElement);
  #problem = find("#optimiser-problem");
  #isBusy = false;
  #planner;
  #viewer;
  #preview;
  #question;

  /**
   * @param {Planner} planner
   * @param {Viewer} viewer
   * @param {Preview} preview
   */
  constructor(planner, viewer, preview) {
    this.#planner = planner;
    this.#viewer = viewer;
    this.#preview = preview;
    this.#question = new Question(planner);
    viewer.overlays.push(areaLayer(() => (this.#form.hidden ? null : this.#question.circle)));
    find("#optimiser-close").addEventListener("click", () => {
      this.#setOpen(false);
      this.#opener.focus();
    });
    this.#form.addEventListener("input", () => this.#show());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (planner.map && !this.#isBusy) this.#run();
    });
    planner.addEventListener("map", () => this.#reset());
    planner.addEventListener("change", () => this.#show());
    preview.addEventListener("saved", () => this.#setOpen(false));
    this.#reset();
  }

  #reset() {
    this.#question.listStarts();
    this.#clearProblems();
    this.#show();
  }

  open() {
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

  #clearProblems() {
    this.#problem.textContent = "";
    showFieldErrors(this.#form, {});
  }

  #show() {
    this.#question.showFields();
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
    wait.scrollIntoView({ block: "nearest" });
    announce(wait.textContent ?? "");
  }

  /** @param {string} text */
  #complain(text) {
    this.#problem.textContent = text;
    this.#problem.scrollIntoView({ block: "nearest" });
  }

  async #run() {
    const { mapId, plan, placements, layout } = this.#planner;
    const addsToPlan = this.#keep.checked && placements.length > 0;
    const { start, circle } = this.#question;
    this.#clearProblems();
    try {
      const body = {
        ...this.#question.body(addsToPlan ? placements.length : 0),
        ...(addsToPlan && { plan: plan?.id }),
      };
      this.#setBusy(true);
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
        return this.#complain(whyEmpty(answer, body));
      }
      const most = Number(find("#optimiser-counts").dataset.most);
      if (answer.placements.length > most) {
        const text = gettext(
          "More than %(most)s extractors repay here. Give counts, or choose a start.",
          { most: formatNumber(most) },
        );
        throw invalid("extractors", text);
      }
      const found = inUsefulOrder(answer.placements, this.#planner.types, start);
      this.#preview.show({ ...answer, placements: found, addsToPlan });
      const area = circle ?? (start && circleAround([start, ...found]));
      // The preview's card may have shrunk the map, and the ResizeObserver would fire too late.
      this.#viewer.resize();
      this.#viewer.move((camera) => (area ? camera.frame(area) : camera.fit()));
    } catch (error) {
      if (error instanceof ApiError && showFieldErrors(this.#form, error.errors)) return;
      this.#complain(causeOf(error));
    } finally {
      this.#setBusy(false);
    }
  }
}

/** @param {import("../terrain.js").Point[]} points */
function circleAround(points) {
  const [[x, width], [y, height]] = [points.map(({ x }) => x), points.map(({ y }) => y)].map(
    (all) => {
      const [least, most] = [Math.min(...all), Math.max(...all)];
      return [(least + most) / 2, most - least];
    },
  );
  return { x, y, radius: Math.max(width, height) / 2 + MARGIN_CELLS };
}

/** @type {(answer: { optimal: boolean }, asked: { horizon_seconds?: number, plan?: string }) => string} */
function whyEmpty({ optimal }, { horizon_seconds, plan }) {
  if (!optimal) return gettext("The search ran out of time. Try a smaller area.");
  if (plan && horizon_seconds) {
    return gettext(
      "Your plan leaves no spot there that repays in that time. To start afresh, untick the box above.",
    );
  }
  return horizon_seconds
    ? gettext(
        "No free spot there repays an extractor in that time. Try a longer time or a wider area.",
      )
    : gettext("None of these extractors fits there. Try another type or a wider area.");
}
