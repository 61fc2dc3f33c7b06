// The hint buttons with their prices, and the table of missing digits.

import { element, find } from "../tabuleiro/dom.js";
import { formatNumber } from "../tabuleiro/format.js";
import { gettext, ngettext } from "../tabuleiro/i18n.js";
import { announce, explain, toast } from "../tabuleiro/notices.js";
import { openStep } from "./step-loader.js";

/** @typedef {import("./board-view.js").BoardView} BoardView */
/** @typedef {import("./session.js").Session} Session */

const buttons = [...document.querySelectorAll("[data-hint]")];
const kindOf = (/** @type {Element} */ button) => button.getAttribute("data-hint") ?? "";

/**
 * @param {() => Session | null} currentSession
 * @param {BoardView} board
 */
export function listenToHints(currentSession, board) {
  for (const button of buttons) {
    button.addEventListener("click", async () => {
      if (button.ariaDisabled) return;
      button.ariaDisabled = "true";
      try {
        const answer = await currentSession()?.send("hints", { kind: kindOf(button) });
        if (answer) report(answer, board);
        if (answer?.step) {
          await openStep(() => currentSession()?.game ?? answer.game, board);
          find("#step-hint").focus({ preventScroll: true });
        }
      } catch (error) {
        explain(error);
      } finally {
        button.ariaDisabled = null;
      }
    });
  }
}

/** @param {import("./game.js").Game} game */
export function drawHints({ hints, hint_cost: spent, status }) {
  const points = formatNumber(spent);
  find("#hint-total").textContent = spent ? gettext("Spent on hints: %(points)s", { points }) : "";
  const counts = status === "active" ? hints?.missing : null;
  find("#missing").hidden = !counts;
  find("#missing-why").hidden = !counts || !hints?.missing_is_stale;
  if (!hints) return;
  for (const button of buttons) {
    const price = hints.free.includes(kindOf(button)) ? 0 : hints.costs[kindOf(button)];
    find(".price", HTMLElement, button).textContent = price
      ? ngettext("−%(count)s point", "−%(count)s points", price)
      : gettext("free now");
  }
  find("#missing").classList.toggle("stale", hints.missing_is_stale);
  find("#missing-stale").hidden = !hints.missing_is_stale;
  const rows = Object.entries(counts ?? {}).map(([digit, count]) =>
    element("tr", {}, element("th", { scope: "row" }, digit), element("td", {}, String(count))),
  );
  find("#missing tbody").replaceChildren(...rows);
}

/**
 * @param {{ wrong_cells?: number[], missing?: Record<string, number> }} answer
 * @param {BoardView} board
 */
function report({ wrong_cells: wrong, missing }, board) {
  if (wrong?.length) {
    const count = ngettext(
      "%(count)s digit is wrong.",
      "%(count)s digits are wrong.",
      wrong.length,
    );
    toast(count, { isError: true });
    announce(wrong.map((cell) => board.nodeOf(cell).ariaLabel).join(". "));
  } else if (wrong) {
    toast(gettext("No mistakes so far."));
  } else if (missing) {
    const counts = Object.entries(missing).map(([digit, count]) =>
      gettext("Digit %(digit)s: %(count)s missing.", { digit, count }),
    );
    announce(counts.join(" "));
  }
}
