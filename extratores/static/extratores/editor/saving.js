// Sends the draft to the server, merged with whatever was saved elsewhere meanwhile. Until it is
// there, the tab keeps a copy and warns on leaving.

import { ApiError, causeOf } from "../../tabuleiro/api.js";
import { find, setText } from "../../tabuleiro/dom.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { toast } from "../../tabuleiro/notices.js";
import { session } from "../../tabuleiro/storage.js";
import { holdLink } from "../requests.js";
import { onFilesPicked, upload } from "../upload.js";
import { isSame, merge, PARTS } from "./merge.js";
import { clearProblem, showChoice, showProblem } from "./problem.js";
import { requestMap } from "./stored.js";

/** @import { Draft, Version } from "./draft.js" */
/** @import { Side } from "./merge.js" */
/** @import { StoredMap } from "./stored.js" */

const MOST_TRIES = 3;

export class Saving {
  /** @type {StoredMap} the map as last read or saved. An empty ETag means it must be read again. */
  #base;
  /** @type {Partial<Version> | null} changes sent with no answer, which may have been saved */
  #unconfirmed = null;
  #waiting = 0;
  #queue = Promise.resolve(true);
  #draft;
  #storageKey;

  /**
   * @param {Draft} draft
   * @param {StoredMap} map
   */
  constructor(draft, map) {
    this.#draft = draft;
    this.#base = map;
    this.#storageKey = `extratores.draft.${map.id}`;
    draft.addEventListener("change", () => this.#showState());
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
    // A phone closes a hidden tab without asking.
    document.addEventListener("visibilitychange", () => {
      this.#keepCopy();
      // A tab that says "All saved" should show what is saved.
      if (!document.hidden && !this.#isUnsaved && !this.#waiting) this.#refresh();
    });
    addEventListener("pagehide", () => this.#keepCopy());
    find("#save").addEventListener("click", () => this.save());
    this.#bindFiles();
    this.#restoreCopy();
  }

  /**
   * @param {Side} [prefer] where this tab and another have changed the same thing
   * @returns {Promise<boolean>} whether it went well
   */
  save(prefer) {
    return this.#inTurn(async () => {
      for (let tries = 1; ; tries++) {
        let isWriting = false;
        try {
          if (!this.#base.etag && !(await this.#catchUp(prefer))) return false;
          isWriting = true;
          if (this.#isUnsaved) await this.#send();
          return true;
        } catch (error) {
          const cause = causeOf(error);
          if (isWriting && tries < MOST_TRIES && leavesInDoubt(error)) continue;
          const text = gettext("Not saved, but your changes are still here. %(cause)s", { cause });
          showProblem(text, () => this.save());
          return false;
        }
      }
    });
  }

  async #send() {
    const [changes, { id, etag }] = [this.#changes, this.#base];
    const sent = { ...this.#base, ...changes };
    this.#unconfirmed = changes;
    try {
      // No automatic retry: if the first try was saved, the second would look like a conflict.
      const options = { headers: { "If-Match": etag }, retry: false };
      const stored = await requestMap("PATCH", id, changes, options);
      this.#base = { ...sent, etag: differences(sent, stored).length ? "" : stored.etag };
      this.#unconfirmed = null;
    } catch (error) {
      const isRefusal = error instanceof ApiError && error.isRefusal;
      if (isRefusal) this.#unconfirmed = null;
      if (leavesInDoubt(error)) this.#base = { ...this.#base, etag: "" };
      throw error;
    }
  }

  /**
   * Merges what the server holds into the draft.
   * @param {Side} [prefer]
   * @returns {Promise<boolean>} false when the player has to choose first
   */
  async #catchUp(prefer) {
    const theirs = await requestMap("GET", this.#base.id);
    const sent = this.#unconfirmed;
    const counted = PARTS.filter((part) => sent && isSame(sent[part], theirs[part]));
    const base = { ...this.#base, ...only(theirs, counted) };
    const mayHoldMine = Boolean(sent) && !counted.includes("deposits");
    const { version, hasClash } = merge(base, this.#draft.version, theirs, { prefer, mayHoldMine });
    if (hasClash && !prefer) {
      this.#base = { ...this.#base, etag: "" };
      this.#offerChoice();
      return false;
    }
    this.#base = theirs;
    this.#unconfirmed = null;
    const { width, height } = theirs;
    if (differences(base, theirs).length || width !== base.width || height !== base.height) {
      this.#draft.size = { width, height };
      this.#draft.rebase(version, (old) => merge(base, old, theirs, { mayHoldMine }).version);
      toast(gettext("This map was also changed elsewhere. Those changes are now here too."));
    }
    return true;
  }

  #offerChoice() {
    const text = gettext(
      "Not saved yet: something that you changed was also changed elsewhere. Which should stand? All other changes of both are kept.",
    );
    showChoice(text, {
      [gettext("Keep mine")]: () => this.save("mine"),
      [gettext("Keep the other")]: () => this.save("theirs"),
    });
  }

  #refresh() {
    this.#inTurn(() =>
      this.#catchUp().catch((error) => {
        // A background refresh fails silently. The next save reports its own failure.
        if (error instanceof ApiError) return false;
        throw error;
      }),
    );
  }

  /** @param {File[]} files */
  #importDeposits(files) {
    return this.#inTurn(async () => {
      try {
        // First, so that undo brings back all that the file replaces.
        if (!(await this.#catchUp())) return false;
        const { deposits } = await upload(`extratores/maps/${this.#base.id}/deposits/`, files);
        this.#base = { ...this.#base, deposits, etag: "" };
        this.#draft.edit({ deposits }, { index: -1, number: -1 });
        const count = deposits.length;
        toast(ngettext("%(count)s deposit imported.", "%(count)s deposits imported.", count));
        return true;
      } catch (error) {
        if (leavesInDoubt(error)) {
          this.#base = { ...this.#base, etag: "" };
          this.#unconfirmed ??= {};
        }
        showProblem(`${gettext("The import failed.")} ${causeOf(error)}`);
        return false;
      }
    });
  }

