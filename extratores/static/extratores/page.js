// Puts the planner's page together.

import { find, pageData } from "../tabuleiro/dom.js";
import { Aim } from "./planner/aim.js";
import { bindKeys, bindPointer } from "./planner/controls.js";
import { bindPlanPanel } from "./planner/plan-panel.js";
import { Planner } from "./planner/planner.js";
import { bindSimulation } from "./planner/simulation.js";
import { extractorLayer } from "./viewer/overlays.js";
import { Viewer } from "./viewer/viewer.js";

// The game measures angles in these parts of a turn.
const TURN_PARTS = 65536;

const planner = new Planner(pageData("extractor-types"));
const viewer = new Viewer(find("#map-viewer"));
const mapChoice = find("#map-choice", HTMLSelectElement);
/** @type {import("./viewer/overlays.js").Extractor[]} */
let extractors = [];
let shownTerrain = planner.terrain;

viewer.overlays.push(extractorLayer(() => extractors));
const aim = new Aim(planner, viewer);
bindPointer(planner, viewer, aim);
bindKeys(planner, viewer, aim);
bindPlanPanel(planner, aim);
bindSimulation(planner);

planner.addEventListener("change", () => {
  extractors = planner.placements.map((placement) => ({
    ...placement,
    turnsPerSecond: (placement.sum * planner.types[placement.type].dish_factor) / TURN_PARTS,
    isFlagged: planner.changedIncome(placement) !== null,
  }));
  if (planner.mapId) mapChoice.value = planner.mapId;
  if (!planner.terrain || planner.terrain === shownTerrain) return;
  shownTerrain = planner.terrain;
  viewer.show(shownTerrain);
  aim.moveTo(null);
  history.replaceState(null, "", `?map=${planner.mapId}`);
});

const asked = new URLSearchParams(location.search).get("map");
for (const option of mapChoice.options) option.selected ||= option.value === asked;
mapChoice.addEventListener("change", () => planner.openMap(mapChoice.value));
planner.openMap(mapChoice.value);
