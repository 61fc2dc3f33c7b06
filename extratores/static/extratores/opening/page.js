// Puts the opening's page together. The search starts at once, while the map loads.

import { get } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { explain } from "../../tabuleiro/notices.js";
import { followSignIn } from "../../tabuleiro/page-account.js";
import { Terrain } from "../terrain.js";
import { loadTerrain, unpackRelief } from "../viewer/load.js";
import { Viewer } from "../viewer/viewer.js";
import { bindKeeping } from "./keeping.js";
import { bindList } from "./list.js";
import { bindMap } from "./map.js";
import { bindResult } from "./result.js";
import { Session } from "./session.js";
import { bindTerms } from "./terms.js";

const { map, token } = find("#opening").dataset;
const route = token ? `extratores/shared-plans/${token}/` : `extratores/maps/${map}/`;
const session = new Session(`${route}opening/`);
const viewer = new Viewer(find("#map-viewer"));

async function showMap() {
  try {
    const found = await get(route);
    const terrain = token
      ? new Terrain(found.map, await unpackRelief(found.relief))
      : await loadTerrain(found);
    bindMap(session, viewer, terrain);
  } catch (error) {
    explain(error, showMap);
  }
}

bindTerms(() => session.followForm());
bindList(session);
bindResult(session);
bindKeeping(session);
addEventListener("popstate", () => {
  // The skip link fires this too, and must not restart the search.
  if (!location.hash) session.followAddress();
});
session.followAddress();
showMap();
followSignIn();
