// Telling the player what happened, on screen and through a screen reader.

import { ApiError } from "./api.js";
import { element, find, icon, textButton } from "./dom.js";
import { gettext } from "./i18n.js";

const SHOWN_MS = 6000;

/**
 * For screen readers only: a result that others see on the board.
 * @param {string} text
 */
export function announce(text) {
  // A new node is read out even when its text is the same as the last one's.
  find("#announcer").replaceChildren(element("p", {}, text));
}

/**
 * Show one message, in place of the last. One with an action stays until it is answered.
 * @param {string} text
 * @param {{ isError?: boolean, action?: { label: string, run: () => void } }} [options]
 * @returns {() => void} removes it
 */
export function toast(text, { isError = false, action } = {}) {
  const notice = element("div", { class: isError ? "notice error" : "notice" }, text);
  const dismiss = () => notice.remove();
  if (action) {
    const run = () => {
      dismiss();
      action.run();
    };
    const accept = textButton(action.label, run, "button small");
    const close = element(
      "button",
      { type: "button", class: "button small quiet", "aria-label": gettext("Close") },
      icon("close"),
    );
    close.addEventListener("click", dismiss);
    notice.append(accept, close);
  } else {
    setTimeout(dismiss, SHOWN_MS);
  }
  find("#toasts").replaceChildren(notice);
  return dismiss;
}

/**
 * Explain a failed request. Any other error is a bug, and is rethrown.
 * @param {unknown} error
 * @param {() => void} [retry] offered unless the server refused
 */
export function explain(error, retry) {
  if (!(error instanceof ApiError)) throw error;
  const action =
    retry && !error.isRefusal ? { label: gettext("Try again"), run: retry } : undefined;
  toast(Object.values(error.errors)[0]?.[0] ?? error.message, { isError: true, action });
}

/**
 * Ask before something that cannot be undone.
 * @param {string} question
 * @param {string} yes names the act, such as "Delete plan"
 * @returns {Promise<boolean>}
 */
export function confirmAct(question, yes) {
  const dialog = element(
    "dialog",
    { "aria-label": yes },
    element(
      "form",
      { method: "dialog", class: "stack" },
      element("p", {}, question),
      element(
        "div",
        { class: "row" },
        element("button", { class: "button", value: "" }, gettext("Cancel")),
        element("button", { class: "button danger", value: "yes" }, yes),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
