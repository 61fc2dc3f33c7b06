// Prepares a page of the admin for forms.js, which runs next.

import { find } from "./dom.js";

// Django's template has no room for attributes on the body.
Object.assign(document.body.dataset, find("#toasts").dataset);
document.getElementById("logout-form")?.setAttribute("data-any-account", "");
