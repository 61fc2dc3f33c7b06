// A file is read as soon as it is chosen, or dropped on the page.

import { find } from "../../tabuleiro/dom.js";
import { toast } from "../../tabuleiro/notices.js";
import { copyLink, onFilesDropped } from "../../tabuleiro/transfer.js";
import { listenToTyping } from "./typing.js";

const form = find("#import", HTMLFormElement);
const file = find("#file", HTMLInputElement);
const share = document.querySelector("#share");
const text = find("#puzzle", HTMLTextAreaElement);
const preview = document.querySelector(".import-found, .import-choices");

// A long text has no address. Kept in the history, Back and a reload need not send it again.
if ("posted" in form.dataset) history.replaceState({ text: text.value }, "", location.pathname);
else text.value ||= history.state?.text ?? "";

text.addEventListener("input", () => {
  const isOutdated = text.value !== text.defaultValue;
  preview?.toggleAttribute("inert", isOutdated);
  find("#read").classList.toggle("primary", isOutdated || !preview);
});

listenToTyping();

find("#choose-file").addEventListener("click", () => file.click());
file.addEventListener("change", () => {
  if (file.files?.length) form.requestSubmit();
});
if (share instanceof HTMLInputElement) {
  share.addEventListener("focus", () => share.select());
  find("#copy-link").addEventListener("click", async () => toast(await copyLink(share)));
}

onFilesDropped(form, (files) => {
  file.files = files;
  form.requestSubmit();
});
