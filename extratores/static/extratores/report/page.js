// A map's report. The picture comes first, since the survey may have to wait its turn.

import { ApiError, causeOf, get } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { followSignIn } from "../../tabuleiro/page-account.js";
import { formatMetal } from "../amounts.js";
import { loadTerrain } from "../viewer/load.js";
import { Viewer } from "../viewer/viewer.js";
import { showSpots } from "./spots.js";
import { showStarts } from "./starts.js";

/** @import { Spot } from "./spots.js" */

const LONGEST_WAIT_SECONDS = 30;
const MOST_WAITS = 5;

const mapId = find("#report").dataset.map ?? "";
const route = `extratores/maps/${mapId}/`;
const viewer = new Viewer(find("#map-viewer"));
const retry = find("#retry");
let patience = MOST_WAITS;

/** @param {string} text */
function showWaiting(text, hasStopped = false) {
  find("#waiting-text").textContent = text;
  find("#waiting progress").hidden = hasStopped;
  retry.hidden = !hasStopped;
  // On a phone the card lies below the map.
  if (hasStopped) retry.focus();
}

async function load() {
  try {
    if (!viewer.ground.length) viewer.show(await loadTerrain(await get(route)));
    show(await get(`${route}report/`));
  } catch (error) {
    const wait = error instanceof ApiError && error.status === 429 ? error.retryAfter : Infinity;
    if (wait > LONGEST_WAIT_SECONDS || patience-- <= 0) return showWaiting(causeOf(error), true);
    showWaiting(gettext("The site is busy with other maps. This page will try again by itself."));
    setTimeout(load, Math.max(1, wait) * 1000);
  }
}

/** @param {Parameters<typeof showStarts>[0] & { spots: Spot[], surface: Spot, income: string }} report */
function show(report) {
  const usable = report.spots.filter((spot) => !spot.small.refusal);
  find("#total-spots").textContent = formatNumber(usable.length);
  find("#total-income").textContent = formatMetal(report.income);
  find("#totals").hidden = report.spots.length === 0;
  find("#waiting").hidden = true;
  showStarts(report);
  showSpots(report, mapId);
}

// Here the map is a picture, with nothing to operate.
viewer.surface.role = "img";
viewer.surface.ariaLabel = gettext("The map, with its deposits and start positions");
viewer.surface.removeAttribute("tabindex");
retry.addEventListener("click", () => {
  patience = MOST_WAITS;
  // The button is about to be hidden.
  find("h1").focus({ preventScroll: true });
  showWaiting(gettext("Surveying the map…"));
  load();
});
load();
followSignIn();
