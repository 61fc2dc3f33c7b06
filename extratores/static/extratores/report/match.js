// The form that says who plays, and with whom. The page's address holds the same.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";

const form = find("#match", HTMLFormElement);
const horizon = find("#horizon", HTMLInputElement);
const sides = [...find("#side").querySelectorAll("input")];
const seats = [...form.querySelectorAll(".seat")].map((seat) => ({
  box: find("input", HTMLInputElement, seat),
  team: find("select", HTMLSelectElement, seat),
}));

/** @param {string} teams as the API takes them; with none, all play alone */
export function seatTeams(teams) {
  const lists = teams.split(",").map((team) => team.split("-").map((number) => number.trim()));
  const allied = lists.filter((list) => list.length > 1);
  for (const { box, team } of seats) {
    box.checked = !teams || lists.flat().includes(box.value);
    team.selectedIndex = 1 + allied.findIndex((list) => list.includes(box.value));
    team.disabled = !box.checked;
  }
}

/** @param {URLSearchParams} query */
export function fillMatch(query) {
  seatTeams(query.get("teams") ?? "");
  for (const side of sides) side.checked ||= side.value === query.get("side");
  horizon.value = query.get("horizon_seconds") ?? horizon.defaultValue;
}

/** What differs from the API's defaults. */
export function readMatch() {
  /** @type {Map<string, string[]>} */
  const teams = new Map();
  for (const { box, team } of seats) {
    team.disabled = !box.checked;
    const key = team.value || box.value;
    if (box.checked) teams.set(key, [...(teams.get(key) ?? []), box.value]);
  }
  const query = new URLSearchParams();
  if (teams.size < seats.length) {
    query.set("teams", [...teams.values()].map((team) => team.join("-")).join(","));
  }
  const side = sides.find(({ checked }) => checked);
  if (side && !side.defaultChecked) query.set("side", side.value);
  if (horizon.value !== horizon.defaultValue) {
    query.set(
      "horizon_seconds",
      String(horizon.validity.valid ? horizon.valueAsNumber : horizon.value),
    );
  }
  return query;
}

/** @returns {Record<string, string[]>} the errors that the page can find without the server */
export function ownErrors() {
  const isEmpty = seats.length > 0 && !seats.some(({ box }) => box.checked);
  const range = { min: horizon.min, max: horizon.max };
  return {
    ...(isEmpty && { teams: [gettext("Tick at least one start.")] }),
    ...(!horizon.validity.valid && {
      horizon_seconds: [gettext("Use a whole number from %(min)s to %(max)s.", range)],
    }),
  };
}