  get #changes() {
    const { version } = this.#draft;
    return only(version, differences(version, this.#base));
  }

  get #isUnsaved() {
    return Boolean(this.#unconfirmed) || Object.keys(this.#changes).length > 0;
  }

  /**
   * Runs writes one at a time, in order.
   * @param {() => Promise<boolean>} write
   */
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
    setText(state, text);
    state.classList.toggle("is-unsaved", this.#isUnsaved);
    find("#save").ariaDisabled = String(!this.#isUnsaved);
  }

  #keepCopy() {
    const { version } = this.#draft;
    const unconfirmed = this.#unconfirmed;
    const changed = differences(version, this.#base);
    const parts = PARTS.filter((part) => changed.includes(part) || part in (unconfirmed ?? {}));
    const copy = { ...only(version, parts), base: only(this.#base, parts), unconfirmed };
    session.set(this.#storageKey, parts.length ? JSON.stringify(copy) : null);
  }

  #restoreCopy() {
    const copy = session.getJson(this.#storageKey);
    if (!copy) return;
    const { base, unconfirmed = null, ...changes } = copy;
    const stored = this.#base;
    this.#draft.edit(changes);
    toast(gettext("Your unsaved changes are back. Undo discards them."));
    if (!differences(stored, { ...stored, ...base }).length) return;
    this.#base = { ...stored, ...base, etag: "" };
    this.#unconfirmed = unconfirmed;
    this.#refresh();
  }

  #bindFiles() {
    const input = find("#deposits-file", HTMLInputElement);
    onFilesPicked(find("#import-deposits"), input, (files) => this.#importDeposits(files));
    for (const link of document.querySelectorAll("a[data-saves]")) {
      if (link instanceof HTMLElement) holdLink(link, async () => !this.#isUnsaved || this.save());
    }
  }
}

/** @type {(a: Version, b: Version) => (keyof Version)[]} */
const differences = (a, b) => PARTS.filter((part) => !isSame(a[part], b[part]));

/** @type {(version: Version, parts: (keyof Version)[]) => Partial<Version>} */
const only = (version, parts) => Object.fromEntries(parts.map((part) => [part, version[part]]));

/**
 * Whether the server's map must be read again after this error.
 * @param {unknown} error
 */
const leavesInDoubt = (error) =>
  error instanceof ApiError && (!error.isRefusal || error.code === "changed_meanwhile");
