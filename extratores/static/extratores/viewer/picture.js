// A plan on its whole map, as a PNG file with a caption.

import { element } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { factorLabel, formatMetal } from "../amounts.js";
import { Camera } from "./camera.js";
import { groundLayers } from "./ground.js";
import { extractorLayer } from "./overlays.js";
import { factorOf } from "./plan.js";

/** @import { Footprint, Terrain } from "../terrain.js" */

const LONG_SIDE = 1024;
const LEAST_SIDE = 480;
const CAPTION = 64;
const DENSITY = 2;
const KEPT_MS = 60_000;

/**
 * @param {Terrain} terrain
 * @param {{ name: string, controller: string, income: string, placements: Footprint[] }} plan
 * @param {string} mapName
 */
export function downloadPicture(terrain, plan, mapName) {
  const scale = LONG_SIDE / Math.max(terrain.width, terrain.height);
  const [width, height] = [terrain.width, terrain.height].map((cells) =>
    Math.max(LEAST_SIDE, Math.round(cells * scale)),
  );
  const camera = Object.assign(new Camera(), { map: terrain, view: { width, height } });
  camera.fit();
  const canvas = element("canvas", {
    width: width * DENSITY,
    height: (height + CAPTION) * DENSITY,
  });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(DENSITY, DENSITY);
  pen.fillStyle = "#0d0e15";
  pen.fillRect(0, 0, width, height + CAPTION);
  const still = plan.placements.map((one) => ({ ...one, turnsPerSecond: 0, isFlagged: false }));
  for (const layer of [...groundLayers(terrain), extractorLayer(() => still)]) {
    layer(pen, camera, camera.toScreen.bind(camera));
  }

  const income = gettext("%(metal)s metal/s", { metal: formatMetal(plan.income) });
  Object.assign(pen, { fillStyle: "#f0eef7", textAlign: "left", textBaseline: "top" });
  pen.font = "700 20px system-ui, sans-serif";
  pen.fillText(
    `${plan.name} · ${income}${factorLabel(factorOf(plan))}`,
    16,
    height + 4,
    width - 32,
  );
  pen.font = "15px system-ui, sans-serif";
  pen.fillText(`${mapName} · Tabuleiro`, 16, height + 32, width - 32);

  canvas.toBlob((blob) => {
    if (!blob) return;
    const href = URL.createObjectURL(blob);
    element("a", { href, download: `${plan.name}.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  });
}
