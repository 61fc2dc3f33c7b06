// One's plans on one map, as the server last gave them, and the requests that change them.
// These routes take no Idempotency-Key, so each write can itself be repeated after a lost answer.

import { ApiError, everyPage, get, post, request } from "../../tabuleiro/api.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { session } from "../../tabuleiro/storage.js";

/** @import { Point } from "../terrain.js" */
/** @import { Placement, Plan, Spot, Type } from "../viewer/plan.js" */

const OPEN_PLAN = "tabuleiro.extratores.plan";

export class Plans {
  /** @type {Plan[]} */
  all = [];
  /** @type {Plan | undefined} none is stored until there is something to keep */
  current;
  /** @type {Map<string, string>} the name of each plan asked for in vain, by its placements */
  #unanswered = new Map();
  #mapId;
  #types;

  /**
   * @param {string} mapId
   * @param {Record<string, Type>} types gains any that staff added after the page was loaded
   */
  constructor(mapId, types) {
    this.#mapId = mapId;
    this.#types = types;
  }

  get placements() {
    return this.current?.placements ?? [];
  }

  /** The first "Plan N" that is not taken. */
  get nextName() {
    for (let number = 1; ; number++) {
      const name = gettext("Plan %(number)s", { number });
      if (!this.all.some((plan) => plan.name === name)) return name;
    }
  }

  /** @param {Spot} spot */
  holds(spot) {
    return this.#at(spot)?.type === spot.type;
  }

  async load() {
    this.all = await this.#list();
    this.open(session.get(OPEN_PLAN));
  }

  /** @param {string | null} planId */
  open(planId) {
    this.current = this.all.find(({ id }) => id === planId) ?? this.all[0];
    session.set(OPEN_PLAN, this.current?.id ?? null);
  }

  /** @param {Spot[]} [placements] */
  async create(placements = []) {
    const key = JSON.stringify(placements);
    const askedAs = this.#unanswered.get(key);
    const made = (askedAs ? await this.#list() : []).find(
      (plan) =>
        plan.name === askedAs &&
        plan.placements.length === placements.length &&
        !this.all.some(({ id }) => id === plan.id),
    );
    const name = this.nextName;
    this.#unanswered.set(key, name);
    const plan = made ?? (await post("extratores/plans/", { map: this.#mapId, name, placements }));
    this.#unanswered.delete(key);
    this.all.unshift(plan);
    this.open(plan.id);
  }

  /** @param {{ name?: string, controller?: string }} changes */
  async edit(changes) {
    await this.#keep(await request("PATCH", await this.#route(), changes));
  }

  /** @param {boolean} isShared */
  async share(isShared) {
    await request(isShared ? "POST" : "DELETE", `${await this.#route()}share/`);
  }

  async delete() {
    if (!this.current) return;
    await discard(await this.#route());
    this.#forget();
  }

  async refresh() {
    if (!this.current) return;
    try {
      await this.#keep(await get(await this.#route()));
    } catch (error) {
      if (!isGone(error)) throw error;
      this.#forget();
    }
  }

  /**
   * @param {Spot} spot
   * @returns {Promise<Placement>}
   */
  async add({ type, x, y }) {
    const present = this.#at({ x, y });
    if (present?.type === type) return present;
    const placement = await post(`${await this.#route()}placements/`, { type, x, y });
    this.placements.push(placement);
    return placement;
  }

  /** @param {Spot[]} spots */
  async addAll(spots) {
    const placements = spots.filter((spot) => !this.holds(spot));
    if (placements.length) await post(`${await this.#route()}placements/batch/`, { placements });
  }

  /** @param {Point} spot */
  async take(spot) {
    const placement = this.#at(spot);
    if (placement) await discard(`${await this.#route()}placements/${placement.id}/`);
  }

  /**
   * @param {Placement} placement
   * @returns {Promise<Placement | null>} null if it is gone, or was placed again already
   */
  async placeAgain({ id }) {
    if (!this.placements.some((placement) => placement.id === id)) return null;
    return post(`${await this.#route()}placements/${id}/place-again/`);
  }

  /** @param {Point} spot */
  #at({ x, y }) {
    return this.placements.find((placement) => placement.x === x && placement.y === y);
  }

  async #route() {
    if (!this.current) await this.create();
    return `extratores/plans/${this.current?.id}/`;
  }

  /** @returns {Promise<Plan[]>} */
  async #list() {
    const plans = await everyPage(`extratores/plans/?map=${this.#mapId}`);
    await this.#learnTypes(plans);
    return plans;
  }

  /** @param {Plan} plan */
  async #keep(plan) {
    await this.#learnTypes([plan]);
    this.all = this.all.map((old) => (old.id === plan.id ? plan : old));
    this.current = plan;
  }

  #forget() {
    this.all = this.all.filter((plan) => plan !== this.current);
    this.open(null);
  }

  /** @param {Plan[]} plans */
  async #learnTypes(plans) {
    if (plans.every((plan) => plan.placements.every(({ type }) => type in this.#types))) return;
    for (const type of await everyPage("extratores/types/")) this.#types[type.slug] = type;
  }
}

/** @param {unknown} error */
const isGone = (error) => error instanceof ApiError && error.status === 404;

/** @param {string} route of something that may be gone already */
async function discard(route) {
  try {
    await request("DELETE", route);
  } catch (error) {
    if (!isGone(error)) throw error;
  }
}
