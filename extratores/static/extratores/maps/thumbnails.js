// A small picture on each map's card, fetched when the card comes into view.

import { ApiError, get } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { Terrain } from "../terrain.js";
import { heatBitmap } from "../viewer/heat.js";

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
    const bitmap = heatBitmap(new Terrain(await get(`extratores/maps/${card.dataset.map}/`)));
    const canvas = find("canvas", HTMLCanvasElement, card);
    const scale = canvas.width / Math.max(bitmap.width, bitmap.height);
    const [width, height] = [bitmap.width * scale, bitmap.height * scale];
    const [x, y] = [(canvas.width - width) / 2, (canvas.height - height) / 2];
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.imageSmoothingEnabled = scale < 1;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, x, y, width, height);
  } catch (error) {
    // The card does its job without a picture.
    if (!(error instanceof ApiError)) throw error;
  }
}
