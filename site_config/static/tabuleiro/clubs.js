// A club's pages: passing the invitation on.

import { toast } from "./notices.js";
import { copyLink } from "./transfer.js";

const button = document.getElementById("send-invite");
const field = document.getElementById("invite-link");

if (button && field instanceof HTMLInputElement) {
  button.addEventListener("click", async () => {
    try {
      await navigator.share({ title: button.dataset.title ?? "", url: field.value });
    } catch (error) {
      // Closing the share sheet is no failure. Most desktop browsers have none.
      if (!(error instanceof DOMException && error.name === "AbortError")) {
        toast(await copyLink(field));
      }
    }
  });
}
