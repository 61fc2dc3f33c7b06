// What comes onto a page by dragging, and leaves it by the clipboard.

import { gettext } from "./i18n.js";

/**
 * @param {Element} zone has the class `is-target` while files are held anywhere over the page
 * @param {(files: FileList) => void} take
 */
export function onFilesDropped({ classList }, take) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("is-target");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || classList.remove("is-target"));
  addEventListener("drop", (event) => {
    classList.remove("is-target");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers keep the clipboard from pages served over plain HTTP.
    return false;
  }
}

/**
 * @param {HTMLInputElement} field
 * @returns {Promise<string>} what to tell the player
 */
export async function copyLink(field) {
  field.select();
  if (await copyText(field.value)) return gettext("Link copied.");
  return gettext("The link is selected: copy it from there.");
}
