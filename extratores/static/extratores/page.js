// Puts the planner's page together.

import { find, pageData } from "../tabuleiro/dom.js";
import { Aim } from "./planner/aim.js";
import { bindKeys, bindPointer } from "./planner/controls.js";
import { bindMapChoice } from "./planner/map-choice.js";
import { Optimiser } from "./planner/optimiser.js";
import { bindPlanPanel } from "./planner/plan-panel.js";
import { Planner } from "./planner/planner.js";
import { Preview } from "./planner/preview.js";
import { bindSharing } from "./planner/sharing.js";
import { bindSimulation } from "./planner/simulation.js";
import { awaitedLayer, extractorLayer } from "./viewer/overlays.js";
import { extractorOf } from "./viewer/plan.js";
import { Viewer } from "./viewer/viewer.js";

const planner = new Planner(pageData("extractor-types"));
const viewer = new Viewer(find("#map-viewer"));
/** @type {import("./viewer/overlays.js").Extractor[]} */
let extractors = [];

viewer.overlays.push(extractorLayer(() => (preview.hidesPlan ? [] : extractors)));
viewer.overlays.push(awaitedLayer(planner.awaited));
planner.addEventListener("asked", () => viewer.redraw());
const aim = new Aim(planner, viewer);
const preview = new Preview(planner, viewer, aim);
new Optimiser(planner, viewer, preview);
bindPointer(planner, viewer, aim);
bindKeys(planner, viewer, aim);
bindPlanPanel(planner, aim);
bindSharing(planner);
bindSimulation(planner);
bindMapChoice(planner, viewer, aim);

planner.addEventListener("change", () => {
  extractors = planner.placements.map((placement) => ({
    ...extractorOf(placement, planner.types[placement.type]),
    isFlagged: planner.changedIncome(placement) !== null,
  }));
});
