// How fair the draft is, asked again whenever the editing pauses. Nothing is saved by it.

import { post } from "../../tabuleiro/api.js";
import { element, find } from "../../tabuleiro/dom.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { formatMetal } from "../amounts.js";
import { latestOnly } from "../fairness/asking.js";
import { showTerritory, swatch } from "../fairness/territory.js";
import { describe, formatGap, teamName } from "../fairness/verdict.js";

/** @import { Fairness } from "../fairness/verdict.js" */
/** @import { Viewer } from "../viewer/viewer.js" */
/** @import { Draft } from "./draft.js" */

const PAUSE_MS = 700;

/** @type {(draft: Draft, viewer: Viewer, mapId: string) => void} */
export function showGap(draft, viewer, mapId) {
  const [badge, retry] = [find("#gap"), find("#gap-retry")];
  const tint = find("#gap-tint", HTMLInputElement);
  /** @type {Fairness | null} */
  let shown = null;
  /** @type {unknown[]} */
  let judged = [];

  /** @type {(fairness: Fairness | null, words: string) => void} */
  function show(fairness, words) {
    shown = fairness;
    badge.hidden = !fairness;
    badge.ariaBusy = null;
    badge.dataset.verdict = fairness?.verdict ?? "";
    if (fairness) {
      const values = { verdict: describe(fairness)[0], gap: formatGap(fairness.gap ?? "0") };
      badge.textContent = gettext("%(verdict)s · gap of %(gap)s", values);
    }
    find("#gap-words").textContent = words;
    find("#gap-shares").replaceChildren(...(fairness?.shares.map(shareRow) ?? []));
    find("#gap-tinting").hidden = !fairness;
    retry.hidden = true;
    showTerritory(viewer, tint.checked ? fairness : null);
  }

  const judge = latestOnly(
    async () => {
      const { surface_metal, deposits, starts } = draft.version;
      if (starts.length < 2) return null;
      const route = `extratores/maps/${mapId}/draft-fairness/`;
      // A retry would start a second job while the first still runs.
      return post(route, { surface_metal, deposits, starts }, { key: null, retry: false });
    },
    {
      answer(/** @type {Fairness | null} */ fairness) {
        const advice = gettext("Add two starts or more to see how fair the map is.");
        show(fairness, fairness ? describe(fairness).join(". ") : advice);
      },
      busy: () => show(null, gettext("The site is busy with other maps. Trying again…")),
      failure(cause) {
        show(null, cause);
        retry.hidden = false;
      },
    },
  );

  draft.addEventListener("change", () => {
    const { surface_metal, deposits, starts } = draft.version;
    const now = [surface_metal, deposits, starts];
    if (now.every((part, index) => part === judged[index])) return;
    badge.ariaBusy = "true";
    judge(judged.length && starts.length > 1 ? PAUSE_MS : 0);
    judged = now;
  });
  retry.addEventListener("click", () => judge());
  tint.addEventListener("change", () => showTerritory(viewer, tint.checked ? shown : null));
}

/** @type {(share: import("../fairness/verdict.js").Share, team: number) => HTMLElement} */
function shareRow(share, team) {
  const spots = ngettext("%(count)s spot", "%(count)s spots", share.spots);
  const income = element("strong", { class: "number" }, `${formatMetal(share.income)}/s`);
  return element("li", {}, swatch(team), `${teamName(share)} · ${spots}`, income);
}
