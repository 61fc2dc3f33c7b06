// What every form that posts to the server does first.

import { offlineError, randomHex } from "./api.js";
import { element } from "./dom.js";
import { explain } from "./notices.js";
import { csrfToken, isGuestPage, sameAccount } from "./page-account.js";

// Long enough for a slow answer. A later repeat is sent, and the server skips it.
const REPEAT_IGNORED_MS = 4000;

/** @type {Map<HTMLFormElement, "checking" | "checked" | "sent">} */
const stages = new Map();
let tokenAtLoad = csrfToken();
let visit = "";

addEventListener("pageshow", ({ persisted }) => {
  stages.clear();
  // Sending a form again after Back is meant, so the server must not take it for a repeat.
  if (persisted) visit = randomHex();
});

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post")
    return;
  const stage = stages.get(form);
  if (stage === "checking" || stage === "sent") {
    event.preventDefault();
  } else if (stage === "checked" || isGuestPage() || "anyAccount" in form.dataset) {
    renewTokens(form);
    stages.set(form, "sent");
    setTimeout(() => stages.delete(form), REPEAT_IGNORED_MS);
  } else {
    event.preventDefault();
    sendAsSameAccount(form, event.submitter);
  }
});

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
async function sendAsSameAccount(form, submitter) {
  stages.set(form, "checking");
  if (await sameAccount()) {
    stages.set(form, "checked");
    form.requestSubmit(submitter);
  } else {
    // Sent now, it would end on the browser's error page, and what was typed would be lost.
    stages.delete(form);
    explain(offlineError());
  }
}

/** @param {HTMLFormElement} form */
function renewTokens(form) {
  // Every sign-in changes the cookie, which voids the tokens that the page came with.
  if (csrfToken() && csrfToken() !== tokenAtLoad) {
    tokenAtLoad = csrfToken();
    visit = randomHex();
    for (const field of document.getElementsByName("csrfmiddlewaretoken")) {
      field.setAttribute("value", tokenAtLoad);
    }
  }
  form.querySelector("[name=page_visit]")?.remove();
  if (visit) form.append(element("input", { type: "hidden", name: "page_visit", value: visit }));
}
