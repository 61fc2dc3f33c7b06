// What the player does to the open map and plan: one step at a time, each of which can be undone.
// It fires "map" on opening one, "ground" when that was edited elsewhere, "asked" when a footprint
// begins to await the server, "failure" when a step fails, and "change" after every step.

import { ApiError, ignoreApiError, randomHex } from "../../tabuleiro/api.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce, toast } from "../../tabuleiro/notices.js";
import { formatMetal } from "../amounts.js";
import { overlaps } from "../terrain.js";
import { factorOf } from "../viewer/plan.js";
import { Ground } from "./ground.js";
import { Plans } from "./plans.js";
import { Queue } from "./queue.js";

/** @import { Footprint } from "../terrain.js" */
/** @import { Placement, Spot, Type } from "../viewer/plan.js" */

const DOUBLE_TAP_MS = 500;

export class Planner extends EventTarget {
  /** @type {Ground | null} */
  #ground = null;
  /** Until this time, another "New plan" counts as a double tap and is ignored. */
  #newPlanUntil = 0;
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

  get map() {
    return this.#ground?.map;
  }

  get terrain() {
    return this.#ground?.terrain;
  }

  get factor() {
    return factorOf(this.plan);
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

  /** The open plan's undo steps. Opening another plan clears them. */
  get #undoSteps() {
    const planId = this.plan?.id;
    if (planId !== this.#undoing.planId) this.#undoing = { planId, steps: [] };
    return this.#undoing.steps;
  }

  /** @param {Footprint} footprint */
  placementOn(footprint) {
    return this.placements.find((placement) => overlaps(placement, footprint));
  }

  /** @param {Placement} placement */
  changedIncome(placement) {
    return this.#ground?.changedIncome(placement) ?? null;
  }

  /** @param {string} mapId */
  openMap(mapId) {
    this.#queue.add(async () => {
      const plans = new Plans(mapId, this.types);
      [this.#ground] = await Promise.all([Ground.load(mapId, this.types), plans.load()]);
      this.plans = plans;
      this.dispatchEvent(new Event("map"));
      await this.#settleDoubt();
    });
  }

  /** Reads what was done elsewhere while the page was out of sight. */
  catchUp() {
    this.#queue.add(async () => {
      try {
        await this.plans.refresh();
        await this.#rereadGround();
      } catch (error) {
        // A background refresh fails silently. The next step reports its own failure.
        ignoreApiError(error);
      }
    });
  }

  /** @param {string} planId */
  openPlan(planId) {
    this.#queue.add(async () => {
      this.plans.open(planId);
      await this.#settleDoubt();
    });
  }

  startPlan() {
    const [{ mapId }, askedAt] = [this, performance.now()];
    this.#queue.add(async () => {
      if (mapId !== this.mapId || askedAt < this.#newPlanUntil) return;
      await this.plans.create();
      this.#newPlanUntil = Math.max(performance.now(), askedAt + DOUBLE_TAP_MS);
    });
  }

  /**
   * The new plan takes the open one's controller, so that it earns what the preview showed.
   * @param {Spot[]} spots
   * @param {() => void} done
   */
  saveAsPlan(spots, done) {
    const { mapId, plan } = this;
    this.#queue.add(async () => {
      if (mapId !== this.mapId) return;
      await this.plans.create(spots, plan?.controller);
      done();
      this.#queue.addFirst(() => this.#settleDoubt());
    });
  }

  /** @param {{ name?: string, controller?: string }} changes */
  editPlan(changes) {
    this.#onThisPlan(async () => {
      await this.plans.edit(changes);
      await this.#settleDoubt();
    });
  }

  deletePlan() {
    this.#onThisPlan(async () => {
      await this.plans.delete();
      this.#queue.addFirst(() => this.#settleDoubt());
    });
  }

  /** @param {boolean} isShared */
  share(isShared) {
    this.#change(() => this.plans.share(isShared));
  }

  /** @param {Spot} spot */
  place(spot) {
    const isDone = () => this.plans.holds(spot);
    this.#change(async (key) => {
      const placement = await this.plans.add(spot, key);
      this.#announcePlaced(placement);
      this.#undoSteps.push(() => this.#take(placement));
    }, isDone);
    this.#markAwaited({ ...spot, size: this.types[spot.type].size });
  }

  /**
   * @param {Spot[]} spots
   * @param {() => void} done
   */
  placeAll(spots, done) {
    this.#change(async (key) => {
      const added = await this.plans.addAll(spots, key);
      this.#undoSteps.push(async () => {
        for (const placement of added) await this.#take(placement);
      });
      done();
    });
  }

  /** @param {Placement} placement */
  remove(placement) {
    this.#displace(placement, async () => void (await this.#take(placement)));
    this.#markAwaited(placement);
  }

  /** @param {Placement} placement */
  placeAgain(placement) {
    this.#displace(placement, async (key) => {
      const successor = await this.plans.placeAgain(placement, key);
      this.#announcePlaced(successor);
      return successor;
    });
  }

  /**
   * Removes or replaces a placement. Undo restores it with its old income and position in the list.
   * @param {Placement} placement
   * @param {(key: string) => Promise<Placement | undefined>} step gives its successor, if any
   */
  #displace(placement, step) {
    /** @type {string | null} the snapshot, reused on a retry: the placement may be gone by then */
    let kept = null;
    const isDone = () => !this.plans.has(placement);
    this.#change(async (key) => {
      kept ??= await this.plans.snapshot(placement);
      const snapshot = kept;
      if (!snapshot) return;
      const successor = await step(key);
      this.#undoSteps.push(async () =>
        this.#announcePlaced(await this.plans.restore(snapshot, successor)),
      );
    }, isDone);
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

  async #settleDoubt() {
    if (this.#ground?.isInDoubt(this.placements)) await this.#rereadGround();
  }

  async #rereadGround() {
    if (!(await this.#ground?.reread(this.placements))) return;
    this.dispatchEvent(new Event("ground"));
    toast(gettext("The map or a unit was changed elsewhere. This page has caught up."));
  }

  /** @param {Placement} placement */
  #announcePlaced(placement) {
    const income = formatMetal(placement.income, this.factor);
    announce(gettext("Placed: %(income)s metal per second.", { income }));
  }

  /** @param {Placement} placement */
  async #take(placement) {
    await this.plans.take(placement);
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
      this.#queue.addFirst(async () => {
        await this.plans.refresh();
        await this.#settleDoubt();
      });
    });
  }
}
