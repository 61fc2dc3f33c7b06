// The list of maps. The server draws the cards; this adds what changes them.

import { ApiError, causeOf } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { confirmAct, explain, toast } from "../../tabuleiro/notices.js";
import { sameAccount } from "../../tabuleiro/page-account.js";
import { Creations, discard } from "../requests.js";
import { bindImport } from "./importing.js";
import { watchThumbnails } from "./thumbnails.js";

const shelves = find("#shelves");
const signIn = document.querySelector("#sign-in");
const creations = new Creations();

async function refresh(address = location.href) {
  try {
    // If another tab has signed in, the fetched list would be that account's.
    await sameAccount();
    const html = await (await fetch(address)).text();
    const fresh = new DOMParser().parseFromString(html, "text/html");
    shelves.replaceChildren(...find("#shelves", HTMLElement, fresh).children);
    history.replaceState(null, "", address);
    watchThumbnails();
  } catch {
    const action = { label: gettext("Try again"), run: () => refresh(address) };
    toast(gettext("Done, but the list could not be brought up to date."), { action });
  }
}

const showNewest = () => refresh(location.pathname);

function inviteToSignIn() {
  if (!(signIn instanceof HTMLElement)) return;
  const action = { label: gettext("Sign in"), run: () => signIn.click() };
  toast(gettext("Copying and editing maps needs an account, which is free."), { action });
}

/** @type {Record<string, (route: string, name: string) => Promise<void>>} */
const ACTS = {
  async copy(route) {
    if (signIn) return inviteToSignIn();
    const { name } = await creations.post(`${route}copy/`);
    toast(gettext("“%(name)s” is now among your maps.", { name }));
    await showNewest();
    // There may be none, if the list could not be fetched.
    const newest = document.querySelector("#own .map-card a");
    if (newest instanceof HTMLElement) newest.focus();
  },
  async delete(route, name) {
    const question = gettext("Delete “%(name)s” and your plans on it, for good?", { name });
    if (!(await confirmAct(question, gettext("Delete map")))) return;
    // For a map that is already deleted, a guest gets 401 and not 404.
    await discard(route).catch((error) => {
      if (!(signIn && error instanceof ApiError && error.status === 401)) throw error;
    });
    toast(gettext("“%(name)s” was deleted.", { name }));
    find("#import-result").replaceChildren();
    await refresh();
    shelves.focus({ preventScroll: true });
  },
};

shelves.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-act]") : null;
  const card = button?.closest(".map-card");
  if (!(button instanceof HTMLElement && card instanceof HTMLElement) || card.ariaBusy) return;
  card.ariaBusy = "true";
  const name = find("h3", HTMLElement, card).textContent ?? "";
  await ACTS[button.dataset.act ?? ""](`extratores/maps/${card.dataset.map}/`, name).catch(explain);
  card.ariaBusy = null;
});

function bindNewMap() {
  const dialog = find("#new-map-dialog", HTMLDialogElement);
  const form = find("#new-map-form", HTMLFormElement);
  find("#new-map").addEventListener("click", () => dialog.showModal());
  find("#new-map-cancel").addEventListener("click", () => dialog.close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const fields = [...form.querySelectorAll("input")].map((input) => [
      input.name,
      input.type === "number" ? input.valueAsNumber : input.value,
    ]);
    try {
      const { id } = await creations.post("extratores/maps/", Object.fromEntries(fields));
      dialog.close();
      location.assign(`${id}/edit/`);
    } catch (error) {
      find("#new-map-error").textContent = causeOf(error);
    }
    form.ariaBusy = null;
  });
}

watchThumbnails();
bindImport(showNewest);
if (!signIn) bindNewMap();
