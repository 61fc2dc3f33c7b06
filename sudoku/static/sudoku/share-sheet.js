// Hands a few lines and a link to the phone's share sheet, or else to the clipboard.

import { element } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { toast } from "../tabuleiro/notices.js";
import { copyText } from "../tabuleiro/transfer.js";

/**
 * Call it straight from a tap, with nothing awaited before: browsers allow it only then.
 * @param {string[]} lines
 * @param {string} url
 */
export async function share(lines, url) {
  // In the text, since some apps drop the text when a link comes apart from it.
  const text = [...lines, url].join("\n");
  if (navigator.share) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet, or a double tap found it open.
      const name = error instanceof DOMException ? error.name : "";
      if (name === "AbortError" || name === "InvalidStateError") return;
    }
  }
  if (await copyText(text)) toast(gettext("Copied. Paste it in a chat."));
  else showToCopy(text);
}

/** @param {string} text */
function showToCopy(text) {
  const label = gettext("Copy this, and paste it in a chat");
  const field = element("textarea", { id: "to-copy", readonly: true, rows: 6 }, text);
  const form = element(
    "form",
    { method: "dialog", class: "stack" },
    element("div", { class: "field" }, element("label", { for: "to-copy" }, label), field),
    element("button", { class: "button" }, gettext("Close")),
  );
  const dialog = element("dialog", { "aria-label": label }, form);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}
