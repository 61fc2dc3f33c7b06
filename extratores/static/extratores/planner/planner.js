// What the player does to the open map and plan: one step at a time, each of which can be undone.
// It fires "map" on opening one, "asked" when a footprint begins to await the server, "failure"
// when a step fails, and "change" after every step.

import { ApiError, get, randomHex } from "../../tabuleiro/api.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce } from "../../tabuleiro/notices.js";
import { formatMetal, millionths } from "../amounts.js";
import { overlaps } from "../terrain.js";
import { loadTerrain } from "../viewer/load.js";
import { Plans } from "./plans.js";
import { Queue } from "./queue.js";

/** @import { Footprint, Terrain } from "../terrain.js" */
/** @import { Placement, Spot, Type } from "../viewer/plan.js" */

export class Planner extends EventTarget {
  /** @type {{ id: string, name: string } | null} */
  map = null;
  /** @type {Terrain | null} */
  terrain = null;
  /** @type {Set<Footprint>} being placed or removed, until the queue has run out */
  awaited = new Set();
  /** @type {{ planId?: string, steps: (() => Promise<unknown>)[] }} */
  #undoing = { steps: [] };
  /** @type {Queue} */
  #queue = new Queue((name) => {
    if (this.#queue.isEmpty) this.awaited.clear();
    this.dispatchEvent(new Event(name));
  });

  /** @param {Record<string, Type>} types by slug */
  constructor(types) {
    super();
    this.types = types;
    this.plans = new Plans("", types);
  }

  get plan() {
    return this.plans.current;
  }

  get placements() {
    return this.plans.placements;
  }

  get mapId() {
    return this.map?.id ?? "";
  }

  /** Differs whenever the open plan holds other extractors. */
  get layout() {
    return this.placements.map(({ id }) => id).join();
  }

  get canUndo() {
    return this.#undoSteps.length > 0;
  }

  /** Opening another plan drops them. */
  get #undoSteps() {
    const planId = this.plan?.id;
    if (planId !== this.#undoing.planId) this.#undoing = { planId, steps: [] };
    return this.#undoing.steps;
  }

  /** @param {Footprint} footprint */
  placementOn(footprint) {
    return this.placements.find((placement) => overlaps(placement, footprint));
  }

  /**
   * What a placement would earn if placed today, or null when that is what it earns.
   * @param {Placement} placement
   */
  changedIncome({ type, x, y, income }) {
    const { size, rate } = this.types[type];
    if (!this.terrain?.fits({ x, y, size })) return null;
    const today = millionths(rate) * BigInt(this.terrain.sum({ x, y, size }));
    return today === millionths(income) ? null : today;
  }

  /** @param {string} mapId */
  openMap(mapId) {
    this.#queue.add(async () => {
      const plans = new Plans(mapId, this.types);
      const [map] = await Promise.all([get(`extratores/maps/${mapId}/`), plans.load()]);
      Object.assign(this, { map, plans, terrain: await loadTerrain(map) });
      this.dispatchEvent(new Event("map"));
    });
  }

  /** @param {string} planId */
  openPlan(planId) {
    this.#queue.add(async () => this.plans.open(planId));
  }

  /**
   * @param {Spot[]} [spots]
   * @param {() => void} [done]
   */
  startPlan(spots, done) {
    const { mapId } = this;
    this.#queue.add(async () => {
      if (mapId !== this.mapId) return;
      await this.plans.create(spots);
      done?.();
    });
  }

  /** @param {{ name?: string, controller?: string }} changes */
  editPlan(changes) {
    this.#onThisPlan(() => this.plans.edit(changes));
  }

  deletePlan() {
    this.#onThisPlan(() => this.plans.delete());
  }

  /** @param {boolean} isShared */
  share(isShared) {
    this.#change(() => this.plans.share(isShared));
  }

  /** @param {Spot} spot */
  place(spot) {
    const isDone = () => this.plans.holds(spot);
    this.#change(async (key) => {
      await this.#add(spot, key);
      this.#undoSteps.push(() => this.#take(spot));
    }, isDone);
    this.#markAwaited({ ...spot, size: this.types[spot.type].size });
  }

  /**
   * @param {Spot[]} spots
   * @param {() => void} done
   */
  placeAll(spots, done) {
    this.#change(async (key) => {
      await this.plans.addAll(spots, key);
      this.#undoSteps.push(async () => {
        for (const spot of spots) await this.#take(spot);
      });
      done();
    });
  }

  /** @param {Placement} placement */
  remove(placement) {
    const isDone = () => !this.plans.holds(placement);
    this.#change(async (key) => {
      await this.#take(placement);
      this.#undoSteps.push(() => this.#add(placement, key));
    }, isDone);
    this.#markAwaited(placement);
  }

  /** @param {Placement} placement */
  placeAgain(placement) {
    const isDone = () => !this.plans.has(placement);
    this.#change(
      async (key) => announcePlaced(await this.plans.placeAgain(placement, key)),
      isDone,
    );
  }

  undo() {
    this.#change(async () => {
      const step = this.#undoSteps.pop();
      try {
        await step?.();
      } catch (error) {
        if (step && error instanceof ApiError && !error.isRefusal) this.#undoSteps.push(step);
        throw error;
      }
    });
  }

  /** @param {Footprint} footprint */
  #markAwaited(footprint) {
    this.awaited.add(footprint);
    this.dispatchEvent(new Event("asked"));
  }

  /** @type {(spot: Spot, key: string) => Promise<void>} */
  async #add(spot, key) {
    announcePlaced(await this.plans.add(spot, key));
  }

  /** @param {Spot} spot */
  async #take(spot) {
    await this.plans.take(spot);
    announce(gettext("Extractor removed."));
  }

  /**
   * A step that waited, or is being retried, must not land on another plan.
   * @param {() => Promise<void>} step
   */
  #onThisPlan(step) {
    let { mapId, plan } = this;
    this.#queue.add(async () => {
      if (mapId !== this.mapId || (plan && plan.id !== this.plan?.id)) return;
      await step().finally(() => {
        plan ??= this.plan;
      });
    });
  }

  /**
   * Change the placements, then read the plan back: totals are the server's, and another tab may
   * have been at work.
   * @param {(key: string) => Promise<void>} step gets the same Idempotency-Key on every try
   * @param {() => boolean} [isDone] true skips the step, as for the second half of a double click
   */
  #change(step, isDone) {
    const key = randomHex();
    let hasStarted = false;
    this.#onThisPlan(async () => {
      if (!hasStarted && isDone?.()) return;
      hasStarted = true;
      try {
        await step(key);
      } catch (error) {
        if (error instanceof ApiError && error.isRefusal) await this.plans.refresh();
        throw error;
      }
      this.#queue.addFirst(() => this.plans.refresh());
    });
  }
}

/** @param {Placement} placement */
function announcePlaced({ income }) {
  announce(gettext("Placed: %(income)s metal per second.", { income: formatMetal(income) }));
}
