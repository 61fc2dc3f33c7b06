// Sends the draft to the server. Until it is there, the tab keeps a copy and warns on leaving.

import { ApiError, causeOf, request } from "../../tabuleiro/api.js";
import { find } from "../../tabuleiro/dom.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { toast } from "../../tabuleiro/notices.js";
import { session } from "../../tabuleiro/storage.js";
import { onFilesPicked, upload } from "../upload.js";
import { clearProblem, showProblem } from "./problem.js";

/** @import { Draft, Version } from "./draft.js" */

const PARTS = /** @type {const} */ (["name", "surface_metal", "deposits"]);

export class Saving {
  /** @type {Partial<Version>} what the server is known to hold */
  #saved;
  #waiting = 0;
  #queue = Promise.resolve(true);
  #draft;
  #route;
  #storageKey;

  /**
   * @param {Draft} draft
   * @param {string} mapId
   */
  constructor(draft, mapId) {
    this.#draft = draft;
    this.#saved = draft.version;
    this.#route = `extratores/maps/${mapId}/`;
    this.#storageKey = `extratores.draft.${mapId}`;
    draft.addEventListener("change", () => this.#showState());
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
    // A phone closes a hidden tab without asking.
    document.addEventListener("visibilitychange", () => this.#keepCopy());
    addEventListener("pagehide", () => this.#keepCopy());
    find("#save").addEventListener("click", () => this.save());
    this.#bindFiles();
    this.#restoreCopy();
  }

  /** @returns {Promise<boolean>} whether it went well */
  save() {
    return this.#inTurn(async () => {
      const changes = this.#changes;
      if (!this.#isUnsaved) return true;
      const before = this.#forget(Object.keys(changes));
      try {
        await request("PATCH", this.#route, changes);
        this.#saved = { ...before, ...changes };
        return true;
      } catch (error) {
        const cause = causeOf(error);
        const text = gettext("Not saved, but your changes are still here. %(cause)s", { cause });
        showProblem(text, () => this.save());
        return false;
      }
    });
  }

  /** @param {File[]} files */
  #importDeposits(files) {
    return this.#inTurn(async () => {
      try {
        const { deposits } = await upload(`${this.#route}deposits/`, files);
        this.#saved = { ...this.#saved, deposits };
        this.#draft.edit({ deposits }, { index: -1 });
        const count = deposits.length;
        toast(ngettext("%(count)s deposit imported.", "%(count)s deposits imported.", count));
        return true;
      } catch (error) {
        if (error instanceof ApiError && !error.isRefusal) this.#forget(["deposits"]);
        showProblem(`${gettext("The import failed.")} ${causeOf(error)}`);
        return false;
      }
    });
  }

  /** @returns {Partial<Version>} */
  get #changes() {
    const { version } = this.#draft;
    const changed = PARTS.filter((part) => version[part] !== this.#saved[part]);
    return Object.fromEntries(changed.map((part) => [part, version[part]]));
  }

  get #isUnsaved() {
    return Object.keys(this.#changes).length > 0;
  }

  /**
   * A request whose answer is lost may still have counted, so these parts become unknown.
   * @param {string[]} parts
   */
  #forget(parts) {
    const known = Object.entries(this.#saved).filter(([part]) => !parts.includes(part));
    this.#saved = Object.fromEntries(known);
    return this.#saved;
  }

  /** @param {() => Promise<boolean>} write waits for those before it, so the last one stands */
  #inTurn(write) {
    this.#waiting++;
    this.#showState();
    this.#queue = this.#queue.then(async () => {
      clearProblem();
      const wentWell = await write();
      this.#waiting--;
      this.#keepCopy();
      this.#showState();
      return wentWell;
    });
    return this.#queue;
  }

  #showState() {
    const state = find("#save-state");
    const atRest = this.#isUnsaved ? gettext("Not saved") : gettext("All saved");
    const text = this.#waiting ? gettext("Saving…") : atRest;
    if (state.textContent !== text) state.textContent = text;
    state.classList.toggle("is-unsaved", this.#isUnsaved);
    find("#save").ariaDisabled = String(!this.#isUnsaved);
  }

  #keepCopy() {
    session.set(this.#storageKey, this.#isUnsaved ? JSON.stringify(this.#changes) : null);
  }

  #restoreCopy() {
    const changes = session.getJson(this.#storageKey);
    if (!changes) return;
    this.#draft.edit(changes);
    toast(gettext("Your unsaved changes are back. Undo discards them."));
  }

  #bindFiles() {
    const input = find("#deposits-file", HTMLInputElement);
    onFilesPicked(find("#import-deposits"), input, (files) => this.#importDeposits(files));
    for (const link of document.querySelectorAll("a[data-saves]")) {
      link.addEventListener("click", async (event) => {
        if (!this.#isUnsaved || !(link instanceof HTMLElement)) return;
        event.preventDefault();
        if (await this.save()) link.click();
      });
    }
  }
}
