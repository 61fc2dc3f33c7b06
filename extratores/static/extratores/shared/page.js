// Someone's plan, to look at.

import { get } from "../../tabuleiro/api.js";
import { element, find, pageData } from "../../tabuleiro/dom.js";
import { explain } from "../../tabuleiro/notices.js";
import { followSignIn } from "../../tabuleiro/page-account.js";
import { formatMetal } from "../amounts.js";
import { Terrain } from "../terrain.js";
import { unpackRelief } from "../viewer/load.js";
import { extractorLayer, outlineLayer } from "../viewer/overlays.js";
import { downloadPicture } from "../viewer/picture.js";
import { extractorOf, factorOf, placementButton, showTotals, typesOnPage } from "../viewer/plan.js";
import { followPointer, panWithArrows } from "../viewer/pointer.js";
import { Viewer } from "../viewer/viewer.js";

/** @import { Placement, Plan } from "../viewer/plan.js" */

const types = typesOnPage();
const viewer = new Viewer(find("#map-viewer"));
/** @type {import("../viewer/overlays.js").Outline | null} */
let outline = null;

/** @type {(placement: Placement, factor: string) => void} */
function pointOut({ x, y, size, income }, factor) {
  outline = { x, y, width: size, height: size, label: formatMetal(income, factor) };
  viewer.move((camera) => camera.closeIn({ x: x + size / 2, y: y + size / 2 }));
  viewer.surface.scrollIntoView({ block: "nearest" });
}

/** @type {(plan: Plan, terrain: Terrain, mapName: string) => void} */
function show(plan, terrain, mapName) {
  const extractors = plan.placements.map((one) => extractorOf(one, types[one.type]));
  viewer.overlays = [extractorLayer(() => extractors), outlineLayer(() => outline)];
  viewer.show(terrain);
  showTotals(plan);
  const factor = factorOf(plan);
  const rows = plan.placements.map((one) => {
    const button = placementButton(one, types[one.type], factor, () => pointOut(one, factor));
    return element("li", {}, button);
  });
  find("#placements").replaceChildren(...rows);
  find("#plan-empty").hidden = rows.length > 0;
  const download = find("#export-png", HTMLButtonElement);
  download.addEventListener("click", () => downloadPicture(terrain, plan, mapName));
  download.disabled = false;
}

async function load() {
  try {
    const { plan, map, relief } = await get(`extratores/shared-plans/${pageData("token")}/`);
    show(plan, new Terrain(map, await unpackRelief(relief)), map.name);
  } catch (error) {
    explain(error, load);
  }
}

followSignIn();
followPointer(viewer, {});
panWithArrows(viewer);
load();
