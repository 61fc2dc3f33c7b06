// The account page, just after a token is made.

import { find } from "./dom.js";
import { toast } from "./notices.js";

const button = document.getElementById("copy-secret");

if (button) {
  // A reload would otherwise send the form again, and make a second token.
  history.replaceState(null, "", location.href);
  button.focus();
  button.addEventListener("click", async () => {
    const secret = find("#secret");
    try {
      await navigator.clipboard.writeText(secret.textContent ?? "");
      toast(button.dataset.done ?? "");
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      getSelection()?.selectAllChildren(secret);
      toast(button.dataset.selected ?? "");
    }
  });
}
