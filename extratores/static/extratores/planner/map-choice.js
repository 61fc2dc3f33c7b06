// Which map is open: the picker, the page's address, and the links to the map's other pages.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { toast } from "../../tabuleiro/notices.js";

/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Planner } from "./planner.js" */

/** @type {(planner: Planner, viewer: Viewer, aim: Aim) => void} */
export function bindMapChoice(planner, viewer, aim) {
  const choice = find("#map-choice", HTMLSelectElement);
  const asked = new URLSearchParams(location.search);

  planner.addEventListener("change", () => {
    if (planner.mapId) choice.value = planner.mapId;
  });
  planner.addEventListener("map", () => {
    const { terrain, mapId } = planner;
    if (!terrain) return;
    viewer.show(terrain);
    viewer.move((camera) => camera.fit());
    aim.moveTo(null);
    choice.value = mapId;
    for (const page of ["report", "editor", "opening"]) {
      const link = find(`#map-${page}`, HTMLAnchorElement);
      const address = choice.selectedOptions[0].dataset[page];
      link.hidden = !address;
      link.href = address ?? "";
    }
    if (asked.get("map") === mapId) aimAsAsked(asked, planner, viewer, aim);
    asked.delete("map");
    history.replaceState(null, "", `?map=${mapId}`);
  });

  for (const option of choice.options) option.selected ||= option.value === asked.get("map");
  if (asked.has("map") && choice.value !== asked.get("map")) {
    toast(gettext("That map is private, or no longer exists."), { isError: true });
  }
  choice.addEventListener("change", () => planner.openMap(choice.value));
  planner.openMap(choice.value);
}

/** @type {(asked: URLSearchParams, planner: Planner, viewer: Viewer, aim: Aim) => void} */
function aimAsAsked(asked, planner, viewer, aim) {
  const [x, y] = ["x", "y"].map((name) => Number.parseInt(asked.get(name) ?? "", 10));
  if (!planner.terrain?.contains({ x, y })) return;
  aim.choose(asked.get("type") ?? "");
  const centre = { x: x + aim.type.size / 2, y: y + aim.type.size / 2 };
  viewer.move((camera) => camera.closeIn(centre));
  aim.goTo(centre);
}
