// A map as the server holds it, with the ETag that a later write must match.

import { request } from "../../tabuleiro/api.js";

/** @import { MapData } from "../terrain.js" */
/** @import { Version } from "./draft.js" */
/** @typedef {MapData & Version & { id: string, has_relief: boolean, etag: string }} StoredMap */

/**
 * @param {"GET" | "PATCH"} method
 * @param {string} mapId
 * @param {Partial<Version>} [changes]
 * @param {import("../../tabuleiro/api.js").Options} [options]
 * @returns {Promise<StoredMap>}
 */
export async function requestMap(method, mapId, changes, options) {
  let etag = "";
  const onHeaders = (/** @type {Headers} */ headers) => {
    etag = headers.get("ETag") ?? "";
  };
  const route = `extratores/maps/${mapId}/`;
  const map = await request(method, route, changes, { ...options, onHeaders });
  return { ...map, etag };
}
