// A map's report. The picture comes first, since the survey may have to wait its turn.

import { ApiError, get, request } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { followSignIn } from "../../tabuleiro/page-account.js";
import { latestOnly } from "../fairness/asking.js";
import { showTerritory } from "../fairness/territory.js";
import { showFieldErrors } from "../field-errors.js";
import { loadTerrain } from "../viewer/load.js";
import { Viewer } from "../viewer/viewer.js";
import { fillMatch, ownErrors, readMatch, seatTeams } from "./match.js";
import { showSpots } from "./spots.js";
import { showStarts } from "./starts.js";
import { TYPE_NAMES } from "./tables.js";
import { showUpgrades } from "./upgrades.js";

// Long enough to tick several starts for one question.
const PAUSE_MS = 500;
const BUSY = gettext("The site is busy with other maps. This page will try again by itself.");

const route = `extratores/maps/${find("#report").dataset.map}/`;
const viewer = new Viewer(find("#map-viewer"));
const [form, retry] = [find("#match"), find("#retry")];
const upgrades = find("#upgrades", HTMLDetailsElement);
// Taken from the address, not the form, so that the server reports a start that the map lacks.
let asked = new URLSearchParams(location.search);

/** @param {string} text none when the answer is on show */
function showWaiting(text, hasStopped = false) {
  find("#waiting").hidden = !text;
  find("#waiting-text").textContent = text;
  find("#waiting progress").hidden = hasStopped;
  find("#verdict").hidden = Boolean(text);
  retry.hidden = !hasStopped;
}

/** An earlier answer would pass for the answer to this question. */
function hideAnswer() {
  for (const id of ["answer", "spots", "totals"]) find(`#${id}`).hidden = true;
  showTerritory(viewer, null);
}

const judge = latestOnly(
  async () => {
    if (!viewer.ground.length) viewer.show(await loadTerrain(await get(route)));
    const errors = ownErrors();
    if (Object.keys(errors).length) {
      throw new ApiError({ status: 400, code: "invalid", detail: "", errors });
    }
    // A retry would start a second job while the first still runs.
    return request("GET", `${route}fairness/?${asked}`, undefined, { retry: false });
  },
  {
    answer(fairness) {
      showWaiting("");
      find("#answer").hidden = false;
      showStarts(fairness, asked);
      showSpots(fairness);
      showTerritory(viewer, fairness);
    },
    busy: () => showWaiting(BUSY),
    failure(cause, { errors }) {
      hideAnswer();
      if (showFieldErrors(form, errors)) {
        showWaiting(gettext("Correct the form to see the answer."), true);
        retry.hidden = true;
        return;
      }
      showWaiting(cause, true);
      // On a phone the card lies below the map.
      retry.focus();
    },
  },
);

/** @param {string} text */
function showUpgradesState(text) {
  find("#upgrades-state").textContent = text;
  find("#upgrades table").hidden = Boolean(text);
}

const compareUpgrades = latestOnly(
  () => {
    const hasCore = asked.get("side") === "core" && TYPE_NAMES.cormex && TYPE_NAMES.cormoho;
    return get(`${route}report/${hasCore ? "?small=cormex&large=cormoho" : ""}`);
  },
  {
    answer(report) {
      showUpgrades(report);
      showUpgradesState("");
    },
    busy: () => showUpgradesState(BUSY),
    failure: showUpgradesState,
  },
);

function loadUpgrades() {
  if (!upgrades.open) return;
  showUpgradesState(gettext("Surveying the map…"));
  compareUpgrades();
}

function askAgain(delayMs = 0) {
  const side = asked.get("side");
  asked = readMatch();
  history.replaceState(null, "", asked.toString() ? `?${asked}` : location.pathname);
  showFieldErrors(form, {});
  showWaiting(gettext("Surveying the map…"));
  judge(delayMs);
  if (side !== asked.get("side")) loadUpgrades();
}

// Here the map is a picture, with nothing to operate.
viewer.surface.role = "img";
viewer.surface.ariaLabel = gettext("The map, with its deposits, its starts and each team’s ground");
viewer.surface.removeAttribute("tabindex");
retry.addEventListener("click", () => {
  // The button is about to be hidden.
  find("h1").focus({ preventScroll: true });
  askAgain();
});
form.addEventListener("input", () => askAgain(PAUSE_MS));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  askAgain();
});
find("#report").addEventListener("click", ({ target }) => {
  const teams = target instanceof HTMLElement ? target.dataset.teams : undefined;
  if (teams === undefined) return;
  seatTeams(teams);
  askAgain();
  // A duel's button is about to be replaced.
  if (!form.contains(/** @type {Node} */ (target))) find("#starts-title").focus();
});
upgrades.addEventListener("toggle", loadUpgrades);
fillMatch(asked);
judge();
followSignIn();
