// Saving an opening as a plan, and sharing it by a link.

import { causeOf, get, post } from "../../tabuleiro/api.js";
import { element, find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { session as tabStorage } from "../../tabuleiro/storage.js";
import { copyLink } from "../../tabuleiro/transfer.js";
import { OPEN_PLAN } from "../planner/plans.js";
import { Creations, isGone } from "../requests.js";
import { bare, isSolar } from "./steps.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function bindKeeping(session) {
  const { map, planner, isPrivate } = find("#opening").dataset;
  const [status, link] = [find("#saved"), find("#share-url", HTMLInputElement)];
  const creations = new Creations();
  /** @type {Map<string, Promise<{ id: string }>>} by content, so that a double tap saves one */
  const plans = new Map();

  function plan() {
    const { start, side } = session.terms;
    const name = gettext("Opening: start %(start)s, %(side)s", { start, side: side.toUpperCase() });
    const body = {
      map,
      name,
      placements: session.steps.filter((step) => !isSolar(step)).map(bare),
    };
    const content = JSON.stringify(body);
    const create = () => creations.post("extratores/plans/", body);
    // The plan that was saved before may have been deleted in the planner.
    const saving =
      plans
        .get(content)
        ?.then(({ id }) => get(`extratores/plans/${id}/`))
        .catch((error) => (isGone(error) ? create() : Promise.reject(error))) ?? create();
    plans.set(content, saving);
    return saving;
  }

  async function save() {
    const { id } = await plan();
    tabStorage.set(OPEN_PLAN, id);
    const href = `${planner}?map=${map}`;
    const open = element("a", { href }, gettext("Open it in the planner"));
    status.replaceChildren(gettext("The extractors are saved, in order."), " ", open);
  }

  async function share() {
    const query = session.query(true);
    let page = location.pathname;
    if (isPrivate) {
      const { share_url } = await post(`extratores/plans/${(await plan()).id}/share/`);
      page = `${share_url}opening/`;
    }
    link.value = new URL(page + query, location.href).href;
    find("#share-status").textContent = "";
    const dialog = find("#share-dialog", HTMLDialogElement);
    if (!dialog.open) dialog.showModal();
  }

  for (const [id, act] of Object.entries({ save, share })) {
    // Those who came by a shared link cannot save a plan on the map.
    document.getElementById(id)?.addEventListener("click", async () => {
      try {
        await act();
      } catch (error) {
        plans.clear();
        status.replaceChildren(element("span", { class: "error-text" }, causeOf(error)));
      }
      // On a phone the buttons are the last thing on the screen.
      if (status.textContent) status.scrollIntoView({ block: "nearest" });
    });
  }
  find("#share-copy").addEventListener("click", async () => {
    find("#share-status").textContent = await copyLink(link);
  });
  session.addEventListener("change", () => status.replaceChildren());
}
