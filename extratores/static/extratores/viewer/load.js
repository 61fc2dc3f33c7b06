// Fetches what a real map has beyond its metal.

import { get } from "../../tabuleiro/api.js";
import { Terrain } from "../terrain.js";

/** @import { MapData, Relief } from "../terrain.js" */

/** @param {MapData & { id: string, has_relief: boolean }} map as the API gives it */
export async function loadTerrain(map) {
  const packed = map.has_relief ? await get(`extratores/maps/${map.id}/relief/`) : null;
  return new Terrain(map, await unpackRelief(packed));
}

/**
 * @param {{ width: number, height: number, sea_level: number, heights: string, obstacles: string } | null} packed
 * @returns {Promise<Relief | null>}
 */
export async function unpackRelief(packed) {
  if (!packed) return null;
  const [heights, obstacles] = await Promise.all([packed.heights, packed.obstacles].map(inflate));
  const { width, height, sea_level: seaLevel } = packed;
  return { width, height, seaLevel, heights, obstacles };
}

/** @param {string} base64 of zlib */
async function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
