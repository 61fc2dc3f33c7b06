// Puts the planner's page together.

import { offlineError } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { explain } from "../../tabuleiro/notices.js";
import { followSignIn } from "../../tabuleiro/page-account.js";
import { awaitedLayer, extractorLayer } from "../viewer/overlays.js";
import { extractorOf, typesOnPage } from "../viewer/plan.js";
import { Viewer } from "../viewer/viewer.js";
import { Aim } from "./aim.js";
import { bindKeys, bindPointer } from "./controls.js";
import { bindMapChoice } from "./map-choice.js";
import { bindPlanPanel } from "./plan-panel.js";
import { Planner } from "./planner.js";
import { Preview } from "./preview.js";
import { bindSharing } from "./sharing.js";
import { bindSimulation } from "./simulation.js";

const planner = new Planner(typesOnPage());
const viewer = new Viewer(find("#map-viewer"));
/** @type {import("../viewer/overlays.js").Extractor[]} */
let extractors = [];

viewer.overlays.push(extractorLayer(() => (preview.hidesPlan ? [] : extractors)));
viewer.overlays.push(awaitedLayer(planner.awaited));
planner.addEventListener("asked", () => viewer.redraw());
const aim = new Aim(planner, viewer);
const preview = new Preview(planner, viewer, aim);
bindPointer(planner, viewer, aim);
bindKeys(planner, viewer, aim);
bindPlanPanel(planner, aim);
bindSharing(planner);
bindSimulation(planner);
bindMapChoice(planner, viewer, aim);
followSignIn();

/** @type {import("./optimiser.js").Optimiser | undefined} fetched when first asked for */
let optimiser;
find("#optimiser-open").addEventListener("click", async () => {
  const module = await import("./optimiser.js").catch(() => explain(offlineError()));
  if (!module) return;
  optimiser ??= new module.Optimiser(planner, viewer, preview);
  optimiser.open();
});

planner.addEventListener("ground", () => planner.terrain && viewer.show(planner.terrain));
document.addEventListener("visibilitychange", () => document.hidden || planner.catchUp());

planner.addEventListener("change", () => {
  extractors = planner.placements.map((placement) => ({
    ...extractorOf(placement, planner.types[placement.type]),
    isFlagged: planner.changedIncome(placement) !== null,
  }));
});
