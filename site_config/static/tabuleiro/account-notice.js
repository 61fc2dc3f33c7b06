// Says that the page's account is no longer the one signed in, and signs in again in place.

import { offlineError } from "./api.js";
import { element, icon, textButton } from "./dom.js";
import { gettext } from "./i18n.js";
import { toast } from "./notices.js";
import { csrfToken, isGuestPage } from "./page-account.js";

/** @import { Account } from "./page-account.js" */

const dialog = element("dialog", { id: "account-dialog", "aria-labelledby": "account-change" });
// Stays in view after the dialog is closed.
const banner = element("div", { class: "notice warning account-banner", role: "alert" });
let shownFor = "";

/**
 * @param {Account} current
 * @param {(current: Account) => void} onSignIn
 */
export function show(current, onSignIn) {
  if (shownFor === current.account) return;
  shownFor = current.account;
  const what = current.username
    ? gettext("You signed in as %(name)s in another tab.", { name: current.username })
    : gettext("Your sign-in has ended.");
  const leave = current.username
    ? gettext("Reload as %(name)s", { name: current.username })
    : gettext("Reload as a guest");
  const reload = button(leave, () => location.reload());
  dialog.replaceChildren(
    element(
      "div",
      { class: "stack typed-name" },
      // Focus starts here, or the digits of a player in mid-game would go into the password.
      element("h2", { id: "account-change", tabindex: "-1", autofocus: true }, what),
      isGuestPage()
        ? element("p", {}, gettext("This page was opened as a guest. Reload it to go on."))
        : signInForm(onSignIn),
      element(
        "div",
        { class: "row spread" },
        reload,
        button(gettext("Not now"), () => dialog.close()),
      ),
    ),
  );
  banner.replaceChildren(
    element("span", { class: "typed-name" }, `${what} ${gettext("Nothing here is being saved.")}`),
    button(isGuestPage() ? gettext("Continue") : gettext("Sign in"), () => dialog.showModal()),
  );
  // Moving an open dialog would leave it open but no longer modal, so it is opened afresh.
  dialog.close();
  document.body.append(dialog);
  document.querySelector("main")?.prepend(banner);
  dialog.showModal();
}

export function hide() {
  shownFor = "";
  dialog.close();
  dialog.remove();
  banner.remove();
}

/** @param {string} username of the account that a guest's page now belongs to */
export function showSignedIn(username) {
  const name = element("span", { class: "account-name" }, username);
  const link = element("a", { class: "button quiet", href: "/accounts/" }, icon("user"), name);
  document.getElementById("sign-in")?.replaceWith(link);
  toast(gettext("You are now signed in as %(name)s. Your work came along.", { name: username }));
}

/** @param {(current: Account) => void} onSignIn */
function signInForm(onSignIn) {
  const name = document.body.dataset.username ?? "";
  const failure = element("p", { class: "notice error", role: "alert", hidden: true });
  const form = element(
    "form",
    { class: "stack tight" },
    element(
      "p",
      {},
      gettext("Sign in as %(name)s again. Your work on this page is kept.", { name }),
    ),
    failure,
    // Password managers look for the name beside the password.
    element("input", { name: "login", value: name, autocomplete: "username", hidden: true }),
    element(
      "label",
      { class: "field" },
      gettext("Password"),
      element("input", {
        type: "password",
        name: "password",
        autocomplete: "current-password",
        required: true,
      }),
    ),
    element(
      "label",
      { class: "check" },
      element("input", { type: "checkbox", name: "remember" }),
      gettext("Keep me signed in on this device"),
    ),
    element("button", { class: "button primary wide" }, gettext("Sign in")),
    element(
      "a",
      { href: "/accounts/password/reset/", target: "_blank" },
      gettext("I forgot my password"),
    ),
  );
  let isSending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const answer = await signIn(form);
    isSending = false;
    failure.hidden = !answer.error;
    failure.textContent = answer.error;
    if (!answer.error) onSignIn(answer);
  });
  return form;
}

/** @param {HTMLFormElement} form */
async function signIn(form) {
  const headers = { "Accept-Language": document.documentElement.lang, "X-CSRFToken": csrfToken() };
  try {
    const body = new FormData(form);
    return await (await fetch("/accounts/current/", { method: "POST", headers, body })).json();
  } catch {
    return { error: offlineError().message };
  }
}

/** @type {(label: string, run: () => void) => HTMLElement} */
const button = (label, run) => textButton(label, run, "button small");
