// Puts the editor's page together.

import { causeOf } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { Terrain } from "../terrain.js";
import { loadTerrain } from "../viewer/load.js";
import { Viewer } from "../viewer/viewer.js";
import { Controls } from "./controls.js";
import { Draft } from "./draft.js";
import { bindFields } from "./fields.js";
import { showGap } from "./gap.js";
import { clearProblem, showProblem } from "./problem.js";
import { Saving } from "./saving.js";
import { requestMap } from "./stored.js";

// Repainting a large map takes longer than a key takes to repeat. Meanwhile the outline moves.
const REPAINT_AFTER_MS = 100;
const PAINTED = /** @type {const} */ (["deposits", "starts", "surface_metal", "width", "height"]);

const editor = find("#editor", HTMLFieldSetElement);
const viewer = new Viewer(find("#map-viewer"));

async function open() {
  clearProblem();
  try {
    const map = await requestMap("GET", editor.dataset.map ?? "");
    start(map, await loadTerrain(map));
  } catch (error) {
    showProblem(causeOf(error), open);
  }
}

/**
 * @param {import("./stored.js").StoredMap} map
 * @param {Terrain} terrain
 */
function start(map, terrain) {
  const draft = new Draft(map);
  let painted = { ...draft.version, ...draft.size };
  let timer = 0;

  function repaint() {
    const [was, now] = [painted, { ...draft.version, ...draft.size }];
    if (PAINTED.every((part) => now[part] === was[part])) return;
    painted = now;
    viewer.show(new Terrain({ ...map, ...painted }, terrain.relief));
  }

  viewer.show(terrain);
  draft.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(repaint, REPAINT_AFTER_MS);
  });
  bindFields(draft);
  const saving = new Saving(draft, map);
  new Controls(draft, viewer, () => saving.save());
  showGap(draft, viewer, map.id);
  draft.select(-1);
  editor.disabled = false;
  if (location.hash === "#files") {
    find("#files", HTMLDetailsElement).open = true;
    find("#import-deposits").focus();
  }
}

open();
