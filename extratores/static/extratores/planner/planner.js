// The open map and its plans, kept in step with the server.
// It fires "map" on opening one, "asked" when a footprint begins to await the server, "failure"
// when a step fails, and "change" after every step.

import { ApiError, get, post, request } from "../../tabuleiro/api.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce } from "../../tabuleiro/notices.js";
import { session } from "../../tabuleiro/storage.js";
import { formatMetal, millionths } from "../amounts.js";
import { overlaps } from "../terrain.js";
import { loadTerrain } from "../viewer/load.js";
import { Queue } from "./queue.js";
import { discard, everyPage, isGone } from "./requests.js";

/** @import { Footprint, Point, Terrain } from "../terrain.js" */
/**
 * @typedef {{ slug: string, name: string, size: number, rate: string, metal_cost: number, dish_factor: number }} Type
 * @typedef {Point & { type: string }} Spot
 * @typedef {Spot & Footprint & { id: string, sum: number, income: string, metal_cost: number, payback_seconds: number }} Placement
 * @typedef {{ id: string, name: string, controller: string, placements: Placement[], income: string, energy: number, share_url: string | null }} Plan
 */

const OPEN_PLAN = "tabuleiro.extratores.plan";

export class Planner extends EventTarget {
  /** @type {{ id: string, name: string } | null} */
  map = null;
  /** @type {Terrain | null} */
  terrain = null;
  /** @type {Plan[]} */
  plans = [];
  /** @type {Plan | undefined} none is stored until there is something to keep */
  plan;
  /** @type {Set<Footprint>} being placed or removed, until the queue has run out */
  awaited = new Set();
  /** @type {(() => Promise<unknown>)[]} */
  #undoSteps = [];
  /** @type {Queue} */
  #queue = new Queue((name) => {
    if (this.#queue.isEmpty) this.awaited.clear();
    this.dispatchEvent(new Event(name));
  });

  /** @param {Type[]} types */
  constructor(types) {
    super();
    this.types = Object.fromEntries(types.map((type) => [type.slug, type]));
  }

  get placements() {
    return this.plan?.placements ?? [];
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
      const [map, plans] = await Promise.all([
        get(`extratores/maps/${mapId}/`),
        everyPage(`extratores/plans/?map=${mapId}`),
      ]);
      await this.#learnTypes(plans);
      Object.assign(this, { map, plans, terrain: await loadTerrain(map) });
      this.#open(session.get(OPEN_PLAN));
      this.dispatchEvent(new Event("map"));
    });
  }

  /** @param {string} planId */
  openPlan(planId) {
    this.#queue.add(async () => this.#open(planId));
  }

  /**
   * @param {Spot[]} [spots]
   * @param {() => void} [done]
   */
  startPlan(spots, done) {
    const { mapId } = this;
    this.#queue.add(async () => {
      if (mapId !== this.mapId) return;
      await this.#create(spots);
      done?.();
    });
  }

  /** @param {boolean} isShared */
  share(isShared) {
    this.#change(async () => {
      await request(isShared ? "POST" : "DELETE", `${await this.#route()}share/`);
    });
  }

  /** @param {{ name?: string, controller?: string }} changes */
  editPlan(changes) {
    this.#queue.add(async () => this.#keep(await request("PATCH", await this.#route(), changes)));
  }

  deletePlan() {
    this.#queue.add(async () => {
      if (!this.plan) return;
      await discard(await this.#route());
      this.#forgetPlan();
    });
  }

  /** @param {Spot} spot */
  place(spot) {
    this.#change(async () => {
      // A double click, or a repeat of a request whose answer was lost.
      if (this.#at(spot)?.type === spot.type) return;
      await this.#add(spot);
      this.#undoSteps.push(() => this.#take(spot));
    });
    this.#markAwaited({ ...spot, size: this.types[spot.type].size });
  }

  /**
   * @param {Spot[]} spots
   * @param {() => void} done
   */
  placeAll(spots, done) {
    this.#change(async () => {
      const placements = spots.filter((spot) => this.#at(spot)?.type !== spot.type);
      if (placements.length) await post(`${await this.#route()}placements/batch/`, { placements });
      this.#undoSteps.push(async () => {
        for (const spot of spots) await this.#take(spot);
      });
      done();
    });
  }

  /** @param {Placement} placement */
  remove(placement) {
    this.#change(async () => {
      if (await this.#take(placement)) this.#undoSteps.push(() => this.#add(placement));
    });
    this.#markAwaited(placement);
  }

  /** @param {Placement} placement */
  placeAgain({ id }) {
    this.#change(async () => {
      if (!this.placements.some((placement) => placement.id === id)) return;
      this.#announce(await post(`${await this.#route()}placements/${id}/place-again/`));
    });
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

  /** @param {Spot} spot */
  async #add({ type, x, y }) {
    const placement = await post(`${await this.#route()}placements/`, { type, x, y });
    this.placements.push(placement);
    this.#announce(placement);
  }

  /** @param {Point} spot */
  async #take(spot) {
    const placement = this.#at(spot);
    if (!placement) return false;
    await discard(`${await this.#route()}placements/${placement.id}/`);
    announce(gettext("Extractor removed."));
    return true;
  }

  /** @param {Point} spot */
  #at({ x, y }) {
    return this.placements.find((placement) => placement.x === x && placement.y === y);
  }

  /** @param {Placement} placement */
  #announce({ income }) {
    announce(gettext("Placed: %(income)s metal per second.", { income: formatMetal(income) }));
  }

  async #route() {
    if (!this.plan) await this.#create();
    return `extratores/plans/${this.plan?.id}/`;
  }

  /** The first "Plan N" that is not taken. */
  get nextName() {
    for (let number = 1; ; number++) {
      const name = gettext("Plan %(number)s", { number });
      if (!this.plans.some((plan) => plan.name === name)) return name;
    }
  }

  /** @param {Spot[]} [placements] */
  async #create(placements) {
    const plan = await post("extratores/plans/", {
      map: this.mapId,
      name: this.nextName,
      placements,
    });
    this.plans.unshift(plan);
    this.#open(plan.id);
  }

  /** @param {string | null} planId */
  #open(planId) {
    this.plan = this.plans.find(({ id }) => id === planId) ?? this.plans[0];
    this.#undoSteps = [];
    session.set(OPEN_PLAN, this.plan?.id ?? null);
  }

  /** @param {Plan} plan */
  async #keep(plan) {
    await this.#learnTypes([plan]);
    this.plans = this.plans.map((old) => (old.id === plan.id ? plan : old));
    this.plan = plan;
  }

  /** @param {Plan[]} plans may hold a type that staff added after the page was loaded */
  async #learnTypes(plans) {
    if (plans.every((plan) => plan.placements.every(({ type }) => type in this.types))) return;
    for (const type of await everyPage("extratores/types/")) this.types[type.slug] = type;
  }

  async #refresh() {
    if (!this.plan) return;
    try {
      await this.#keep(await get(await this.#route()));
    } catch (error) {
      if (!isGone(error)) throw error;
      this.#forgetPlan();
    }
  }

  #forgetPlan() {
    this.plans = this.plans.filter((plan) => plan !== this.plan);
    this.#open(null);
  }

  /**
   * Change the placements, then read the plan back: totals are the server's, and another tab may
   * have been at work.
   * @param {() => Promise<void>} step
   */
  #change(step) {
    const { mapId, plan } = this;
    let mayHaveCounted = false;
    this.#queue.add(async () => {
      // A step that waited, or is being retried, must not land on another plan.
      if (mapId !== this.mapId || (plan && plan.id !== this.plan?.id)) return;
      if (mayHaveCounted) await this.#refresh();
      mayHaveCounted = true;
      try {
        await step();
      } catch (error) {
        if (error instanceof ApiError && error.isRefusal) await this.#refresh();
        throw error;
      }
      this.#queue.addFirst(() => this.#refresh());
    });
  }
}
