// The server's draw, repeated here with every intermediate value kept.

import { validLayouts } from "../rules/layouts.js";
import { hmacSha256, sha256 } from "./sha256.js";

/** @typedef {{ serverSeed: string, clientSeed: string, mines: number }} Seeds */
/** @typedef {ReturnType<typeof redraw>} Draw */

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {number[]} bytes */
const hex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {Seeds} seeds */
export function redraw({ serverSeed, clientSeed, mines }) {
  const message = `${clientSeed}:${mines}`;
  const digest = hex(hmacSha256(utf8(serverSeed), utf8(message)));
  const number = BigInt(`0x${digest}`);
  const layouts = validLayouts(mines);
  const index = Number(number % BigInt(layouts.length));
  return {
    serverSeed,
    commitment: hex(sha256(utf8(serverSeed))),
    message,
    digest,
    number,
    count: layouts.length,
    index,
    layout: layouts[index],
  };
}
