// A small picture on each map's card, fetched when the card comes into view.

import { get, ignoreApiError } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { Camera } from "../viewer/camera.js";
import { groundLayers } from "../viewer/ground.js";
import { loadTerrain } from "../viewer/load.js";

// One at a time, so that a page of large maps holds up no other request.
let queue = Promise.resolve();

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !(target instanceof HTMLElement)) continue;
    watcher.unobserve(target);
    queue = queue.then(() => paint(target));
  }
});

export function watchThumbnails() {
  watcher.disconnect();
  for (const card of document.querySelectorAll(".map-card")) watcher.observe(card);
}

/** @param {HTMLElement} card */
async function paint(card) {
  if (!card.isConnected) return;
  try {
    const terrain = await loadTerrain(await get(`extratores/maps/${card.dataset.map}/`));
    const canvas = find("canvas", HTMLCanvasElement, card);
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const camera = new Camera();
    camera.map = terrain;
    camera.resize({ width: canvas.width, height: canvas.height });
    camera.fit();
    terrain.starts = [];
    for (const layer of groundLayers(terrain)) layer(pen, camera, camera.toScreen.bind(camera));
  } catch (error) {
    // The card does its job without a picture.
    ignoreApiError(error);
  }
}
