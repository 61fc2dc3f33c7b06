// A file is read as soon as it is chosen, or dropped on the page.

import { find } from "../../tabuleiro/dom.js";

const form = find("#import", HTMLFormElement);
const file = find("#file", HTMLInputElement);
const share = document.querySelector("#share");

find("#choose-file").addEventListener("click", () => file.click());
file.addEventListener("change", () => {
  if (file.files?.length) form.requestSubmit();
});
if (share instanceof HTMLInputElement) share.addEventListener("focus", () => share.select());

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dropping");
});
document.addEventListener("dragleave", () => form.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  form.classList.remove("dropping");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  file.files = event.dataTransfer.files;
  form.requestSubmit();
});
