// The dialog that hands a plan to others: by a link, or as a file.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { copyLink } from "../../tabuleiro/transfer.js";
import { holdLink } from "../requests.js";
import { downloadPicture } from "../viewer/picture.js";

/** @import { Planner } from "./planner.js" */

/** @param {Planner} planner */
export function bindSharing(planner) {
  const dialog = find("#share-dialog", HTMLDialogElement);
  const opener = find("#plan-share", HTMLButtonElement);
  const link = find("#share-url", HTMLInputElement);
  const status = find("#share-status");
  const [create, copy] = [find("#share-create"), find("#share-copy")];

  opener.addEventListener("click", () => {
    status.textContent = "";
    dialog.showModal();
  });
  // The message of a failure would be out of reach behind the dialog.
  planner.addEventListener("failure", () => dialog.close());
  create.addEventListener("click", () => planner.share(true));
  find("#share-revoke").addEventListener("click", () => planner.share(false));
  copy.addEventListener("click", async () => {
    status.textContent = await copyLink(link);
  });
  holdLink(find("#export-csv"));
  find("#export-png").addEventListener("click", () => {
    const { terrain, plan, map } = planner;
    if (terrain && plan && map) downloadPicture(terrain, plan, map.name);
  });

  planner.addEventListener("change", () => {
    const { plan } = planner;
    const url = plan?.share_url ? new URL(plan.share_url, location.href).href : "";
    const hasChanged = url !== link.value;
    opener.disabled = !plan;
    link.value = url;
    find("#share-on").hidden = !url;
    create.hidden = Boolean(url);
    if (plan) {
      find("#export-csv", HTMLAnchorElement).href = `/api/v1/extratores/plans/${plan.id}/export/`;
    }
    if (!hasChanged || !dialog.open) return;
    status.textContent = url ? "" : gettext("The old link no longer works.");
    (url ? copy : create).focus();
  });
}
