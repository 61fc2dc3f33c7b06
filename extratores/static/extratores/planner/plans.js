// One's plans on one map, as the server last gave them, and the requests that change them.

import { everyPage, get, post, request } from "../../tabuleiro/api.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { session } from "../../tabuleiro/storage.js";
import { Creations, discard, isGone } from "../requests.js";

/** @import { Point } from "../terrain.js" */
/** @import { Placement, Plan, Spot, Type } from "../viewer/plan.js" */

export const OPEN_PLAN = "tabuleiro.extratores.plan";

export class Plans {
  /** @type {{ id: string, name: string }[]} only the open one is fetched whole */
  all = [];
  /** @type {Plan | undefined} none is stored until there is something to keep */
  current;
  #creations = new Creations();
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

  /** @param {Placement} placement */
  has({ id }) {
    return this.placements.some((placement) => placement.id === id);
  }

  async load() {
    this.all = await everyPage(`extratores/plans/summaries/?map=${this.#mapId}`);
    await this.open(session.get(OPEN_PLAN));
  }

  /** @type {(planId: string | null) => Promise<void>} */
  async open(planId) {
    const wanted = this.all.find(({ id }) => id === planId) ?? this.all[0];
    if (!wanted) return this.#show(undefined);
    try {
      await this.#keep(await get(`extratores/plans/${wanted.id}/`));
    } catch (error) {
      if (!isGone(error)) throw error;
      await this.#forget(wanted.id);
    }
  }

  /**
   * @param {Spot[]} [placements]
   * @param {string} [controller]
   */
  async create(placements = [], controller = undefined) {
    const body = { map: this.#mapId, name: this.nextName, placements, controller };
    const plan = await this.#creations.post("extratores/plans/", body, placements);
    this.all.unshift(plan);
    this.#show(plan);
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
    await this.#forget(this.current.id);
  }

  async refresh() {
    if (this.current) await this.open(this.current.id);
  }

  /**
   * @param {Spot} spot
   * @param {string} key
   * @returns {Promise<Placement>}
   */
  async add({ type, x, y }, key) {
    const placement = await post(`${await this.#route()}placements/`, { type, x, y }, { key });
    if (!this.has(placement)) this.placements.push(placement);
    return placement;
  }

  /** @type {(spots: Spot[], key: string) => Promise<Placement[]>} */
  async addAll(spots, key) {
    const route = `${await this.#route()}placements/batch/`;
    await this.#keep(await post(route, { placements: spots }, { key }));
    return spots.flatMap((spot) => this.#at(spot) ?? []);
  }

  /** @param {Placement} placement */
  async take({ id }) {
    await discard(`${await this.#route()}placements/${id}/`);
  }

  /** @type {(placement: Placement) => Promise<string | null>} null when it is gone already */
  async snapshot({ id }) {
    try {
      return (await get(`${await this.#route()}placements/${id}/snapshot/`)).snapshot;
    } catch (error) {
      if (isGone(error)) return null;
      throw error;
    }
  }

  /** @type {(snapshot: string, replacing?: Placement) => Promise<Placement>} */
  async restore(snapshot, replacing) {
    const body = { snapshot, replacing: replacing?.id };
    return post(`${await this.#route()}placements/restore/`, body);
  }

  /** @type {(placement: Placement, key: string) => Promise<Placement>} */
  async placeAgain({ id }, key) {
    return post(`${await this.#route()}placements/${id}/place-again/`, undefined, { key });
  }

  /** @param {Point} spot */
  #at({ x, y }) {
    return this.placements.find((placement) => placement.x === x && placement.y === y);
  }

  async #route() {
    if (!this.current) await this.create();
    return `extratores/plans/${this.current?.id}/`;
  }

  /** @param {Plan} plan */
  async #keep(plan) {
    await this.#learnTypes(plan);
    this.all = this.all.map((old) => (old.id === plan.id ? plan : old));
    this.#show(plan);
  }

  /** @param {Plan | undefined} plan */
  #show(plan) {
    this.current = plan;
    session.set(OPEN_PLAN, plan?.id ?? null);
  }

  /** @param {string} planId */
  async #forget(planId) {
    this.all = this.all.filter(({ id }) => id !== planId);
    if (this.current?.id === planId) this.#show(undefined);
    await this.open(this.current?.id ?? null);
  }

  /** @param {Plan} plan */
  async #learnTypes(plan) {
    if (plan.placements.every(({ type }) => type in this.#types)) return;
    for (const type of await everyPage("extratores/types/")) this.#types[type.slug] = type;
  }
}
