// The account page, just after a token is made.

import { find } from "./dom.js";
import { toast } from "./notices.js";
import { copyText } from "./transfer.js";

const button = document.getElementById("copy-secret");

if (button) {
  // A reload would otherwise send the form again, and replace the token.
  history.replaceState(null, "", location.href);
  button.focus();
  button.addEventListener("click", async () => {
    const secret = find("#secret");
    if (await copyText(secret.textContent ?? "")) {
      toast(button.dataset.done ?? "");
    } else {
      getSelection()?.selectAllChildren(secret);
      toast(button.dataset.selected ?? "");
    }
  });
}
