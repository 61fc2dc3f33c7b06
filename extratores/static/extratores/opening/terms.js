// The form: start, side, and the terms of the match.

import { element, find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";

/** @typedef {{ start: number, side: string, teams: string, seconds: number | string, stores: number | string }} Terms */

const form = find("#terms", HTMLFormElement);
const [start, side, teams] = ["#start", "#side", "#teams"].map((id) => find(id, HTMLSelectElement));
const [seconds, stores] = ["#seconds", "#stores"].map((id) => find(id, HTMLInputElement));
const fields = [start, side, teams, seconds, stores];
const numbers = [...start.options].map(({ value }) => value);

/** @param {() => void} changed */
export function bindTerms(changed) {
  find("#more").addEventListener("click", () => showMore(Boolean(find("#more-terms").hidden)));
  form.addEventListener("change", ({ target }) => {
    if (target === start) offerTeams(teamsOf(teams.value).includes(start.value) ? teams.value : "");
    if (target instanceof HTMLSelectElement) changed();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (![seconds, stores].some(({ validity }) => validity.customError)) {
      showMore(false);
      find("#more").focus();
      changed();
    } else form.reportValidity();
  });
}

/** @param {boolean} isOpen */
function showMore(isOpen) {
  find("#more-terms").hidden = !isOpen;
  find("#more").setAttribute("aria-expanded", String(isOpen));
}

/** @param {string} text */
const teamsOf = (text) => text.split(/[,-]/);

/**
 * Lists the choices of starts in play.
 * @param {string} chosen is added if it is not among them, as when a link gave it
 */
function offerTeams(chosen) {
  const own = start.value;
  const offers = new Map([["", gettext("All of the map’s starts")]]);
  for (const number of numbers.length > 2 ? numbers : []) {
    const pair = [own, number].sort((a, b) => Number(a) - Number(b)).join(",");
    if (number !== own) offers.set(pair, gettext("A duel with start %(number)s", { number }));
  }
  if (numbers.length > 1) offers.set(own, gettext("Only mine"));
  if (!offers.has(chosen)) offers.set(chosen, chosen.replaceAll(",", " × ").replaceAll("-", "+"));
  teams.replaceChildren(...[...offers].map(([value, name]) => element("option", { value }, name)));
  teams.value = chosen;
}

/** @param {URLSearchParams} query a value that is not on offer is kept, for the server to refuse */
export function fillTerms(query) {
  const firstInPlay = teamsOf(query.get("teams") ?? "").find((each) => numbers.includes(each));
  for (const select of [start, side]) {
    const usual = (select === start && firstInPlay) || select.options[0].value;
    const value = query.get(select.name) || usual;
    select.value = value;
    if (select.value !== value) select.append(new Option(value, value, false, true));
  }
  offerTeams(query.get("teams") ?? "");
  for (const input of [seconds, stores]) input.value = query.get(input.name) ?? input.defaultValue;
}

/** @returns {Terms} */
export const readTerms = () => ({
  start: Number(start.value),
  side: side.value,
  teams: teams.value,
  seconds: seconds.value && Number(seconds.value),
  stores: stores.value && Number(stores.value),
});

/**
 * The terms as a query, without the optional ones that have their default.
 * @param {Terms} terms
 */
export function queryOf(terms) {
  const query = new URLSearchParams({ start: String(terms.start), side: terms.side });
  if (terms.teams) query.set("teams", terms.teams);
  for (const input of [seconds, stores]) {
    const value = String(terms[/** @type {"seconds" | "stores"} */ (input.name)]);
    if (value !== input.defaultValue) query.set(input.name, value);
  }
  return query;
}

/**
 * @param {Record<string, string[]>} errors by field
 * @returns {boolean} whether any was one of the form's
 */
export function showTermErrors(errors) {
  for (const field of fields) {
    const text = find(`#${field.name}-error`);
    text.textContent = errors[field.name]?.join(" ") ?? "";
    text.hidden = !text.textContent;
    field.setAttribute("aria-invalid", String(!text.hidden));
  }
  const wrong = fields.find(({ name }) => name in errors);
  if (wrong?.closest("#more-terms")) showMore(true);
  wrong?.focus();
  return Boolean(wrong);
}
