// Files dropped or picked go to the server; what came of them stays on the page.

import { ApiError, causeOf } from "../../tabuleiro/api.js";
import { element, find, textButton } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { toast } from "../../tabuleiro/notices.js";
import { onFilesDropped } from "../../tabuleiro/transfer.js";
import { onFilesPicked, upload } from "../upload.js";

const MEGABYTE = 2 ** 20;
const TABLE_NAME = /\.[ct]sv$/i;

/** @param {() => Promise<void>} onImported */
export function bindImport(onImported) {
  const input = find("#map-files", HTMLInputElement);
  const chooser = find("#choose-files");
  const cancel = find("#upload-cancel", HTMLButtonElement);
  const result = find("#import-result");
  /** @type {AbortController | null} */
  let running = null;
  let isSent = false;

  /** @param {AbortController | null} controller */
  function setRunning(controller) {
    const hadFocus = find("#drop-zone").contains(document.activeElement);
    running = controller;
    find("#upload").hidden = !running;
    find("#import-choice").hidden = Boolean(running);
    if (hadFocus) (running ? cancel : chooser).focus({ preventScroll: true });
  }

  /** @param {number} share of the bytes that have gone */
  function showProgress(share) {
    const progress = find("#upload-progress", HTMLProgressElement);
    isSent = share >= 1;
    if (isSent) progress.removeAttribute("value");
    else progress.value = share;
    // Once the server has the files, hanging up would not stop it.
    cancel.hidden = isSent;
    find("#upload-state").textContent = isSent
      ? gettext("Reading the maps…")
      : gettext("Sending… %(percent)s%%", { percent: Math.floor(share * 100) });
  }

  /** @param {File[]} files */
  async function send(files) {
    if (running) return void toast(gettext("Wait for this import to end, then send the next."));
    if (files.every(({ name }) => TABLE_NAME.test(name))) {
      return result.replaceChildren(whereDepositsGo());
    }
    const most = Number(input.dataset.megabytes);
    const megabytes = files.reduce((sum, file) => sum + file.size, 0) / MEGABYTE;
    if (megabytes > most) {
      const sizes = { size: formatNumber(Math.ceil(megabytes)), most };
      const cause = gettext("That is %(size)s MB, and one import takes up to %(most)s MB.", sizes);
      return result.replaceChildren(failure(cause));
    }
    const controller = new AbortController();
    result.replaceChildren();
    showProgress(0);
    setRunning(controller);
    try {
      const options = { onProgress: showProgress, signal: controller.signal };
      const { maps, warnings } = await upload("extratores/maps/import/", files, options);
      result.replaceChildren(success(maps), ...(warnings.length ? [cautions(warnings)] : []));
      await onImported();
    } catch (error) {
      if (controller.signal.aborted) return;
      const notice = failure(causeOf(error));
      const status = error instanceof ApiError && error.isRefusal ? error.status : null;
      if (!status && isSent) {
        // An upload has no Idempotency-Key, so a second one would store the maps twice.
        const advice = gettext("The maps may have been stored. Reload the page to check.");
        notice.append(element("p", {}, advice));
      } else if (!status || status === 429) {
        notice.append(textButton(gettext("Try again"), () => send(files), "button small"));
      }
      result.replaceChildren(notice);
    } finally {
      setRunning(null);
    }
  }

  cancel.addEventListener("click", () => running?.abort());
  onFilesPicked(chooser, input, send);
  onFilesDropped(find("#drop-zone"), (files) => send([...files]));
}

/** @param {string} cause */
function failure(cause) {
  const title = element("strong", {}, gettext("The import failed."));
  return element("div", { class: "notice error row spread" }, element("p", {}, title, " ", cause));
}

function whereDepositsGo() {
  const title = gettext(
    "A table of deposits is not a whole map. It goes in a map’s editor, under “Import and export”.",
  );
  const editors = [...document.querySelectorAll("#own .map-card")].flatMap((card) => {
    const href = card.querySelector("[data-editor]")?.getAttribute("href");
    const name = card.querySelector("h3")?.textContent ?? "";
    const label = gettext("Open “%(name)s” in the editor", { name });
    return href ? [element("a", { href: `${href}#files` }, label)] : [];
  });
  const otherwise = document.querySelector("#new-map")
    ? gettext("For a new map, start with “New blank map”.")
    : gettext("The editor needs an account: sign in first.");
  return listNotice("notice warning", title, [...editors, otherwise]);
}

/** @param {{ id: string, name: string }[]} maps */
function success(maps) {
  const title = ngettext("%(count)s map imported", "%(count)s maps imported", maps.length);
  const links = maps.map(({ id, name }) => element("a", { href: `/extratores/?map=${id}` }, name));
  return listNotice("notice", title, links);
}

/** @param {string[]} warnings */
function cautions(warnings) {
  const title = ngettext("%(count)s warning", "%(count)s warnings", warnings.length);
  return listNotice("notice warning", title, warnings);
}

/** @type {(kind: string, title: string, items: (Node | string)[]) => HTMLElement} */
function listNotice(kind, title, items) {
  const list = element("ul", { tabindex: 0 }, ...items.map((item) => element("li", {}, item)));
  return element("div", { class: kind }, element("strong", {}, title), list);
}
