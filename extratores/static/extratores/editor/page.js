// Puts the editor's page together.

import { causeOf, get } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { Terrain } from "../terrain.js";
import { loadTerrain } from "../viewer/load.js";
import { Viewer } from "../viewer/viewer.js";
import { Controls } from "./controls.js";
import { Draft } from "./draft.js";
import { bindFields } from "./fields.js";
import { clearProblem, showProblem } from "./problem.js";
import { Saving } from "./saving.js";

// Repainting a large map takes longer than a key takes to repeat. Meanwhile the outline moves.
const REPAINT_AFTER_MS = 100;

const editor = find("#editor", HTMLFieldSetElement);
const viewer = new Viewer(find("#map-viewer"));

async function open() {
  clearProblem();
  try {
    const map = await get(`extratores/maps/${editor.dataset.map}/`);
    start(map, await loadTerrain(map));
  } catch (error) {
    showProblem(causeOf(error), open);
  }
}

/**
 * @param {import("../terrain.js").MapData & { id: string, name: string }} map
 * @param {Terrain} terrain
 */
function start(map, terrain) {
  const draft = new Draft(map);
  let painted = draft.version;
  let timer = 0;

  function repaint() {
    const { deposits, surface_metal } = draft.version;
    if (deposits === painted.deposits && surface_metal === painted.surface_metal) return;
    painted = draft.version;
    viewer.show(new Terrain({ ...map, ...painted }, terrain.relief));
  }

  viewer.show(terrain);
  draft.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(repaint, REPAINT_AFTER_MS);
  });
  bindFields(draft);
  const saving = new Saving(draft, map.id);
  new Controls(draft, viewer, () => saving.save());
  draft.select(-1);
  editor.disabled = false;
}

open();
