// Draws a challenge's table.

import { element, icon } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";

/** @typedef {import("./feed.js").Challenge} Challenge */
/** @typedef {import("./feed.js").Result} Result */

/**
 * Rows are kept from one answer to the next, so that a tap on one is not lost as the table changes.
 * @param {HTMLElement} list
 * @param {Challenge} challenge
 * @param {(result: Result) => void} [remove] gives each row a button
 */
export function drawResults(list, challenge, remove) {
  const shown = new Map([...list.children].map((row) => [row.getAttribute("data-entry"), row]));
  challenge.results.forEach((result, place) => {
    const row = shown.get(result.id) ?? emptyRow(result, remove);
    shown.delete(result.id);
    const parts = [rank(result), who(result, challenge), outcome(result, challenge)];
    parts.forEach((part, index) => {
      if (!part.isEqualNode(row.children[index])) row.children[index].replaceWith(part);
    });
    if (list.children[place] !== row) list.insertBefore(row, list.children[place] ?? null);
  });
  for (const gone of shown.values()) gone.remove();
}

/**
 * @param {Result} result
 * @param {(result: Result) => void} [remove]
 */
function emptyRow(result, remove) {
  const row = element(
    "li",
    { class: "result", "data-entry": result.id, "aria-current": result.is_me && "true" },
    ...[1, 2, 3].map(() => element("span")),
  );
  if (remove) {
    const label = gettext("Remove %(name)s", { name: result.name });
    const attributes = { type: "button", class: "button quiet", "aria-label": label, title: label };
    const button = element("button", attributes, icon("close"));
    button.addEventListener("click", () => remove(result));
    row.append(button);
  }
  return row;
}

/** @param {Result} result */
const rank = ({ rank }) =>
  element("span", { class: "result-rank", "data-rank": rank }, rank ? formatNumber(rank) : "–");

/**
 * @param {Result} result
 * @param {Challenge} challenge
 */
function who(result, challenge) {
  const marks = [result.is_me && gettext("you"), result.guest && gettext("guest")];
  return element(
    "div",
    { class: "result-who typed-name" },
    element("bdi", {}, result.name),
    ...marks.flatMap((mark) => (mark ? [" ", element("span", { class: "badge" }, mark)] : [])),
    result.status === "active" && challenge.status === "open" ? progress(result, challenge) : "",
    result.replay ? replayLink(result) : "",
  );
}

/** @param {Result} result */
function replayLink({ name, replay }) {
  const label = gettext("Replay of %(name)s’s game", { name });
  const attributes = { class: "result-replay", href: replay, "aria-label": label };
  return element("a", attributes, gettext("Replay"));
}

/**
 * @param {Result} result
 * @param {Challenge} challenge
 */
export function progress({ name, filled }, { blanks }) {
  const label = gettext("Cells filled by %(name)s", { name });
  return element("progress", { max: blanks, value: filled, "aria-label": label });
}

/**
 * @param {Result} result
 * @param {Challenge} challenge
 */
function outcome(result, challenge) {
  const { score } = result;
  return element(
    "div",
    { class: "result-outcome number" },
    score === null ? "" : element("strong", {}, formatNumber(score)),
    element("span", { class: "help" }, remark(result, challenge)),
  );
}

/**
 * @param {Result} result
 * @param {Challenge} challenge
 */
function remark({ status, seconds, filled, hint_cost: hintCost }, challenge) {
  if (status === "solved") {
    const time = formatDuration(seconds ?? 0);
    const cost = formatNumber(hintCost);
    return hintCost ? gettext("%(time)s, hints −%(cost)s", { time, cost }) : time;
  }
  if (status === "abandoned") return gettext("gave up");
  if (challenge.status === "closed") return gettext("did not finish");
  return status === "waiting" ? gettext("in the lobby") : `${filled}/${challenge.blanks}`;
}

/**
 * What the table means for the caller, or else nothing.
 * @param {import("./feed.js").Feed} feed
 */
export function standingText({ challenge, error }) {
  if (error?.status === 404) return gettext("This challenge was deleted, or you left its club.");
  if (error) return gettext("No connection: the table may be out of date.");
  if (challenge?.is_removed) return gettext("The host removed you from this challenge.");
  return challenge?.status === "closed"
    ? gettext("This challenge has closed. The table is final.")
    : "";
}
