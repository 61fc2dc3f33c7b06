// A file is read as soon as it is chosen, or dropped on the page.

import { find } from "../../tabuleiro/dom.js";
import { toast } from "../../tabuleiro/notices.js";
import { copyLink, onFilesDropped } from "../../tabuleiro/transfer.js";

const form = find("#import", HTMLFormElement);
const file = find("#file", HTMLInputElement);
const share = document.querySelector("#share");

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
