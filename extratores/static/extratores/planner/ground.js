// The open map and the extractor types, which may be edited while the planner is open.

import { everyPage, get } from "../../tabuleiro/api.js";
import { millionths } from "../amounts.js";
import { Terrain } from "../terrain.js";
import { loadTerrain } from "../viewer/load.js";

/** @import { MapData } from "../terrain.js" */
/** @import { Placement, Type } from "../viewer/plan.js" */

export class Ground {
  /** @type {Set<string>} ids of the placements that were made before the last reading */
  #older = new Set();
  #types;

  /**
   * @param {MapData & { id: string, name: string }} map
   * @param {Terrain} terrain
   * @param {Record<string, Type>} types kept up to date in place
   */
  constructor(map, terrain, types) {
    this.map = map;
    this.terrain = terrain;
    this.#types = types;
  }

  /** @type {(mapId: string, types: Record<string, Type>) => Promise<Ground>} */
  static async load(mapId, types) {
    const map = await get(`extratores/maps/${mapId}/`);
    return new Ground(map, await loadTerrain(map), types);
  }

  /**
   * What a placement would earn if placed again, or null if that is unchanged. Also null for one
   * made since the map was last read, as the page's copy of the map may be the outdated one.
   * @param {Placement} placement
   */
  changedIncome(placement) {
    return this.#older.has(placement.id) ? this.#otherIncome(placement) : null;
  }

  /** @param {Placement[]} placements */
  isInDoubt(placements) {
    return placements.some((one) => !this.#older.has(one.id) && this.#otherIncome(one) !== null);
  }

  /**
   * @param {Placement[]} placements known to exist by now
   * @returns {Promise<boolean>} whether anything had changed
   */
  async reread(placements) {
    const [map, types] = await Promise.all([
      get(`extratores/maps/${this.map.id}/`),
      everyPage("extratores/types/"),
    ]);
    const isNewRate = types.some(({ slug, rate }) => rate !== (this.#types[slug]?.rate ?? rate));
    const isNewMap = JSON.stringify(map) !== JSON.stringify(this.map);
    for (const type of types) this.#types[type.slug] = type;
    if (isNewMap) Object.assign(this, { map, terrain: new Terrain(map, this.terrain.relief) });
    for (const { id } of placements) this.#older.add(id);
    return isNewMap || isNewRate;
  }

  /** @param {Placement} placement */
  #otherIncome({ type, x, y, income }) {
    const { size, rate } = this.#types[type];
    if (!this.terrain.fits({ x, y, size })) return null;
    const today = millionths(rate) * BigInt(this.terrain.sum({ x, y, size }));
    return today === millionths(income) ? null : today;
  }
}
