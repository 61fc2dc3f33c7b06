// The strategy lab: asks the API as the reader chooses, and shows only the latest answer.

import { ApiError, causeOf, get } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { formatChance, formatMultiplier } from "../fractions.js";
import { showForecast } from "./forecast.js";
import { formatTarget, withoutThousands } from "./numbers.js";
import { onPick, showPicks } from "./picks.js";

const PAUSE_MS = 150;

const target = find("#target", HTMLInputElement);
const rounds = find("#rounds", HTMLInputElement);
const advice = find("#advice");
const remark = find("#remark");
const results = find("#forecast");
const retry = find("#retry");

/** @type {number[]} */
let cells = [];
let pickedByHand = false;
let latestSearch = 0;
let latestForecast = 0;

/** @param {string} name of a group of radio buttons */
const chosen = (name) => find(`[name=${name}]:checked`, HTMLInputElement).value;

/**
 * @param {string} text
 * @param {boolean} [isError]
 */
function advise(text, isError = false) {
  advice.textContent = text;
  advice.className = isError ? "error-text" : "";
}

async function search() {
  const ticket = ++latestSearch;
  const query = new URLSearchParams({
    mines: chosen("mines"),
    target: withoutThousands(target.value),
  });
  target.ariaInvalid = null;
  advise(gettext("Searching…"));
  try {
    const answer = await get(`minas/lab/strategy/?${query}`);
    if (ticket !== latestSearch) return;
    const strategy = answer.best ?? answer.highest;
    const values = {
      target: formatTarget(answer.target),
      cells: strategy.cells.join(", "),
      chance: formatChance(strategy.chance),
      multiplier: formatMultiplier(strategy.multiplier),
    };
    advise(
      answer.best
        ? gettext("Best way to %(target)s× or more: open %(cells)s. Chance: %(chance)s.", values)
        : gettext(
            "No sequence reaches %(target)s×. The highest is %(multiplier)s, shown below.",
            values,
          ),
    );
    cells = strategy.cells;
    pickedByHand = false;
  } catch (error) {
    if (ticket !== latestSearch) return;
    advise(causeOf(error), true);
    target.ariaInvalid = String(error instanceof ApiError && "target" in error.errors);
  }
  forecast();
}

/** @param {number[]} picked */
function pick(picked) {
  latestSearch++;
  cells = picked;
  pickedByHand = true;
  target.ariaInvalid = null;
  advise("");
  forecast();
}

/**
 * @param {boolean} hasResults
 * @param {string} [text] what stands in their way, or qualifies them
 */
function settle(hasResults, text = "") {
  results.hidden = !hasResults;
  results.ariaBusy = null;
  remark.textContent = text;
  remark.className = text && (hasResults ? "notice" : "notice warning");
}

async function forecast() {
  const ticket = ++latestForecast;
  showPicks(cells);
  retry.hidden = true;
  find("#no-cells").hidden = cells.length > 0;
  rounds.ariaInvalid = String(!rounds.validity.valid);
  if (!rounds.validity.valid) {
    return settle(false, gettext("Choose from 1 to %(most)s rounds.", { most: rounds.max }));
  }
  if (!cells.length) return settle(false);

  results.ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  if (ticket !== latestForecast) return;
  const terms = `mines=${chosen("mines")}&stake=${chosen("stake")}`;
  try {
    /** @type {import("./forecast.js").Forecast} */
    const answer = await get(
      `minas/lab/outcomes/?${terms}&cells=${cells}&rounds=${rounds.valueAsNumber}`,
    );
    if (ticket !== latestForecast) return;
    const played = answer.strategy.cells;
    const cutShort = gettext(
      "The round cashes out by itself after cell %(last)s, so these figures leave out: %(rest)s.",
      { last: played[played.length - 1], rest: answer.unplayed.join(", ") },
    );
    settle(true, answer.unplayed.length ? cutShort : "");
    showPicks(cells, answer.unplayed);
    showForecast(answer);
    find("#autoplay", HTMLAnchorElement).search = `${terms}&cells=${played}`;
  } catch (error) {
    if (ticket !== latestForecast) return;
    settle(false, causeOf(error));
    retry.hidden = error instanceof ApiError && error.status === 400;
  }
}

onPick((cell) =>
  pick(cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell]),
);
find("#clear").addEventListener("click", () => pick([]));
find("#search fieldset").addEventListener("change", () => (pickedByHand ? pick(cells) : search()));
find("#search").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
find("#terms").addEventListener("submit", (event) => event.preventDefault());
find("#terms").addEventListener("input", forecast);
retry.addEventListener("click", forecast);
search();
